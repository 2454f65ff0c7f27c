"""What the entries of an archive must be before a byte of them is unpacked."""

import re
import stat
import unicodedata
import zipfile
from collections.abc import Sequence

from civilibot.publish.archive import limits

_UNSAFE = re.compile(r"[\\:\x00-\x1f\x7f]|(^|/)[. ]*(/|$)")
_ENCRYPTED = 0x1
TOO_MANY = f"it is over the limit of {limits.ENTRIES:,} entries"


class Refused(Exception):
    """Why an archive is not read, or not written. The caller names the file."""

    def __init__(self, why: str, code: str = "archive") -> None:
        super().__init__(why)
        self.code = code


def shown(name: str) -> str:
    printable = "".join(char if char.isprintable() else "?" for char in name[:120])
    return f'"{printable}"'


def checked_files(entries: Sequence[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """The files among the entries, by name."""
    if len(entries) > limits.ENTRIES:
        raise Refused(TOO_MANY, "limit")
    # Entries may share their packed bytes, so these are counted too.
    if sum(max(one.file_size, one.compress_size) for one in entries) > limits.UNPACKED_BYTES:
        raise Refused(f"unpacked, it is over the limit of {limits.UNPACKED_BYTES:,} bytes", "limit")
    files: dict[str, zipfile.ZipInfo] = {}
    seen = set()
    for entry in entries:
        _check(entry)
        # Two such names are one file on Windows and macOS.
        folded = unicodedata.normalize("NFC", entry.filename).casefold()
        if folded in seen:
            raise Refused(f"it holds {shown(entry.filename)} twice")
        seen.add(folded)
        if not entry.is_dir():
            files[entry.filename] = entry
    return files


def _check(entry: zipfile.ZipInfo) -> None:
    name = shown(entry.orig_filename)
    if _UNSAFE.search(entry.orig_filename.removesuffix("/")):
        raise Refused(f"the name {name} could lead out of its folder")
    if entry.filename.count("/") > limits.FOLDERS_DEEP:
        raise Refused(f"{name} is over the limit of {limits.FOLDERS_DEEP} folders deep", "limit")
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise Refused(f"{name} is a link or a device, not an ordinary file")
    # Python unpacks the other methods with no bound on memory.
    usual = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if entry.flag_bits & _ENCRYPTED or not usual:
        raise Refused(f"{name} is encrypted, or packed in a way that a release never is")
