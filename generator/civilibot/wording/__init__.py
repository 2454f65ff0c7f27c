"""A rule set and a language in, what a player is told out. Nothing else decides that."""
