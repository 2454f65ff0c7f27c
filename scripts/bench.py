"""Time whole processes side by side, and print the table of docs/performance.md. Unix only."""

import compileall
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import yaml

import civilibot
from civilibot.rules.resources import DEFAULT_RULES

ROUNDS, SCALE = 5, 10
BIN = Path(sys.executable).parent

# The job, its measure, the measure that it is compared with, and the ratio aimed at.
TARGETS = (
    ("`build --only card`", "card", "bare card", 1.5),
    ("`check`", "check", "bare card", 0.6),
    ("From a save to the new card, under `--watch`", "watch", "bare card", 0.7),
    ("The whole kit", "kit", "bare kit", 0.8),
    ("`check`, ten times the size", "large check", "check", 12),
    ("`build --only flowcharts`, ten times the size", "large flowcharts", "flowcharts", 12),
)


def timed(program: str, *arguments: object) -> tuple[float, int]:
    """The seconds that a command takes, and the megabytes of its largest process."""
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen([BIN / program, *map(str, arguments)], stdout=quiet, stderr=quiet) as job:
        _, status, usage = os.wait4(job.pid, 0)
    if status:
        sys.exit(f"{program} {arguments} failed")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return time.perf_counter() - started, usage.ru_maxrss // unit


def renamed(tree: Any, suffix: str) -> Any:
    """Steps or scenarios, pointing at one copy of the procedures."""
    if isinstance(tree, list):
        return [renamed(item, suffix) for item in tree]
    if not isinstance(tree, dict):
        return tree
    return {
        key: value + suffix if key in ("call", "see", "procedure") else renamed(value, suffix)
        for key, value in tree.items()
        if key != "print"
    }


def enlarge(folder: Path) -> Path:
    """Civilibot with each procedure and scenario ten times over, all titled differently."""
    shutil.copytree(DEFAULT_RULES, folder)
    for path in [*folder.glob("procedures/*.yaml"), *folder.glob("scenarios/*.yaml")]:
        tree = yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)
        for number in range(1, SCALE):
            copy = renamed(tree, f"_{number}")
            if isinstance(copy, dict):
                for body in copy.values():
                    body["title"] = {lang: f"{t} {number}" for lang, t in body["title"].items()}
                copy = {f"{name}_{number}": body for name, body in copy.items()}
            text = yaml.safe_dump(
                copy, allow_unicode=True, sort_keys=False, default_flow_style=None
            )
            path.with_stem(f"{path.stem}-{number}").write_text(text, "utf-8")
    settings = folder / "settings.yaml"
    settings.write_text(settings.read_text("utf-8").replace("pages: 4", "pages: 99"), "utf-8")
    return folder


def save_to_card(work: Path) -> float:
    """The seconds from a reworded line to the new card, once the first build is over."""
    rules = Path(shutil.copytree(DEFAULT_RULES, work / "watched", dirs_exist_ok=True))
    command = [str(BIN / "civilibot"), "build", str(rules), "-o", str(work / "watch"), "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as job:
        assert job.stdout
        next(line for line in job.stdout if b"Watching" in line)
        path = rules / "procedures" / "1-turn.yaml"
        started = time.perf_counter()
        path.write_text(path.read_text("utf-8").replace("it passes", "it waits"), "utf-8")
        next(line for line in job.stdout if b"-card-" in line)
        seconds = time.perf_counter() - started
        job.send_signal(signal.SIGINT)
        job.stdout.read()
    return seconds


def one_round(work: Path, large: Path) -> tuple[dict[str, float], int]:
    def build(*arguments: object) -> tuple[float, int]:
        shutil.rmtree(work / "out", ignore_errors=True)
        return timed("civilibot", "build", "-o", work / "out", *arguments)

    bare = {p.name: timed("weasyprint", p, work / "bare.pdf")[0] for p in work.glob("html/*.html")}
    kit, megabytes = build()
    return {
        "kit": kit,
        "bare kit": sum(bare.values()),
        "bare card": bare["civilibot-card-fr-en-a4.html"],
        "card": build("--only", "card")[0],
        "check": timed("civilibot", "check")[0],
        "watch": save_to_card(work),
        "flowcharts": build("--only", "flowcharts")[0],
        "large check": timed("civilibot", "check", large)[0],
        "large flowcharts": build(large, "--only", "flowcharts")[0],
    }, megabytes


def main() -> None:
    times: dict[str, list[float]] = defaultdict(list)
    memory = 0
    # pip compiles an installed package, as it did WeasyPrint; a checkout may not be.
    compileall.compile_dir(Path(civilibot.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        timed("civilibot", "build", "-o", work / "html", "--html")
        large = enlarge(work / "large")
        for number in range(1, ROUNDS + 1):
            print(f"Round {number} of {ROUNDS}", file=sys.stderr)
            found, megabytes = one_round(work, large)
            memory = max(memory, megabytes)
            for measure, seconds in found.items():
                times[measure].append(seconds)
    print("| Job | Time | Compared with | Ratio | Aim |\n|---|---|---|---|---|")
    for job, measure, base, aim in TARGETS:
        ours, theirs = statistics.median(times[measure]), statistics.median(times[base])
        print(f"| {job} | {ours:.2f} s | {theirs:.2f} s ({base}) | {ours / theirs:.2f} | {aim} |")
    print(f"\nThe largest process of the whole kit took {memory} MB.")


if __name__ == "__main__":
    main()
