"""Bounds on an archive, far above real use, so that a hostile one is refused quickly."""

UNPACKED_BYTES = 200_000_000
ENTRIES = 5_000
MANIFEST_BYTES = 4_000_000
DIRECTORY_BYTES = 4_000_000  # the zip's own list of its entries
FOLDERS_DEEP = 10
