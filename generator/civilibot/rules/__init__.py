"""Files in, a checked and immutable Rulebook out."""
