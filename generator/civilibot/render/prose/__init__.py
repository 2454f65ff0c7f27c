"""A procedure as running text: sentences, lists, and their indentation."""
