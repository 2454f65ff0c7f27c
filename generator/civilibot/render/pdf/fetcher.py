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

_MAX_FILE_BYTES = 20_000_000
_MAX_STYLESHEETS = 30


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves files to WeasyPrint. Keeps its refusals, since WeasyPrint goes on without the file."""

    def __init__(self, folder: Path) -> None:
        super().__init__(allowed_protocols=["data"])
        self._allowed_folders = (folder.resolve(), fonts.FOLDER.resolve())
        self.refusals: list[Problem] = []
        self._stylesheet_count = 0

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        try:
            return self._fetch_file(url)
        except RulesError as error:
            self.refusals += error.problems
            raise

    def _fetch_file(self, url: str) -> Any:
        path = self._find_allowed_path(url)
        if not path.is_file() or path.stat().st_size > _MAX_FILE_BYTES:
            raise mistake(f"the stylesheet asks for {path.name}, which is missing or over 20 MB")
        if path.suffix.lower() != ".css":
            media_type = mimetypes.guess_type(path)[0] or "application/octet-stream"
            return URLFetcherResponse(url, path.read_bytes(), {"Content-Type": media_type})
        if self._stylesheet_count >= _MAX_STYLESHEETS:
            raise mistake(f"the stylesheet {path.name} imports itself, or too many others")
        self._stylesheet_count += 1
        return URLFetcherResponse(url, files.read_text(path), {"Content-Type": "text/css"})

    def _find_allowed_path(self, url: str) -> Path:
        parts = urlsplit(url)
        is_local = parts.scheme == "file" and not parts.netloc and not parts.path.startswith("//")
        # The path is resolved only once it is known to be local: on Windows, that could connect.
        if is_local:
            path = Path(url2pathname(parts.path))
            real_path = path.resolve()
            if any(real_path.is_relative_to(folder) for folder in self._allowed_folders):
                return path
        raise mistake(f"the stylesheet asks for {url}; it may only read its rule set's folder")
