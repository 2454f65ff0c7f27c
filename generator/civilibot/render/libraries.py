"""What to tell a user whose system lacks a library that printing needs."""

from civilibot.rules.errors import Problem, RulesError

_REMEDIES = (
    "Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libxrender1 libxext6",
    "Fedora: sudo dnf install pango libXrender libXext",
    "macOS: brew install pango",
    "Windows: install MSYS2, run `pacman -S mingw-w64-ucrt-x86_64-pango` in it, then",
    r"  set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin",
)


def missing_library_error(message: str, code: str) -> RulesError:
    return RulesError(Problem(f"{message}. To install it:", code=code, details=_REMEDIES))
