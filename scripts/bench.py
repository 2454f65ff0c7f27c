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
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import yaml

import civilibot
from civilibot.rules.resources import DEFAULT_RULES

ROUNDS = 5
SCALE = 10
BIN = Path(sys.executable).parent

# The job, its measure, the measure that it is compared with, and the ratio aimed at.
TARGETS = (
    ("`build --only card`", "card", "bare card", 1.0),
    ("`check`", "check", "bare card", 0.3),
    ("From a save to the new card, under `--watch`", "watch", "bare card", 0.5),
    ("The whole kit", "kit", "bare kit", 0.55),
    ("`check`, ten times the size", "large check", "check", 12),
    ("`build --only flowcharts`, ten times the size", "large flowcharts", "flowcharts", 12),
    ("`check --deep`, 200 questions", "200 questions", "20 questions", 15),
    ("`diff`, a bot with four dice", "diff, 4 dice", "diff, 3 dice", 3),
)


class ProcessCost(NamedTuple):
    """The time that a command takes, and the memory of its largest process."""

    seconds: float
    megabytes: int


def measure_command(program: str, *arguments: object) -> ProcessCost:
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen([BIN / program, *map(str, arguments)], stdout=quiet, stderr=quiet) as job:
        _, status, usage = os.wait4(job.pid, 0)
    if status:
        sys.exit(f"{program} {arguments} failed")
    units_per_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return ProcessCost(time.perf_counter() - started, usage.ru_maxrss // units_per_megabyte)


def rename_references(tree: Any, suffix: str, in_sentence: bool = False) -> Any:
    """Steps or scenarios, pointing at one copy of the procedures, without their `print` keys."""
    if isinstance(tree, list):
        return [rename_references(item, suffix, in_sentence) for item in tree]
    if not isinstance(tree, dict):
        return tree
    # A sentence knows a call by the name of its procedure.
    renamed = {"tag": tree["call"]} if in_sentence and "call" in tree else {}
    for key, value in tree.items():
        if key in ("call", "see", "procedure"):
            renamed[key] = value + suffix
        elif key != "print":
            renamed[key] = rename_references(value, suffix, in_sentence or "sentence" in tree)
    return renamed


def number_procedures(procedures: dict[str, Any], number: int) -> dict[str, Any]:
    """The procedures, with this number after each id and each title."""
    numbered = {}
    for name, body in procedures.items():
        titles = {lang: f"{title} {number}" for lang, title in body["title"].items()}
        numbered[f"{name}_{number}"] = {**body, "title": titles}
    return numbered


def write_large_rule_set(folder: Path) -> Path:
    """Civilibot with each procedure and scenario ten times over, all titled differently."""
    shutil.copytree(DEFAULT_RULES, folder)
    for path in [*folder.glob("procedures/*.yaml"), *folder.glob("scenarios/*.yaml")]:
        tree = yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)
        for number in range(1, SCALE):
            copy = rename_references(tree, f"_{number}")
            if path.parent.name == "procedures":
                copy = number_procedures(copy, number)
            text = yaml.safe_dump(
                copy, allow_unicode=True, sort_keys=False, default_flow_style=None
            )
            path.with_stem(f"{path.stem}-{number}").write_text(text, "utf-8")
    settings = folder / "settings.yaml"
    settings.write_text(settings.read_text("utf-8").replace("pages: 2", "pages: 99"), "utf-8")
    return folder


def write_questionnaire(folder: Path, count: int) -> Path:
    """A bot whose one procedure asks this many questions, with a scenario for each."""
    numbers = range(1, count + 1)
    steps = [
        {"if": f"gold >= {n}", "en": f"it has {n} gold", "then": [{"do": f"buy {n}", "en": "buy"}]}
        for n in numbers
    ]
    scenarios = []
    for gold in range(count + 1):
        events = [f"buy {n}" for n in numbers if n <= gold]
        given = {"gold": gold}
        scenarios.append({"name": gold, "procedure": "turn", "given": given, "expect": events})
    settings = {"format": 1, "id": "quiz", "version": "1", "title": "Quiz", "turn": "turn"}
    files = {
        "settings": {**settings, "languages": ["en"]},
        "facts": {"facts": {"gold": {"type": "number", "min": 0, "en": "gold"}}},
        "procedures/turn": {"turn": {"title": "Turn", "steps": steps}},
        "scenarios/turn": scenarios,
    }
    for name, content in files.items():
        path = folder / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(yaml.safe_dump(content, sort_keys=False), "utf-8")
    measure_command("civilibot", "accept", folder)
    return folder


def time_deep_check(work: Path, questions: int) -> float:
    folder = write_questionnaire(work / f"questions-{questions}", questions)
    return measure_command("civilibot", "check", folder, "--deep").seconds


