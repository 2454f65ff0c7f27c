"""Random rule sets that use every kind of step. Each wording is one word that no other has."""

import random
from itertools import count

from helpers import SETTINGS, rule_set

FLAGS = ("f0", "f1", "f2")
CALLED = ("p1", "p2", "p3")

FACTS = {
    "types": {
        "town": {
            "fields": {
                "size": {"type": "number", "min": 0, "max": 3, "en": "size"},
                "walled": {"type": "boolean", "en": "walled"},
            }
        }
    },
    "facts": {
        **{flag: {"type": "boolean", "en": flag} for flag in FLAGS},
        "level": {"type": "number", "min": 1, "max": 3, "en": "level"},
        "wind": {"one_of": {"low": "low", "high": "high"}, "en": "wind"},
        "gold": {"type": "number", "min": 0, "en": "gold"},
        "tally": {"type": "number", "en": "tally"},
        "towns": {"type": "list of town", "ordered": "true", "en": "towns"},
    },
}
_RULING = {"title": "T", "question": "q", "reason": "r"}
RULINGS = {
    "major": {**_RULING, "kind": "contradiction", "answer": "a"},
    "minor": {**_RULING, "kind": "silence", "answer": "a"},
    "variant": {**_RULING, "kind": "switch", "options": {"usual": "u", "other": "o"}},
}


def random_rule_set(folder, seed, depth=2, runs_pointers=False):
    """`turn` may call p1, p1 may call p2, and so on. `notes` is only pointed to.

    The engine does not follow a `when` or an action's `see`, as a player does. With
    `runs_pointers`, the same rules have calls there, and each `when` holds if `f2` does.
    """
    maker = _RuleMaker(random.Random(seed), runs_pointers)
    names = ("turn", *CALLED)
    procedures = {
        name: maker.procedure(name, maker.steps(depth, names[index + 1 :]))
        for index, name in enumerate(names)
    }
    if maker.chance(0.25):
        procedures["turn"]["steps"] = [{"call": name} for name in CALLED]
    procedures["notes"] = maker.procedure("notes", [maker.note(()), maker.note(())])
    settings = SETTINGS + "    epoch_cards: {by: level}\n"
    if maker.chance(0.5):
        settings += "    sections: [{en: Main, band: p3, procedures: [turn]}]\n"
    elif maker.chance(0.5):
        sections = [{"en": f"Phase {name[1]}", "procedures": [name]} for name in CALLED]
        settings += f"    sections: {sections}\n"
    return rule_set(folder, repr(procedures), "", settings, repr(FACTS), rulings=repr(RULINGS))


def random_situation(dice):
    towns = [
        {"id": f"t{number}", "size": dice.randint(0, 3), "walled": dice.random() < 0.4}
        for number in range(dice.randint(0, 3))
    ]
    return {
        **{flag: dice.random() < 0.5 for flag in FLAGS},
        "level": dice.randint(1, 3),
        "wind": dice.choice(["low", "high"]),
        "gold": dice.randint(0, 2),
        "tally": 0,
        "towns": towns,
    }


