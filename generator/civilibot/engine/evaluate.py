"""Working out an expression, with a message for the author where it has no value."""

from typing import Any

from civilibot.engine.compiler import calls_made, compile_expression
from civilibot.engine.scope import MissingFact, NoValue, OutOfWork, Scope, WorkMeter
from civilibot.rules.errors import RulesError, mistake
from civilibot.rules.expressions import Expression

__all__ = [
    "MissingFact",
    "NoValue",
    "OutOfWork",
    "Scope",
    "WorkMeter",
    "calls_made",
    "compile_expression",
    "value_of",
    "value_or_missing",
]


def value_of(expression: Expression, scope: Scope) -> Any:
    """The value, or an error at the expression's place."""
    try:
        return compile_expression(expression.tree)(scope)
    except MissingFact as missing:
        message = f'the fact "{missing.name}" is needed here, and was not given'
        raise mistake(message, expression.place, "missing-fact") from None
    except (NoValue, RecursionError) as cause:
        raise _no_value_error(expression, cause) from None


def value_or_missing(expression: Expression, scope: Scope) -> Any:
    """The value, or the MissingFact that stands in its way."""
    try:
        return compile_expression(expression.tree)(scope)
    except MissingFact as missing:
        return missing.with_traceback(None)
    except (NoValue, RecursionError) as cause:
        raise _no_value_error(expression, cause) from None


def _no_value_error(expression: Expression, cause: Exception) -> RulesError:
    reason = cause if isinstance(cause, NoValue) else "it goes through too long a chain of values"
    return mistake(f"`{expression}` has no value here: {reason}", expression.place, "run-failed")
