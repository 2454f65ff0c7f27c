from dataclasses import replace

import pytest

from civilibot.publish.build import checked_edition
from civilibot.render.aids.card import make_card
from civilibot.render.pdf import pool
from helpers import rule_set, turn
from pdfs import page_texts


@pytest.fixture(scope="module")
def press():
    with pool.PdfPool(1) as running:
        yield running


@pytest.fixture
def document(tmp_path):
    return make_card(checked_edition(rule_set(tmp_path, turn("- note: it waits")))[0], "a4")


def test_a_right_guess_is_printed_once_and_serves_once(press, document, monkeypatch):
    printed = []
    monkeypatch.setattr(pool._Worker, "print", lambda _, one: printed.append(one))
    press.guess([document])
    press.start(replace(document)).result()
    assert len(printed) == 1
    press.start(document).result()
    assert len(printed) == 2


def test_a_wrong_guess_is_not_used(press, document):
    press.guess([replace(document, html=document.html.replace("It waits", "It cheats"))])
    assert "It waits" in page_texts(press.start(document).result().pdf)[0]


def test_a_worker_that_died_is_replaced(press, document):
    [worker] = press._workers
    worker.process.kill()
    worker.process.wait()
    assert press.start(document).result().pages == 1
