"""The cards for each case of a fact, such as the epoch."""
