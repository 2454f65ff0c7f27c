"""Proving a mutant harmless by running it in every situation that can reach it."""

from civilibot.rules.book import Rulebook
from civilibot.rules.model import Procedure
from civilibot.rules.walk import reachable_procedures, walk
from civilibot.verify.fact_changes import find_changed_facts
from civilibot.verify.mutants.make import Mutant
from civilibot.verify.mutants.search import MutantRunner
from civilibot.verify.node_keys import key_of
from civilibot.verify.run_plan import RunPlan


def is_same_in_every_situation(book: Rulebook, mutant: Mutant, plan: RunPlan) -> bool:
    """True if all that can show the change is covered in full, and no run does show it."""
    procedures = _list_procedures_concerned(book, mutant)
    if not all(name in plan.full_runs for name in procedures):
        return False
    runner = MutantRunner(book, mutant)
    for name in procedures:
        for run in plan.full_runs[name]:
            mutated = runner.summarise(run)
            if run.summary.failure or mutated.failure or mutated.odds != run.summary.odds:
                return False
    return True


def _list_procedures_concerned(book: Rulebook, mutant: Mutant) -> list[str]:
    owner = mutant.owner
    # If nothing but the facts goes in, and nothing but events comes out, callers see no more.
    takes_only_facts = isinstance(owner, Procedure) and not owner.takes
    if takes_only_facts and not mutant.is_listed and not find_changed_facts(book, owner.id):
        return [owner.id]
    concerned = []
    for name in book.procedures:
        nodes = walk(*reachable_procedures(book, name))
        if any(key_of(node) in mutant.sites for node in nodes):
            concerned.append(name)
    return concerned
