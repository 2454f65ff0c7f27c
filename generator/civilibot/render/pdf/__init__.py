"""HTML to PDF, and the checks on the finished file."""
