"""Checking an archive from end to end, and taking its rule set out."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path

from pydantic import ValidationError

from civilibot.publish.archive import limits, manifest
from civilibot.publish.archive.entries import TOO_MANY, Refused, checked_files, shown
from civilibot.publish.archive.manifest import Manifest
from civilibot.rules.errors import Place, mistake

_CHUNK = 1 << 20
_FOREIGN = "this is not a release archive"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


class _Bounded(io.FileIO):
    """zipfile reads the whole list of entries at once, before they can be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > limits.DIRECTORY_BYTES:
            raise Refused(f"{TOO_MANY}, or their names are too long", "limit")
        return super().read(size)


def unpack(path: Path, folder: Path | None = None) -> Manifest:
    """The manifest, once every checksum holds. The rule set goes into `folder`, if given."""
    try:
        with _Bounded(path) as file:
            return _unpack(file, folder)
    except Refused as refusal:
        raise mistake(str(refusal), Place(str(path)), refusal.code) from None
    except OSError as error:
        message = f"cannot read this archive: {error.strerror or error}"
        raise mistake(message, Place(str(path)), "archive") from None


def _unpack(file: _Bounded, folder: Path | None) -> Manifest:
    is_zip = file.read(2) == b"PK"
    try:
        with zipfile.ZipFile(file) as archive:
            entries = checked_files(archive.infolist())
            found = _manifest(archive, entries.pop(manifest.NAME, None))
            _check_listed(entries, found.files)
            for name, entry in entries.items():
                _copy(_chunks(archive, entry), name, found.files[name], folder)
            return found
    except _DAMAGE:
        why = "this archive is damaged or cut short; fetch it again"
        raise Refused(why if is_zip else f"{_FOREIGN}, nor a rule set's folder") from None


def _chunks(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    with archive.open(entry) as packed:
        while chunk := packed.read(_CHUNK):
            yield chunk


def _manifest(archive: zipfile.ZipFile, entry: zipfile.ZipInfo | None) -> Manifest:
    if entry is None:
        raise Refused(f"{_FOREIGN}: it has no {manifest.NAME}")
    if entry.file_size > limits.MANIFEST_BYTES:
        why = f"its {manifest.NAME} is over the limit of {limits.MANIFEST_BYTES:,} bytes"
        raise Refused(why, "limit")
    text = b"".join(_chunks(archive, entry))
    _check_format(text)
    try:
        return Manifest.model_validate_json(text)
    except ValidationError:
        raise Refused(f"{_FOREIGN}: its {manifest.NAME} is incomplete") from None


def _check_format(text: bytes) -> None:
    """First of all, since a later format may have other fields."""
    try:
        stated = json.loads(text)["format"]
    except (ValueError, RecursionError, KeyError, TypeError):
        stated = None
    if type(stated) is not int or stated < 1:
        raise Refused(f"{_FOREIGN}: its {manifest.NAME} is damaged, or another program's")
    if stated > manifest.FORMAT:
        why = f"this archive has format {stated}, and this civilibot reads {manifest.FORMAT}"
        raise Refused(f"{why}; upgrade civilibot", "format")


def _check_listed(entries: Mapping[str, zipfile.ZipInfo], listed: Mapping[str, str]) -> None:
    if missing := listed.keys() - entries.keys():
        raise Refused(f"this archive was altered: {shown(min(missing))} is missing")
    if extra := entries.keys() - listed.keys():
        raise Refused(f"this archive was altered: {shown(min(extra))} is not in its manifest")


def _copy(chunks: Iterator[bytes], name: str, checksum: str, folder: Path | None) -> None:
    digest = hashlib.sha256()
    with ExitStack() as stack:
        file = None
        if folder and name.startswith(manifest.RULES):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            file = stack.enter_context((folder / name).open("xb"))
        for chunk in chunks:
            digest.update(chunk)
            if file:
                file.write(chunk)
    if digest.hexdigest() != checksum:
        raise Refused(f"this archive was altered: {shown(name)} does not match its checksum")
