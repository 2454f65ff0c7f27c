"""The web edition: one page to read the rules, and to play them step by step."""
