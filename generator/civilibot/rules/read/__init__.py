"""One reader for each file of a rule set."""
