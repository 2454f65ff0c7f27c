"""A release as one zip file: the aids, the rule set, and a manifest."""
