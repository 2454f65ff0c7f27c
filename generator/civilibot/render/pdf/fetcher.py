"""What a page may load: our fonts, its own drawings, and files of the rule set. Nothing else."""

import mimetypes
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from weasyprint.urls import URLFetcher, URLFetcherResponse

from civilibot.render import fonts
from civilibot.rules import files
from civilibot.rules.errors import Problem, RulesError, mistake

_ASSET_BYTES = 20_000_000
_FETCHES = 30


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Keeps what it refused, since WeasyPrint goes on without it, and the stylesheets it served."""

    def __init__(self, folder: Path) -> None:
        super().__init__(allowed_protocols=["data"])
        self.folder = folder.resolve()
        self.refusals: list[Problem] = []
        self.stylesheets: list[str] = []

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        try:
            return self._file(url)
        except RulesError as error:
            self.refusals += error.problems
            raise

    def _file(self, url: str) -> Any:
        parts = urlsplit(url)
        path = Path(url2pathname(parts.path))
        # The path is resolved only once it is known to be local: on Windows, that could connect.
        local = parts.scheme == "file" and not parts.netloc and not parts.path.startswith("//")
        if not local or not any(
            map(path.resolve().is_relative_to, (self.folder, fonts.FOLDER.resolve()))
        ):
            raise mistake(f"the stylesheet asks for {url}; it may only read its rule set's folder")
        if not path.is_file() or path.stat().st_size > _ASSET_BYTES:
            message = f"the stylesheet asks for {path.name}, which is missing or over 20 MB"
            raise mistake(message)
        if path.suffix.lower() != ".css":
            kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
            return URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})
        if len(self.stylesheets) >= _FETCHES:
            raise mistake(f"the stylesheet {path.name} imports itself, or too many others")
        self.stylesheets.append(files.read_text(path))
        return URLFetcherResponse(url, self.stylesheets[-1], {"Content-Type": "text/css"})
