"""Working out an expression, with a message for the author where it has no value."""

from typing import Any

from civilibot.engine.compiler import called, compiled
from civilibot.engine.scope import Meter, MissingFact, OutOfWork, Scope, Stuck
from civilibot.rules.errors import RulesError, mistake
from civilibot.rules.expressions import Expression

__all__ = [
    "Meter",
    "MissingFact",
    "OutOfWork",
    "Scope",
    "Stuck",
    "called",
    "compiled",
    "value_of",
    "value_or_missing",
]


def value_of(expression: Expression, scope: Scope) -> Any:
    try:
        return compiled(expression.tree)(scope)
    except MissingFact as missing:
        message = f'the fact "{missing.name}" is needed here, and was not given'
        raise mistake(message, expression.place, "missing-fact") from None
    except (Stuck, RecursionError) as stuck:
        raise _failed(expression, stuck) from None


def value_or_missing(expression: Expression, scope: Scope) -> Any:
    """The value, or the MissingFact that stands in its way."""
    try:
        return compiled(expression.tree)(scope)
    except MissingFact as missing:
        return missing.with_traceback(None)
    except (Stuck, RecursionError) as stuck:
        raise _failed(expression, stuck) from None


def _failed(expression: Expression, cause: Exception) -> RulesError:
    why = cause if isinstance(cause, Stuck) else "it goes through too long a chain of values"
    return mistake(f"`{expression}` has no value here: {why}", expression.place, "run-failed")
