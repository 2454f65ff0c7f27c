"""A Rulebook and facts in, outcomes and their traces out."""
