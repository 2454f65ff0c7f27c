"""The answers that a screen offers to a table."""

from dataclasses import replace

from civilibot.rules.model import Table
from civilibot.rules.walk import facts_read, walk
from civilibot.wording.phrases import Phrases
from civilibot.wording.tree import Reading, Switch


def spell_out_readings(phrases: Phrases, switch: Switch) -> list[Reading]:
    """A row whose steps depend on which of its values came up gets a reading for each."""
    table = switch.step
    if not isinstance(table, Table) or table.subject is None:
        return list(switch.readings)
    readings = []
    for reading in switch.readings:
        rows = [case for case in reading.cases if case.values]
        is_one_row = len(rows) == 1 and reading.label == rows[0].label and not rows[0].step.text
        if not is_one_row or str(table.subject) not in facts_read(
            phrases.book, *walk(rows[0].step)
        ):
            readings.append(reading)
            continue
        for value in rows[0].values:
            label = phrases.rich_label(value, table.subject.type) + reading.label.without_words()
            readings.append(replace(reading, label=label))
    return readings
