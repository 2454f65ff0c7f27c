"""A Rulebook in, text, charts and pages out."""
