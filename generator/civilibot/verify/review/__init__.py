"""Whether the words still say what the logic does, in every language."""
