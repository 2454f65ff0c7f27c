"""Making a release: the archive, and what changed since an earlier one."""
