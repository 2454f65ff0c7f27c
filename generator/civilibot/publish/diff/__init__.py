"""What changed between two versions of the rules, in their words and in what the bot does."""
