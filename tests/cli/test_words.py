"""`civilibot words`, and rule sets with other languages than ours."""

import pytest
from helpers import SETTINGS, edit, rule_set, run, turn

from civilibot.rules.loader import load_book


def tiny(folder, languages):
    settings = SETTINGS.replace("[en]", f"[{languages}]")
    return rule_set(folder, turn("- note: a"), settings=settings, facts="")


def test_the_file_holds_every_word_and_its_translation_is_used(tmp_path):
    assert run("words", tiny(tmp_path, "en, pl"), "pl").exit_code == 0
    edit(tmp_path / "words/pl.yaml", "at_random: at random", "at_random: losowo")
    words = load_book(tmp_path).words
    assert words["pl"] == {**words["en"], "at_random": "losowo"}
    text = (tmp_path / "words/pl.yaml").read_text(encoding="utf-8").replace('"', "")
    assert [key for key in words["en"] if f"\n{key}:" not in text] == []


def test_a_bundled_language_starts_from_its_own_words(tmp_path):
    before = load_book(tiny(tmp_path, "fr")).words
    assert run("words", tmp_path, "fr").exit_code == 0
    assert load_book(tmp_path).words == before


def test_editors_get_its_schema_where_there_is_one(tmp_path):
    run("new", tmp_path)
    run("words", tmp_path, "ru")
    head = (tmp_path / "words/ru.yaml").read_text(encoding="utf-8").splitlines()[0]
    assert (tmp_path / "words" / head.partition("$schema=")[2]).is_file()


@pytest.mark.parametrize(
    ("rules", "lang", "cause"),
    [
        (".", "pl", "never overwrites"),
        (".", "../pl", "not a language"),
        ("words", "ru", "rule set"),
    ],
)
def test_refusals_write_nothing(tmp_path, rules, lang, cause):
    (tiny(tmp_path, "en") / "words").mkdir()
    (tmp_path / "words/pl.yml").write_text("mine")
    before = sorted(tmp_path.rglob("*"))
    result = run("words", tmp_path / rules, lang)
    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert sorted(tmp_path.rglob("*")) == before
