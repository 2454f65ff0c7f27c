import re

import pytest

from civilibot.publish.build import checked_edition
from civilibot.render.aids.epoch_cards import make_epoch_cards
from civilibot.render.pdf.expected import find_expected_texts
from helpers import SETTINGS, rule_set, turn
from pdfs import printed


@pytest.fixture(scope="module")
def cards():
    """The English text of each card, by its epoch."""
    html = make_epoch_cards(checked_edition(None, ["en"])[0], "a4").html
    found = {}
    for part in html.split('<section class="case"')[1:]:
        runs = find_expected_texts("<section" + part.partition("</article>")[0])
        text = " | ".join(" ".join(run.as_written.split()) for run in runs)
        found[re.search(r"Epoch (\w+)", text)[1]] = text
    return found


def test_numbers_are_filled_in(cards):
    assert "1 vote + mystics" in cards["I"]
    assert "2 votes + mystics" in cards["II"]
    assert "no opponent has 3 elders or more" in cards["II"]
    assert "Menopause: not met)" in cards["I"]
    assert "Menopause: met)" in cards["II"]
    assert not [text for text in cards.values() if re.search(r"\d/\d", text)]


def test_epoch_four_does_not_ask_who_leads(cards):
    assert [epoch for epoch, text in cards.items() if "it leads" in text] == ["I", "II", "III"]


def test_the_criterion_is_named_or_left_blank(cards):
    assert "Criterion: cities" in cards["II"]
    assert [epoch for epoch, text in cards.items() if "Criterion (see the game): |" in text] == [
        "I",
        "III",
    ]


def test_only_that_epochs_actions_are_spelt_out_and_once_each(cards):
    assert cards["II"].count("| Spread |") == 1
    assert "Spread → Urbanize → Spread → Invent" in cards["II"]
    assert "| Attack |" not in cards["II"]
    assert "Demagogue, Attack → reference card" in cards["II"]
    assert "| Demagogue |" in cards["IV"]
    assert "Revolution" not in cards["IV"]


def test_each_card_has_its_translation_behind_it():
    stamps = printed(None, "epoch-cards", "letter").fingerprints
    assert [(stamp.page, stamp.card) for stamp in stamps] == [
        *((1, "Époque I"), (1, "Époque II"), (2, "Epoch I"), (2, "Epoch II")),
        *((3, "Époque III"), (3, "Époque IV"), (4, "Epoch III"), (4, "Epoch IV")),
    ]


def test_a_change_for_one_case_leaves_the_other_cards_current(tmp_path):
    def fingerprints(toll):
        steps = turn("- {if: gold > toll, en: it is rich, then: [{do: pay, en: it pays}]}")
        settings = SETTINGS + "    epoch_cards: {by: level}\n"
        folder = rule_set(tmp_path, steps, settings=settings, values=toll)
        return [stamp.fingerprint for stamp in printed(folder, "epoch-cards").fingerprints]

    before, after = fingerprints("toll: 1"), fingerprints("toll: 5 if level == 2 else 1")
    assert [one == other for one, other in zip(before, after, strict=True)] == [True, False, True]
