import re
import textwrap

import pytest
import yaml

from civilibot.rules.errors import RulesError
from civilibot.rules.loader import load_book
from civilibot.verify.source.check import accept_source, check_source
from helpers import edit, rule_set

TEXT = """\
Le Colporteur

Achat : s’il possède > 3 pièces, le Colporteur achète une caisse. Il choisit son étal ainsi :

1. L’étal le moins cher du village

2. L’étal dont la lanterne brûle

En cas d’égalité, tirez au sort.

Repos : quand la nuit tombe, il s’arrête à l’auberge… et gagne 2 pièces « sonnantes ».

En cas d’égalité, tirez au sort.
"""
HEADINGS = ["title", "buy", "buy", "buy", "buy", "rest", "rest"]
PROCEDURES = """
    turn: {title: Turn, source: [buy, rest], steps: [{call: shop}]}
    shop: {title: Shop, source: buy, steps: [{do: buy, en: it buys}]}
"""
NEW = "Vol : chaque matin, un brigand lui dérobe sa bourse."


class Tied:
    def __init__(self, folder):
        self.folder, self.text = rule_set(folder / "rules", PROCEDURES), folder / "text.txt"
        self.stored = self.folder / "source.yaml"
        self.accept(TEXT)
        for number, heading in enumerate(HEADINGS, 1):
            edit(self.stored, f"new-{number}\n", f"{heading}\n")
        edit(self.stored, "heading: title\n", "heading: title\n  no_rule: true\n")

    def check(self, text=TEXT, encoding="utf-8"):
        self.text.write_bytes(text.encode(encoding))
        return check_source(load_book(self.folder), self.text)

    def accept(self, text):
        self.text.write_bytes(text.encode())
        accept_source(load_book(self.folder), self.text)
        return [found.code for found in self.check(text)]


@pytest.fixture
def tied(tmp_path):
    return Tied(tmp_path)


def wrapped(text, width=30):
    return "\n\n".join(textwrap.fill(part, width) for part in text.split("\n\n"))


def tight(text):
    return re.sub(r"\n\n(?=\d\.)", "\n", text)


LAYOUTS = [str, wrapped, tight, lambda text: text.replace("\n\n", "\n")]


@pytest.mark.parametrize(
    "restyle",
    [
        *LAYOUTS,
        lambda text: " ".join(text.split()),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("’", "'").replace("…", "...").replace(" :", "\u202f:"),
        lambda text: text.replace("« ", '"').replace(" »", '"').replace(" :", ":"),
    ],
)
def test_layout_and_style_are_no_change(tied, restyle):
    assert tied.check(restyle(TEXT)) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
def test_the_encoding_is_no_change(tied, encoding):
    assert tied.check(encoding=encoding) == []


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("old", "new", "review"),
    [
        ("> 3", "> 4", "turn, shop"),
        ("> 3", "≥ 3", "turn, shop"),
        ("le moins cher", "cher le moins", "turn, shop"),
        ("du village", "du village voisin", "turn, shop"),
        ("la nuit tombe", "tombe la nuit", "turn"),
    ],
)
def test_a_small_edit_names_the_procedures_to_review(tied, layout, old, new, review):
    text = layout(TEXT.replace(old, new))
    (found,) = tied.check(text)
    assert found.code == "source-changed"
    assert found.message.endswith(f"review {review}")
    assert new in found.details[0]
    assert tied.accept(text) == []
    assert tied.check(TEXT.replace(old, new)) == []


def test_an_edited_passage_is_whole_though_a_line_looks_like_a_list_item(tied):
    (found,) = tied.check(TEXT.replace("achète une caisse. Il", "prend une caisse\n- il"))
    assert found.details[0].endswith("son étal ainsi :")


def test_passages_that_trade_places(tied):
    parts = TEXT.split("\n\n")
    parts[2:4] = parts[3], parts[2]
    (found,) = tied.check("\n\n".join(parts))
    assert "has moved; review turn, shop" in found.message


def test_a_repeated_passage_is_missed_where_it_was_removed(tied):
    (found,) = tied.check(TEXT.removesuffix("En cas d’égalité, tirez au sort.\n"))
    assert (found.code, found.message.rpartition("; ")[2]) == ("source-removed", "review turn")


@pytest.mark.parametrize(
    "text",
    [
        f"{TEXT}\n{NEW}",
        f"{TEXT}{NEW}",
        wrapped(TEXT.replace("Repos :", f"{NEW}\n\nRepos :")),
    ],
)
def test_a_new_passage_stays_untied_until_it_is_cited(tied, text):
    (found,) = tied.check(text)
    assert (found.code, found.details) == ("source-new", (f"it now reads: {NEW}",))
    assert text.split("\n")[found.place.line - 1].startswith("Vol")
    assert tied.accept(text) == ["source-untied"]
    edit(tied.stored, "new-1", "rest")
    assert tied.check(text) == []


def test_a_new_passage_takes_over_no_tie(tied):
    beside = TEXT.replace("Repos :", f"{NEW}\n\nRepos :").replace("gagne 2", "gagne 5")
    assert [found.code for found in tied.check(beside)] == ["source-new", "source-changed"]
    instead = TEXT.replace("2. L’étal dont la lanterne brûle", NEW)
    assert tied.accept(instead) == ["source-untied"]


def test_a_passage_with_no_rule_loses_its_mark_when_it_grows(tied):
    assert tied.accept(TEXT.replace("Le Colporteur\n", "Le Colporteur v2\n")) == []
    grown = TEXT.replace("Le Colporteur\n", "Le Colporteur v2 ne recule jamais devant rien\n")
    assert tied.accept(grown) == ["source-untied"]


@pytest.mark.parametrize(
    ("new", "code"), [("", "source-uncited"), ("source: [buy, boy], ", "source-unknown")]
)
def test_each_procedure_cites_passages_that_exist(tied, new, code):
    edit(tied.folder / "procedures/main.yaml", "source: buy, ", new)
    assert [(found.code, found.place.line) for found in tied.check()] == [(code, 2)]


def test_no_word_of_the_text_is_stored(tied):
    stored = str(yaml.safe_load(tied.stored.read_text(encoding="utf-8")))
    assert [word for word in re.findall(r"\w{5,}", TEXT) if word in stored] == []


def test_no_record_yet(tied):
    tied.stored.unlink()
    assert [found.code for found in tied.check()] == ["no-source-record"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("fingerprint: ", "fingerprint: x", "damaged"),
        ("heading: title", "heading: " + "word " * 20, "a short name"),
    ],
)
def test_a_faulty_record_is_refused(tied, check, old, new, cause):
    edit(tied.stored, old, new)
    (found,) = check(tied.folder, "--source", tied.text)
    assert cause in found["message"]
    assert found["file"] == str(tied.stored)


def test_an_empty_or_absent_text_is_refused(tied, check):
    tied.text.write_text(" \n")
    assert [one["message"] for one in check(tied.folder, "--source", tied.text)] == [
        "this text is empty"
    ]
    tied.text.unlink()
    assert "cannot read" in check(tied.folder, "--source", tied.text)[0]["message"]


def test_accepting_the_wrong_file_loses_nothing(tied):
    before = tied.stored.read_bytes()
    with pytest.raises(RulesError, match="only 0 of the 7 accepted passages"):
        tied.accept("Pain, lait et beurre frais.\n\nTimbres pour la poste.\n")
    assert tied.stored.read_bytes() == before
