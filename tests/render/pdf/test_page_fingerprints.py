import pytest
import weasyprint

from civilibot.engine.fingerprint import logic_digest
from civilibot.rules.loader import load_book
from civilibot.rules.resources import RULE_SETS
from helpers import SETTINGS, rule_set, turn
from pdfs import page_texts, printed

STEPS = "- {if: gold > 2, en: it is rich, then: [{do: pay, en: it pays}]}"


def card_fingerprint(folder, steps=STEPS, settings=SETTINGS, paper="a4"):
    card = printed(rule_set(folder, turn(steps), settings=settings), "card", paper)
    assert f"#{card.fingerprints[0].fingerprint}" in page_texts(card.pdf)[0]
    return card.fingerprints[0].fingerprint


def test_a_fingerprint_follows_wording_and_logic_and_nothing_else(tmp_path):
    usual = card_fingerprint(tmp_path)
    assert card_fingerprint(tmp_path, STEPS.replace("rich", "wealthy")) != usual
    assert card_fingerprint(tmp_path, STEPS.replace("> 2", "> 3")) != usual
    assert (
        card_fingerprint(tmp_path, "# a comment\n" + STEPS.replace("gold > 2", "(gold>2)")) == usual
    )
    assert card_fingerprint(tmp_path, settings=SETTINGS.replace('"1"', '"2"')) == usual
    assert card_fingerprint(tmp_path, paper="letter") == usual


@pytest.mark.parametrize("aid", ["card", "epoch-cards", "flowcharts", "booklet"])
def test_bare_weasyprint_makes_the_same_pages_from_the_html(aid):
    ours = printed(RULE_SETS / "starter", aid)
    assert page_texts(weasyprint.HTML(string=ours.html).write_pdf()) == page_texts(ours.pdf)


def test_a_fingerprint_ignores_the_names_of_values_and_candidates(tmp_path):
    def digest(value, candidate, number=2):
        steps = f"""
            - choose: {candidate}
              from: towns
              en: a town
              must: [{{if: {candidate}.size > {value}, en: large}}]
              then: [{{do: raid, en: it raids}}]
        """
        book = load_book(rule_set(tmp_path, turn(steps), values=f"{value}: level + {number}"))
        return logic_digest(book, book.procedures["turn"])

    assert digest("small", "town") == digest("tiny", "prey") != digest("small", "town", 3)


def test_a_fingerprint_ignores_the_dots_of_the_contents(tmp_path):
    def booklet(css):
        settings = SETTINGS + "    print: {stylesheet: style.css}\n"
        rule_set(tmp_path, turn(STEPS), settings=settings)
        (tmp_path / "style.css").write_text(css)
        return printed(tmp_path, "booklet")

    usual = booklet("")
    sparse = booklet(".contents a::after { letter-spacing: 2pt }")
    assert page_texts(usual.pdf)[0].count(".") != page_texts(sparse.pdf)[0].count(".")
    assert usual.fingerprints == sparse.fingerprints
