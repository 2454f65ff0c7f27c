"""Which font sets each character: those of the rule set, then those that come with the tool."""
