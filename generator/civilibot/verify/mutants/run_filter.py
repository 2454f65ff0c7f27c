"""Telling, without running it, that a mutant would go through a run just as the rules did.

Most runs of a long procedure are not touched by a change to one of its lines.
"""

import ast

from civilibot.rules.book import Rulebook
from civilibot.rules.model import Clause, Group
from civilibot.rules.walk import walk
from civilibot.verify.branches import to_expression
from civilibot.verify.fact_changes import find_changed_facts, share_a_fact
from civilibot.verify.mutants.make import Mutant
from civilibot.verify.node_keys import NodeKey, key_of
from civilibot.verify.sample_runs import SampleRun
from civilibot.verify.satisfiable import find_facts_in
from civilibot.verify.work_out import work_out


class RunFilter:
    """Sorts out the runs for one mutant."""

    def __init__(self, book: Rulebook, mutant: Mutant) -> None:
        self.book = book
        self.mutant = mutant
        self.conditions: tuple[ast.expr, ast.expr] | None = None
        """The condition as written and as mutated, if the change is to one."""
        self.facts_read: set[str] = set()
        self.clauses: set[NodeKey] = set()
        written = mutant.edit.node
        if isinstance(written, Clause | Group):
            for mutated in mutant.edit.apply(written):
                assert isinstance(mutated, Clause | Group)
                self.conditions = (to_expression(written), to_expression(mutated))
            self.facts_read = find_facts_in(book, to_expression(written))
            self.clauses = {key_of(node) for node in walk(written)}

    def reaches(self, run: SampleRun) -> bool:
        return not self.mutant.sites.isdisjoint(run.summary.nodes_met)

    def may_differ(self, run: SampleRun) -> bool:
        """False only if the mutant is sure to do the same in this run."""
        if not self.reaches(run):
            return False
        rows = self.mutant.edit.rows_concerned
        if rows and not self.mutant.is_listed:
            return any(key_of(row) in run.summary.rows_taken for row in rows)
        if self.conditions is None:
            return True
        if self.clauses.isdisjoint(run.summary.nodes_met):
            return False
        # The run's first facts answer the condition, unless it changes them on the way.
        if share_a_fact(find_changed_facts(self.book, run.procedure), self.facts_read):
            return True
        written, mutated = self.conditions
        answer = work_out(self.book, written, run.facts)
        return answer is None or answer != work_out(self.book, mutated, run.facts)
