"""A player's habits, and how far the reviews behind them have come."""

from dataclasses import dataclass
from typing import Self

from clueful.app.habits import Report
from clueful.coach.findings import Findings
from clueful.coach.habits import Habits
from clueful.text.complaints import digest


@dataclass(frozen=True)
class Reviewing:
    #: The games that are yet to be reviewed.
    waiting: int


@dataclass(frozen=True)
class HabitsReport(Reviewing):
    reviewed: int
    #: Both are null until a game without hints is reviewed.
    habits: Habits | None
    findings: Findings | None
    #: What to do next, if there is nothing to show or to wait for.
    lack: str | None
    #: On the games that are kept apart or left out.
    notes: list[str]

    @classmethod
    def of(cls, report: Report) -> Self:
        habits, findings = report.shown() or (None, None)
        lack = None
        if report.lack:
            remedy = "Follow today's in Assist, or try one in Play."
            lack = f"{report.lack} {'Try a longer one.' if report.has_earlier else remedy}"
        notes = [report.on_hints] if report.on_hints else []
        if report.on_squares:
            notes.append(f"{report.on_squares} Open one from Stats to give it its words.")
        if report.on_answers:
            notes.append(f"{report.on_answers} Open one from Stats to give it its answer.")
        reviewed = len(report.games) + len(report.with_hints) + len(report.problems)
        return cls(
            report.waiting, reviewed, habits, findings, lack, notes + digest(report.problems)
        )
