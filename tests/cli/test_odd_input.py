"""Files that are not what was asked for, and characters that a terminal would obey."""

import io
import json
import re
import zipfile

import pytest

from helpers import rule_set, run, turn

CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")
RAID = """
    - choose: town
      from: towns
      en: a town
      then: [{do: "raid {town.id}", en: it raids}]
"""


def decide(tmp_path, facts, *options):
    (tmp_path / "facts.json").write_text(facts, encoding="utf-8")
    folder = rule_set(tmp_path / "bot", turn(RAID))
    return run("decide", "turn", tmp_path / "facts.json", "--rules", folder, *options)


@pytest.mark.parametrize("layout", [{}, {"indent": "\t"}, {"separators": (",", ":")}])
@pytest.mark.parametrize("name", ["York 🎲🏰", '"🎲" \\', "\\ud83c\\udfb2"])
def test_json_with_an_escaped_emoji(tmp_path, name, layout):
    result = decide(tmp_path, json.dumps({"towns": [{"id": name}]}, **layout), "--json")
    assert json.loads(result.stdout)["outcomes"][0]["events"] == [f"raid {name}"]


def test_half_of_an_escaped_emoji(tmp_path):
    result = decide(tmp_path, '{"towns": [{"id": "a\\ud83c"}]}')
    assert "facts.json:1: this escape is half of a sign" in result.stderr


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, content)
    return file.getvalue()


NOT_TEXTS = {
    "a PDF": b"%PDF-1.7\n" + b"x" * 2_000_000,
    "a Word document": zipped("word/document.xml", "a"),
    "an OpenDocument": zipped("mimetype", "application/vnd.oasis.opendocument.text"),
    "a ZIP archive": zipped("a.txt", "a"),
    "Office document": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "an RTF document": b"{\\rtf1 rules}",
    "a picture": b"\x89PNG\r\n",
    "not plain text": b"abc\x00\x01\x02",
}


@pytest.mark.parametrize("command", ["check", "accept"])
@pytest.mark.parametrize("kind", NOT_TEXTS)
def test_a_source_that_is_no_text_is_named(tmp_path, command, kind):
    folder = rule_set(tmp_path / "bot", turn("- note: a"))
    (tmp_path / "rules.txt").write_bytes(NOT_TEXTS[kind])
    result = run(command, folder, "--source", tmp_path / "rules.txt")
    assert result.exit_code == 1
    assert re.search(f"rules.txt: this .*{kind}", result.stderr)
    assert not (folder / "source.yaml").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "no\x1b]0;a\x07"],
        ["check", "--json", "no\x9b\x7f"],
        ["check", "bot", "extra\x1b]"],
        ["check", "odd"],
        ["check", "odd", "--json"],
        ["new", "a\x1b]\r"],
        ["words", "bot", "p\x1b]"],
        ["build", "bot", "--ruling", "\x1b]"],
        ["decide", "t\x1b]", "facts.yaml", "--rules", "bot"],
        ["decide", "turn", "facts.yaml", "--rules", "bot"],
        ["decide", "turn", "facts.yaml", "--rules", "bot", "--json"],
        ["diff", "bot", "other"],
    ],
)
def test_a_control_character_is_spelt_out(tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    rule_set(tmp_path / "bot", turn('- {do: "a\\u202eb", en: it acts}'))
    rule_set(tmp_path / "other", turn('- {do: "a\\u202ec", en: it acts}'))
    rule_set(tmp_path / "odd", turn('- call: "k\\e]\\x9b"'))
    (tmp_path / "facts.yaml").write_text("{}")
    output = run(*arguments).output
    assert CONTROL.findall(output) == []
    assert re.search(r"\\x1b|\\u009b|\\u202e", output)


def test_a_file_name_cannot_forge_a_line(tmp_path):
    [line] = run("check", tmp_path / "a\nScenarios: all pass").output.splitlines()
    assert "a\\nScenarios" in line
