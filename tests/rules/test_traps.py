"""Ordinary writing that trips YAML gets its text, or a line to paste that gives it."""

import pytest

import civilibot
from civilibot.rules.loader import load_book
from helpers import SETTINGS, rule_set, turn


def refused(folder):
    with pytest.raises(civilibot.RulesError) as caught:
        load_book(folder)
    return caught.value.problems


def paste(folder, problem):
    """Type the line that the message suggests, as its author would."""
    path = folder / "procedures/main.yaml"
    lines = path.read_text(encoding="utf-8").split("\n")
    old = lines[problem.place.line - 1]
    indent = old[: len(old) - len(old.lstrip())]
    lines[problem.place.line - 1] = indent + problem.message.split("like this: ")[1]
    path.write_text("\n".join(lines), encoding="utf-8")


def french(folder, steps):
    settings = SETTINGS.replace("[en]", "[fr, en]")
    return rule_set(folder, turn(steps), settings=settings, facts="", values="n: 2")


def first_step(folder):
    return load_book(folder).procedures["turn"].steps[0]


TRAPS = [
    "Égalité : le plus proche",
    "Égalité: le plus proche",
    "au choix :",
    "carte #3",
    "carte # 3",
    "**gras** au début",
    "*étoile",
    "*star",
    "&amp; la suite",
    "&co et la suite",
    "!attention au feu",
    "@ la maison",
    "% de chances",
    "`code` ici",
    "> 3 sages",
    ">= 3 sages",
    "- 1 point",
    "{n} voix",
    "{n}",
    "{n}, pas plus",
    "{{ x }}",
    "[option] au choix",
    "[option]",
    '"Oui" ou "non"',
    "'tis so' ou pas",
    r"voir C:\jeux : ici",
]


@pytest.mark.parametrize("text", TRAPS)
@pytest.mark.parametrize(
    "steps",
    [
        "- do: go {n}\n  fr: TEXT\n  en: x",
        "- note: {fr: TEXT, en: x}\n- do: go {n}\n  fr: x\n  en: x",
    ],
    ids=["block", "braces"],
)
def test_the_suggested_line_gives_the_text(tmp_path, steps, text):
    french(tmp_path, steps.replace("TEXT", text))
    try:
        load_book(tmp_path)
    except civilibot.RulesError as error:
        assert len({problem.message.split("like this: ")[1] for problem in error.problems}) == 1
        paste(tmp_path, error.problems[0])
    assert first_step(tmp_path).text == {"fr": text, "en": "x"}


@pytest.mark.parametrize(
    ("steps", "meant"),
    [
        ("- note: {fr: avance, puis attaque, en: x}", "avance, puis attaque"),
        ("- note: {en: x, fr: un, deux, trois}", "un, deux, trois"),
        ("- note: {fr: Quel étal ?, en: x}", "Quel étal ?"),
        ("- note: {fr: il a {n} voix, en: x}\n- do: go {n}\n  fr: x\n  en: x", "il a {n} voix"),
        ("- Égalité : le plus proche", "Égalité : le plus proche"),
        ("- Rappel : il passe", "Rappel : il passe"),
        ("- note:\n    Égalité : le plus proche", "Égalité : le plus proche"),
        ("- note: 'il n'a rien'", "il n'a rien"),
        ('- note: "il dit "oui" et part"', 'il dit "oui" et part'),
        ("- note: choix : un  # a comment", "choix : un"),
    ],
)
def test_other_traps_get_a_line_to_paste(tmp_path, steps, meant):
    try:
        load_book(french(tmp_path, steps))
    except civilibot.RulesError as error:
        (problem,) = error.problems
        paste(tmp_path, problem)
    assert first_step(tmp_path).text["fr"] == meant


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("non", "non"),
        ("no", "no"),
        ("8.10", "8.10"),
        ("007", "007"),
        ("l'un, puis l'autre", "l'un, puis l'autre"),
        ("« oui »\xa0:\xa0il passe", "« oui »\xa0:\xa0il passe"),
        ("<i>a</i> &amp; \\n {{ x }} </script>", "<i>a</i> &amp; \\n {{ x }} </script>"),
        ("il passe  # a comment", "il passe"),
        (">-\n    sur deux\n    lignes : oui", "sur deux lignes : oui"),
    ],
)
def test_text_stays_text(tmp_path, typed, read):
    assert first_step(french(tmp_path, f"- note: {typed}")).text["fr"] == read


@pytest.mark.parametrize(
    ("steps", "line", "cause"),
    [
        ("- note: a\n  note: b", 5, '"note" is already given on line 4'),
        ("- note: a\n\t- note: b", 5, "indented with a tab"),
        ("- do: a\n\xa0 fr: x\n  en: x", 5, "no-break space"),
        ("-\xa0note: a", 4, "no-break space"),
        ("- note:\xa0a", 4, "no-break space"),
        ("- do: a\n  fr\xa0: x\n  en: x", 5, "no-break space"),
        ("- note: a\n  see\xa0: turn", 5, "no-break space"),
        ("- do: a\n  fr:x\n  en: x", 5, "a space after this colon"),
        ("- note: la carte\n    #3 du dessus", 4, 'drops all that follows " #"'),
        ("- note: au choix\n    égalité : un", 5, "needs quotes"),
        ("- do: take #3\n  fr: x\n  en: x", 4, 'do: "take #3"'),
        ('- note: "C:\\jeux"', 4, "backslash twice"),
        ('- note: "C:\\new"', 4, "backslash twice"),
        ("- note: a\x07b", 4, "U+0007"),
        ("- note: a\u2028b", 4, "U+2028"),
        ("- note: un **gras", 4, "none closes it"),
        ("- note:\n    - a\n    - b", 5, "one text is expected"),
        ('- note: "jamais fermé', 5, "starts on line 4"),
    ],
)
def test_the_cause_is_named(tmp_path, steps, line, cause):
    (problem,) = refused(french(tmp_path, steps))
    assert cause in problem.message
    assert problem.place.line == line


def test_no_line_is_suggested_for_a_text_on_several(tmp_path):
    (problem,) = refused(french(tmp_path, "- note: choix : un\n    ou deux"))
    assert problem.message.endswith("put the whole text in double quotes")


def test_every_trap_of_a_file_is_reported_at_once_with_other_mistakes(tmp_path):
    steps = "- note: a : b\n- note: **c** d\n- call: trun\n- note: e\n  note: f"
    assert [problem.place.line for problem in refused(french(tmp_path, steps))] == [4, 5, 6, 8]


def test_a_colour_without_quotes(tmp_path):
    settings = SETTINGS + "    sections:\n      - en: All\n        colour: #1f4e79\n"
    (problem,) = refused(rule_set(tmp_path, turn("- note: a"), settings=settings))
    assert problem.message.endswith('colour: "#1f4e79"')


def test_a_label_cut_at_a_comma(tmp_path):
    facts = "facts:\n  mood:\n    en: mood\n    one_of: {calm: calm, at last, wild: wild}"
    (problem,) = refused(rule_set(tmp_path, turn("- note: a"), facts=facts))
    assert problem.message.endswith('one_of: {calm: "calm, at last", wild: wild}')


def test_a_fence_pasted_from_a_page(tmp_path):
    (problem,) = refused(rule_set(tmp_path, "```yaml\n" + turn("- note: a") + "```"))
    assert "delete the line" in problem.message


def test_a_second_document_is_not_dropped(tmp_path):
    (problem,) = refused(rule_set(tmp_path, turn("- note: a") + "---\nother: 1\n"))
    assert (problem.place.line, "second document" in problem.message) == (6, True)
