"""One module for each printed aid. Each gives a Document."""