class _RuleMaker:
    def __init__(self, dice, runs_pointers):
        self.dice = dice
        self.runs_pointers = runs_pointers
        self.numbers = count()

    def chance(self, odds):
        return self.dice.random() < odds

    def word(self):
        return f"w{next(self.numbers)}x"

    def marked(self, node):
        if self.chance(0.25):
            node["ruling"] = self.dice.choice(["major", "minor"])
        return node

    def procedure(self, name, steps):
        aside = {"aside": self.word()} if self.chance(0.5) else {}
        return self.marked({"title": name.capitalize(), "steps": steps, **aside})

    def steps(self, depth, callable_names, least=1):
        plain = [self.action, self.action, self.note, self.update]
        if callable_names:
            plain += [self.call, self.call, self.when, self.leading_action, self.action_lists]
        nesting = [self.question, self.question, self.lookup, self.roll, self.cases, self.every]
        nesting += [self.choice, self.loop, self.named_roll, self.in_order]
        steps = []
        for _ in range(self.dice.randint(least, 3 if depth else 2)):
            if self.chance(0.1):
                steps.append(self.sentence(callable_names))
                continue
            if depth and self.chance(0.65):
                inner = self.inner_steps(depth - 1, callable_names)
                step = self.dice.choice(nesting)(inner)
            else:
                step = self.dice.choice(plain)(callable_names)
            if self.chance(0.08):
                step["only"] = {"variant": self.dice.choice(["usual", "other"])}
            steps.append(self.marked(step))
            if self.runs_pointers and "do" in step and step.get("see") in CALLED:
                only = {"only": step["only"]} if "only" in step else {}
                steps.append({"call": step.pop("see"), **only})
        return steps

    def inner_steps(self, depth, callable_names):
        return lambda least=1: self.steps(depth, callable_names, least)

    def maybe_stopping(self, steps):
        """For a branch that has another beside it, so that what follows can still be reached."""
        if not self.chance(0.3):
            return steps
        return [*steps, self.marked({"stop": True}) if self.chance(0.5) else "stop"]

    def action(self, _):
        word = self.word()
        return {"do": word, "en": word, **({"see": "notes"} if self.chance(0.15) else {})}

    def note(self, callable_names):
        pointer = {"see": "notes"} if callable_names and self.chance(0.2) else {}
        return {"note": self.word(), **pointer}

    def update(self, _):
        return {"add": 1, "to": "tally", **({"en": self.word()} if self.chance(0.5) else {})}

    def call(self, callable_names):
        words = {"en": self.word()} if self.chance(0.4) else {}
        return {"call": self.dice.choice(callable_names), **words}

    def leading_action(self, callable_names):
        word = self.word()
        return {"do": word, "en": word, "see": self.dice.choice(callable_names)}

    def when(self, callable_names):
        word = self.word()
        target = self.dice.choice(callable_names)
        question = self.own_question()
        if self.runs_pointers:
            return {"if": "f2", "en": word, "then": [{"call": target}]}
        return {"when": word, "see": target, **question}

    def action_lists(self, callable_names):
        def calls():
            count = self.dice.randint(0, 3)
            return [self.marked(self.call(callable_names)) for _ in range(count)]

        head, values = self.dice.choice(
            [
                ({"table": "level"}, [1, 2, 3]),
                ({"table": "wind"}, ["low", "high"]),
                ({"roll": 4}, [1, "2-3", 4]),
            ]
        )
        return {**head, "rows": [{"is": value, "then": calls()} for value in values]}

    def sentence(self, callable_names):
        """Each part prints the word of its step, so that the sentence reads as the steps do."""
        first, second, head = self.word(), self.word(), self.word()
        action = {"do": first, "en": first}
        other = {"do": second, "en": second}
        name = f"town{next(self.numbers)}"
        shapes = [
            (f"[]({first}), []({second})", [action, other]),
            (
                f"If []({head}), []({first}). []({second})",
                [{"if": "f0", "en": head, "tag": head, "then": [action]}, other],
            ),
            (
                f"[]({first}) for []({name})",
                [{"choose": name, "from": "towns", "en": head, "tie": "first", "then": [action]}],
            ),
        ]
        if callable_names:
            loop = {"repeat": "gold", "en": head, "tag": head, "steps": [action]}
            target = self.dice.choice(callable_names)
            text = f"[]({head}), []({first}). []({target})"
            shapes.append((text, [loop, {"call": target, "en": second}]))
        text, steps = self.dice.choice(shapes)
        return {"sentence": text, "steps": steps}

    def own_question(self):
        if self.chance(0.7):
            return {}
        return {self.dice.choice(["question", "opposite_question"]): self.word()}

    def condition(self, depth=2):
        if depth and self.chance(0.3):
            parts = [self.marked(self.condition(depth - 1)) for _ in range(2)]
            return {self.dice.choice(["all", "any"]): parts, **self.own_question()}
        test = self.dice.choice([*FLAGS, "level > 1", "gold > 0"])
        return {"if": test, "en": self.word(), **self.own_question()}

    def question(self, inner):
        branches = self.dice.choice([["then"], ["else"], ["then", "else"]])
        steps = {branch: inner() for branch in branches}
        stopping = self.dice.choice(branches)
        steps[stopping] = self.maybe_stopping(steps[stopping])
        return {**self.condition(), **steps}

    def row(self, inner, **when):
        words = {"en": self.word()} if "en" not in when and self.chance(0.2) else {}
        if "all" in when or "any" in when:
            words = {}
        return self.marked({**when, **words, "then": inner(0)})

    def table(self, inner, head, values, last):
        """`last` is what the other rows leave, which a row of its own or an `else` takes."""
        rows = [self.row(inner, **{"is": value}) for value in values]
        rows[0]["then"] = self.maybe_stopping(rows[0]["then"])
        if self.chance(0.15):
            rows.insert(self.dice.randint(0, len(rows)), self.row(inner, **self.condition(0)))
        words = {"en": self.word()} if self.chance(0.2) else {}
        if self.chance(0.5):
            return {**head, **words, "rows": rows, "else": inner(0)}
        return {**head, **words, "rows": [*rows, self.row(inner, **{"is": last})]}

    def lookup(self, inner):
        if self.chance(0.5):
            return self.table(inner, {"table": "level"}, [1, 2], self.dice.choice([3, "3+"]))
        return self.table(inner, {"table": "wind"}, ["low"], "high")

    def roll(self, inner):
        return self.table(inner, {"roll": 4}, ["1-2"], "3-4")

    def named_roll(self, inner):
        name = f"die{next(self.numbers)}"
        question = {"if": f"{name} > 2", "en": self.word(), "then": inner()}
        return {"roll": 4, "as": name, "then": [question]}

    def in_order(self, inner):
        words = {"en": self.word()} if self.chance(0.3) else {}
        return {"in_order": inner(2), **words}

    def cases(self, inner):
        rows = [self.row(inner, **self.condition()) for _ in range(self.dice.randint(1, 2))]
        words = {"en": self.word()} if self.chance(0.2) else {}
        return {"cases": rows, "else": inner(0), **words}

    def every(self, inner):
        conditions = [self.condition() if self.chance(0.7) else {} for _ in range(2)]
        return {"every": [self.row(inner, **condition) for condition in conditions]}

    def choice(self, inner):
        name = f"town{next(self.numbers)}"
        word = self.word()
        named = [{"do": word, "en": f"{word} {{{name}}}"}] if self.chance(0.6) else []
        priorities = [
            self.marked({kind: f"{name}.size", "en": self.word()})
            for kind in self.dice.sample(["most", "least"], self.dice.randint(0, 2))
        ]
        for priority in priorities:
            if self.chance(0.3):
                priority["provided"] = {"if": "f1", "en": self.word()}
        musts = [self.marked({"if": f"not {name}.walled", "en": self.word()})]
        tie = self.marked({"take": self.dice.choice(["random", "first"])})
        return {
            "choose": name,
            "from": "towns",
            "en": self.word(),
            "chosen": "it",
            "must": musts if self.chance(0.5) else [],
            "prefer": priorities,
            "tie": tie,
            "then": self.maybe_stopping(named + inner(0 if named else 1)),
            **({"else": inner()} if self.chance(0.4) else {}),
        }

    def loop(self, inner):
        head = self.dice.choice(
            [{"repeat": "gold"}, {"for_each": f"each{next(self.numbers)}", "in": "towns"}]
        )
        if self.chance(0.2):
            spend = {"remove": 1, "from": "gold"}
            return {"while": "gold > 0", "en": self.word(), "steps": [spend, *inner()]}
        return {**head, "en": self.word(), "steps": inner()}
