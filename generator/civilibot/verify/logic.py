"""A node's own logic on one line. It names a step whatever its place and its layout."""

from civilibot.rules.model import (
    Action,
    Call,
    Choice,
    Clause,
    Group,
    Loop,
    Node,
    Priority,
    Procedure,
    Question,
    Row,
    Table,
    Tie,
    Update,
    Value,
)


def describe_logic(node: Node) -> str:
    """Rule sets store these lines, so a change to them needs a new `format`."""
    match node:
        case Question(condition=condition) | Row(condition=Clause() | Group() as condition):
            return describe_logic(condition)
        case Clause():
            return f"if {node.expression}"
        case Group():
            return f"{node.kind} of ({'; '.join(map(describe_logic, node.parts))})"
        case Row():
            return f"is {', '.join(map(str, node.values))}" if node.values else "always"
        case Priority():
            return f"{node.kind} {node.expression}"
        case Tie():
            return f"tie {node.kind}"
        case Procedure():
            return "takes " + ", ".join(f"{k} = {v}" for k, v in sorted(node.takes.items()))
        case Value():
            return f"{node.id} = {node.expression}"
    return _step(node)


def _step(node: Node) -> str:
    match node:
        case Table(die=int(sides)):
            return f"roll {sides}"
        case Table():
            return f"table {node.subject}" if node.subject else "every" if node.every else "cases"
        case Choice():
            return f"choose {node.name} from {node.source}"
        case Loop():
            return f"{node.kind} {f'{node.name} in ' if node.name else ''}{node.expression}"
        case Action():
            return "do " + "".join(p if isinstance(p, str) else f"{{{p}}}" for p in node.event)
        case Call():
            given = ", ".join(f"{name} = {held}" for name, held in sorted(node.arguments.items()))
            return f"call {node.procedure}" + (f" with {given}" if given else "")
        case Update(kind="set"):
            return f"set {node.target} to {node.expression}"
        case Update():
            link = "to" if node.kind == "add" else "from"
            return f"{node.kind} {node.expression} {link} {node.target}"
    return "note"