def time_diff_of_dice(work: Path, dice: int) -> float:
    """The seconds of a `diff` of a bot that rolls these dice, with one row of the last changed."""
    settings = {"format": 1, "id": "dice", "version": "1", "languages": ["en"], "title": "Dice"}

    def make_roll(faces: str) -> dict[str, Any]:
        row = {"is": faces, "then": [{"do": "act", "en": "it acts"}]}
        return {"roll": 6, "rows": [row], "else": [{"do": "rest", "en": "it rests"}]}

    folders = {"1-3": work / "dice-old", "1-4": work / "dice-new"}
    for last_faces, folder in folders.items():
        steps = [make_roll("1-3") for _ in range(dice - 1)] + [make_roll(last_faces)]
        procedures = {"turn": {"title": "Turn", "steps": steps}}
        (folder / "procedures").mkdir(parents=True, exist_ok=True)
        (folder / "procedures/turn.yaml").write_text(yaml.safe_dump(procedures), "utf-8")
        (folder / "settings.yaml").write_text(yaml.safe_dump(settings | {"turn": "turn"}), "utf-8")
    return measure_command("civilibot", "diff", *folders.values()).seconds


def wait_for_line(output: Iterable[bytes], words: bytes) -> None:
    if not any(words in line for line in output):
        sys.exit(f"the build ended without saying {words.decode()}")


def time_save_to_card(work: Path) -> float:
    """The seconds from a reworded line to the new card, once the first build is over."""
    rules = Path(shutil.copytree(DEFAULT_RULES, work / "watched", dirs_exist_ok=True))
    command = [str(BIN / "civilibot"), "build", str(rules), "-o", str(work / "watch"), "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as job:
        assert job.stdout
        wait_for_line(job.stdout, b"Watching")
        path = rules / "procedures" / "1-turn.yaml"
        started = time.perf_counter()
        path.write_text(path.read_text("utf-8").replace("it passes", "it waits"), "utf-8")
        wait_for_line(job.stdout, b"-card-")
        seconds = time.perf_counter() - started
        job.send_signal(signal.SIGINT)
        job.stdout.read()
    return seconds


def measure_round(work: Path, large: Path) -> tuple[dict[str, float], int]:
    """The seconds of every job, and the megabytes of the whole kit."""

    def measure_build(*arguments: object) -> ProcessCost:
        shutil.rmtree(work / "out", ignore_errors=True)
        return measure_command("civilibot", "build", "-o", work / "out", *arguments)

    bare_seconds = {
        path.name: measure_command("weasyprint", path, work / "bare.pdf").seconds
        for path in work.glob("html/*.html")
    }
    kit = measure_build()
    seconds_by_measure = {
        "kit": kit.seconds,
        "bare kit": sum(bare_seconds.values()),
        "bare card": bare_seconds["civilibot-card-fr-en-a4.html"],
        "card": measure_build("--only", "card").seconds,
        "check": measure_command("civilibot", "check").seconds,
        "watch": time_save_to_card(work),
        "flowcharts": measure_build("--only", "flowcharts").seconds,
        "large check": measure_command("civilibot", "check", large).seconds,
        "large flowcharts": measure_build(large, "--only", "flowcharts").seconds,
        "20 questions": time_deep_check(work, 20),
        "200 questions": time_deep_check(work, 200),
        "diff, 3 dice": time_diff_of_dice(work, 3),
        "diff, 4 dice": time_diff_of_dice(work, 4),
    }
    return seconds_by_measure, kit.megabytes


def main() -> None:
    times: dict[str, list[float]] = defaultdict(list)
    memory = 0
    # pip compiles an installed package, as it did WeasyPrint; a checkout may not be.
    compileall.compile_dir(Path(civilibot.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        measure_command("civilibot", "build", "-o", work / "html", "--html")
        large = write_large_rule_set(work / "large")
        for number in range(1, ROUNDS + 1):
            print(f"Round {number} of {ROUNDS}", file=sys.stderr)
            seconds_by_measure, megabytes = measure_round(work, large)
            memory = max(memory, megabytes)
            for measure, seconds in seconds_by_measure.items():
                times[measure].append(seconds)
    print("| Job | Time | Compared with | Ratio | Aim |\n|---|---|---|---|---|")
    for job, measure, base, aim in TARGETS:
        ours = statistics.median(times[measure])
        theirs = statistics.median(times[base])
        print(f"| {job} | {ours:.2f} s | {theirs:.2f} s ({base}) | {ours / theirs:.2f} | {aim} |")
    print(f"\nThe largest process of the whole kit took {memory} MB.")


if __name__ == "__main__":
    main()
