"""Writing an archive whose bytes depend on its content alone."""

import io
import stat
import zipfile
from collections.abc import Mapping

from civilibot.publish.archive import manifest
from civilibot.publish.archive.entries import Refused, checked_files
from civilibot.rules.errors import mistake

_EARLIEST = (1980, 1, 1, 0, 0, 0)
_UNIX = 3


def pack(described: manifest.Manifest, files: Mapping[str, bytes]) -> bytes:
    contents = {manifest.NAME: described.as_bytes(), **dict(sorted(files.items()))}
    entries = [_entry(name, data) for name, data in contents.items()]
    try:
        checked_files(entries)
    except Refused as refusal:
        raise mistake(f"this release could not be opened again: {refusal}") from None
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for entry, data in zip(entries, contents.values(), strict=True):
            archive.writestr(entry, data)
    return packed.getvalue()


def _entry(name: str, data: bytes) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, _EARLIEST)
    entry.compress_type, entry.create_system = zipfile.ZIP_DEFLATED, _UNIX
    entry.external_attr = (stat.S_IFREG | 0o644) << 16
    entry.file_size = len(data)
    return entry
