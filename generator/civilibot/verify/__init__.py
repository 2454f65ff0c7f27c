"""Checks on a rule set: scenarios, coverage, mutants, gaps, wording and source."""
