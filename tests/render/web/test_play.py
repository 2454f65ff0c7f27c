"""Play as a player uses it: with taps and keys, reloads, and changes of mind."""

import re

import pytest
from playwright.sync_api import expect

from helpers import SETTINGS, rule_set

PROCEDURES = """
    turn:
      title: {en: Turn, fr: Tour}
      steps:
        - if: angry
          en: angry
          fr: fâché
          then: [{do: shout, en: it shouts, fr: il crie, see: feud}]
        - {call: raid, en: it raids twice over, fr: il pille}
        - {do: rest, en: it rests, fr: il dort}
    raid:
      title: {en: Raid, fr: Pillage}
      steps:
        - choose: town
          from: towns
          en: a town
          fr: une ville
          chosen: {en: that town, fr: cette ville}
          prefer: [{most: town.size, en: the largest, fr: la plus grande}]
          tie: random
          then: [{do: "burn {town.id}", en: "it burns {town}", fr: "il brûle {town}"}]
    feud:
      title: {en: Feud, fr: Querelle}
      steps:
        - roll: 6
          rows:
            - {is: 1-4, then: [{do: win, en: it wins, fr: il gagne}]}
            - {is: 5-6, then: [{do: lose, en: it loses, fr: il perd}]}
"""
FACTS = """
    types:
      town: {fields: {size: {type: number, min: 0, en: size, fr: taille}}}
    facts:
      angry: {type: boolean, en: angry, fr: fâché}
      towns: {type: list of town, en: towns, fr: villes}
"""
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw Error('refused') }})"


def bot(folder, procedures=PROCEDURES):
    settings = SETTINGS.replace("[en]", "[en, fr]")
    return rule_set(folder, procedures, settings=settings, facts=FACTS)


@pytest.fixture(scope="module")
def tiny(edition_of, tmp_path_factory):
    return edition_of(bot(tmp_path_factory.mktemp("tiny")))


def part(page, selector):
    return page.locator(f"{selector}:visible").first


def tap(page, *targets):
    """A number is an answer's place, and a word is one of the buttons around the step."""
    for target in targets:
        name = "answer" if isinstance(target, int) else "do"
        part(page, f"[data-{name}='{target}']").click(force=True)


def start(page, procedure="turn"):
    part(page, f"[data-start={procedure}]").click()
    return page


def at(page, text):
    expect(part(page, ".prompt")).to_contain_text(text)


def test_a_pointer_and_a_call_come_back_and_back_undoes_them(visit, tiny):
    page = start(visit(tiny, "en/play", reduced_motion="no-preference"))
    assert page.locator("[data-case]").count() == 0
    tap(page, 0, 0)
    expect(part(page, ".title")).to_have_text("Feud")
    tap(page, 1, 0)
    expect(part(page, ".context")).to_have_text("It raids twice over")
    tap(page, 0, 0)
    at(page, "It rests")
    done = page.locator(".log .action:visible")
    expect(done).to_contain_text(["It burns that town", "It loses", "It shouts"])
    tap(page, "back", "back", "back")
    at(page, "It loses")
    tap(page, "menu", "resume")
    at(page, "It loses")
    tap(page, "restart")
    at(page, "Angry")
    tap(page, "back")
    expect(part(page, ".menu")).to_be_visible()


def test_a_walk_and_its_draw_outlive_a_reload_and_a_change_of_language(visit, tiny):
    page = start(visit(tiny, "en/play"))
    tap(page, 1)
    part(page, ".counts input").fill("900")
    page.keyboard.press("Enter")
    drawn = re.findall(r"\d+", part(page, ".drawn").inner_text())
    assert "900" in drawn
    page.reload()
    at(page, "a town")
    part(page, ".languages [lang=fr]").click()
    at(page, "une ville")
    assert re.findall(r"\d+", part(page, ".drawn").inner_text()) == drawn
    page.goto(page.url.partition("#")[0])
    at(page, "une ville")


def test_draws_and_rolls_give_every_number_and_no_other(visit, tiny):
    often = """(button) => Array.from({length: 200}, () => {
        button.click();
        return [".drawn", ".answers .main"].map((one) => document.querySelector(one).textContent);
    })"""
    page, word = start(visit(tiny, "en/play"), "raid"), tiny.wording("en").phrases.word
    drawn = {text for text, _ in part(page, "[data-among='3']").evaluate(often)}
    assert drawn == {word("web_drawn", number=number, count=3) for number in (1, 2, 3)}
    tap(page, "menu")
    rolled = dict(part(start(page, "feud"), ".roll").evaluate(often))
    rows = {number: "1–4" if number < 5 else "5–6" for number in range(1, 7)}
    assert rolled == {word("web_rolled", number=number): row for number, row in rows.items()}


def test_a_stored_walk_is_dropped_when_it_is_damaged_or_the_rules_changed(
    visit, tiny, edition_of, publish, tmp_path
):
    page = start(visit(tiny, "en/play"))
    tap(page, 1)
    stored = page.evaluate("localStorage['civilibot/tiny/walk']")

    def reopen(edition, walk):
        page.goto(f"{publish(edition).as_uri()}#en/play")
        page.evaluate("(walk) => localStorage['civilibot/tiny/walk'] = walk", walk)
        page.reload()

    changed = edition_of(bot(tmp_path, PROCEDURES.replace("most:", "least:")))
    for edition, walk in ((changed, stored), (tiny, stored.replace("[1]", "[7]")), (tiny, "{")):
        reopen(edition, walk)
        expect(part(page, ".turn")).to_be_visible()
        expect(part(page, ".resume")).to_be_hidden()
    reopen(tiny, stored)
    at(page, "a town")


def test_it_plays_where_storage_is_refused(visit, tiny):
    page = visit(tiny, before=NO_STORAGE, locale="fr-CA")
    part(page, ".to-play").click()
    tap(start(page), 1)
    at(page, "une ville")


def test_the_keyboard_alone_plays_a_turn(visit, edition_of):
    page = visit(edition_of("starter"), "en")

    def keys(*pressed, reach):
        for key in pressed:
            page.keyboard.press(key)
        expect(part(page, reach)).to_be_focused()

    keys("Tab", "Tab", "Enter", reach="[data-case='0']")
    expect(part(page, ".turn")).to_be_hidden()
    keys("Tab", "Tab", "Space", reach="[aria-pressed=true]")
    keys("Tab", "Enter", reach=".prompt")
    first = part(page, ".prompt").inner_text()
    keys("Tab", "Enter", "Tab", "Enter", reach=".prompt")
    keys(*["Shift+Tab"] * 3, "Enter", "Enter", reach="[data-do=back]")
    at(page, first)
    keys("Enter", reach=".turn")


def test_the_step_after_a_table_recalls_the_row(visit, tiny):
    page = start(visit(tiny, "en/play"))
    tap(page, 0, 0, 1)
    at(page, "It loses")
    expect(part(page, ".captions")).to_have_text("Roll a d6 → 5–6")


def test_a_link_to_nothing_opens_in_its_language(visit, tiny):
    expect(visit(tiny, "fr/procedure/gone").locator(".side:visible")).to_have_id("fr")
