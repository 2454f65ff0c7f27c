"""What leaves the tool: builds, diffs and releases."""
