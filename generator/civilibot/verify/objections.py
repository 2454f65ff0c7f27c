"""What a check has to say against a rule set."""

from dataclasses import dataclass, field

from civilibot.rules.errors import Problem


@dataclass
class Objections:
    """Findings fail the check, and warnings do not."""

    findings: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def add(self, problem: Problem, *, only_warn: bool = False) -> None:
        if only_warn:
            self.warnings.append(problem)
        else:
            self.findings.append(problem)

    def extend(self, other: "Objections") -> None:
        self.findings += other.findings
        self.warnings += other.warnings
