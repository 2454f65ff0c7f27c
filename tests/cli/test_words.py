"""`civilibot words`, and rule sets with other languages than ours."""

import pypdfium2
import pytest

from civilibot.rules.loader import load_book
from helpers import SETTINGS, edit, rule_set, run, turn


def tiny(folder, languages, steps="- note: a"):
    settings = SETTINGS.replace("[en]", f"[{languages}]")
    return rule_set(folder, turn(steps), settings=settings, facts="")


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


def card_pages(folder, name):
    result = run("build", folder, "-o", folder / "out")
    assert result.exit_code == 0, result.output
    with pypdfium2.PdfDocument(folder / "out" / name) as document:
        return [page.get_textpage().get_text_range() for page in document]


def test_one_language_builds(tmp_path):
    (page,) = card_pages(tiny(tmp_path, "fr", "- {do: go, fr: il s'élance}"), "tiny-card-fr-a4.pdf")
    assert "Il s’élance." in page


def test_three_languages_build_with_no_change_to_the_package(tmp_path):
    steps = """
        - if: true
          en: it is angry
          pl: jest wściekły
          ru: он зол
          then: [{do: go, en: it attacks, pl: atakuje żołnierzy, ru: он атакует}]
          else: [{do: stay, en: it waits, pl: czeka, ru: он ждёт}]
    """
    rule_set(tmp_path, turn(steps), settings=SETTINGS.replace("[en]", "[en, pl, ru]"), facts="")
    for lang, word in (("pl", "jeśli nie"), ("ru", "иначе")):
        run("words", tmp_path, lang)
        edit(tmp_path / f"words/{lang}.yaml", 'otherwise: "otherwise', f'otherwise: "{word}')
    english, polish, russian = card_pages(tmp_path, "tiny-card-en-pl-ru-a4.pdf")
    assert "Otherwise, it waits" in english
    assert "atakuje żołnierzy. Jeśli nie, czeka" in polish
    assert "Иначе, он ждёт" in russian


def test_a_translation_may_hold_words_that_are_no_longer_printed(tmp_path):
    words = {"words/en": "legend: Key\nstatus: Checked\nnothing: naught"}
    folder = rule_set(tmp_path, turn("- {do: dig, en: it digs}"), **words)
    assert load_book(folder).words["en"]["nothing"] == "naught"
