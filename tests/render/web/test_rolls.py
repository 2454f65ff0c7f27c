"""Play keeps the result of a named roll, shows it, and asks nothing that it settles."""

from helpers import MARGRAVE, rule_set, turn
from phone import Player


def test_a_total_and_a_remembered_fact_settle_a_question(visit, edition_of):
    player = Player(visit(edition_of(MARGRAVE), "en/play"))
    player.set_fact("year", "1").set_fact("morale", "1").start("battle")
    assert player.answers() == [str(total) for total in range(2, 13)]
    player.answer("6").is_at("It holds the field", ".results")
    player.command("back").answer("5").is_at("It retreats", ".results")


def test_the_screens_that_use_a_result_give_it(visit, edition_of, tmp_path):
    steps = """
        - roll: 3d6
          as: n
          called: that many
          then:
            - if: gold >= n
              en: it has {n} coins
              then: [{do: "pay {n}", en: "it pays {n} coins"}]
    """
    player = Player(visit(edition_of(rule_set(tmp_path, turn(steps))), "en/play")).start()
    player.page.evaluate("Math.random = () => 0.99")
    player.command("roll").is_at("The dice add up to 18")
    player.press(".answers .main").is_at("Roll 3d6: 18")
    player.answer("Yes")
    assert "It pays that many coins Roll 3d6: 18" in player.reads(".results")
