import os
import subprocess
import sys

from helpers import ROOT


def test_the_wheel_builds_the_aids_outside_the_checkout_with_no_system_graphviz(tmp_path):
    def python(*arguments, **options):
        command = [sys.executable, *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout

    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    [wheel] = tmp_path.glob("*.whl")
    python("-m", "pip", "install", "--no-deps", "--no-index", "--target", tmp_path / "site", wheel)
    away = {
        "cwd": tmp_path,
        "env": {**os.environ, "PYTHONPATH": str(tmp_path / "site"), "PATH": ""},
    }
    where = python("-c", "from civilibot.rules.resources import *; print(TEMPLATES)", **away)
    assert where.startswith(str(tmp_path / "site"))

    python("-m", "civilibot", "build", "--lang", "en", "--only", "card,flowcharts,web", **away)
    python("-m", "civilibot", "new", "bot", **away)
    assert "pass" in python("-m", "civilibot", "check", "bot", **away)
    assert sorted(path.name for path in (tmp_path / "output").iterdir()) == [
        *("civilibot-card-en-a4.pdf", "civilibot-flowcharts-en-a4.pdf", "web")
    ]
