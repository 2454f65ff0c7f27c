"""Whether the author's prose is still the text that the rules encode."""
