"""A report as JSON and as CSV. Shares are fractions, and each interval is 95%."""

import csv
import io
from dataclasses import asdict
from typing import Any

from quarkosmos.lab.intervals import Estimate
from quarkosmos.lab.measures import Figure
from quarkosmos.lab.reports.report import Report
from quarkosmos.lab.study import Outcome
from quarkosmos.lab.tuning import Tuning

VERSION = 1

_ENDS = ("value", "low", "high")
_COLUMNS = (
    *("label", "measure", "subject", *_ENDS, "games"),
    *(f"difference_{end}" for end in _ENDS),
    *("difference_real", "finding"),
)


def as_json(report: Report) -> dict[str, Any]:
    study = report.study
    versions = [_version(*pair) for pair in zip(study.outcomes, report.real, strict=True)]
    whole = {
        "format": f"quarkosmos-{report.kind}",
        "version": VERSION,
        **asdict(study.setup),
        "games": study.games,
        "complete": report.is_complete,
        "findings": [asdict(finding) for finding in report.findings],
    }
    if report.kind == "balance":
        return whole | versions[0]
    if report.dial:
        versions = [
            {"setting": n} | each for n, each in zip(report.settings, versions, strict=True)
        ]
    what = {"varied": str(report.dial)} if report.dial else {"edits": report.edits}
    return whole | what | {"differs": any(report.real), "versions": versions}


def as_csv(report: Report) -> bytes:
    rows: list[dict[str, Any]] = [
        {"measure": "finding", "subject": finding.tone, "finding": finding.text}
        for finding in report.findings
    ]
    for outcome, real in zip(report.study.outcomes, report.real, strict=True):
        for figure in _version(outcome, real)["figures"]:
            gap = {f"difference_{key}": n for key, n in figure.pop("difference", {}).items()}
            rows.append({"label": outcome.version.label, **figure, **gap})
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows({column: _cell(value) for column, value in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")  # the mark tells Excel the encoding


def tuning_json(tuning: Tuning) -> dict[str, Any]:
    aims = []
    for aim in tuning.aims:
        worst = {"before": aim.worst(tuning.before), "after": aim.worst(tuning.after)}
        figures = {when: pair and _figure(*pair) for when, pair in worst.items()}
        aims.append({"aim": aim.text, "verdict": aim.verdict(tuning.after), **figures})
    fresh = tuning.confirmation
    return {
        "format": "quarkosmos-tune",
        "version": VERSION,
        "changes": {str(dial): number for dial, number in tuning.changes.items()},
        "trials": tuning.trials,
        "confirmation": fresh and asdict(fresh.setup),
        "met": bool(fresh) and all(aim["verdict"] == "met" for aim in aims),
        "aims": aims,
    }


def _version(outcome: Outcome, real: set[Figure]) -> dict[str, Any]:
    definition, figures = outcome.version.definition, []
    for figure, estimate in outcome.profile.items():
        figures.append(_figure(figure, estimate))
        if gap := outcome.differences.get(figure):
            figures[-1]["difference"] = _ends(gap) | {"real": figure in real}
    return {
        "label": outcome.version.label,
        "game": definition.key,
        "house_rules": list(definition.house_rules),
        "target": definition.target,
        **({} if outcome.version.seed is None else {"seed": outcome.version.seed}),
        "figures": figures,
        "games_by_rounds": {str(rounds): games for rounds, games in outcome.lengths.items()},
    }


def _figure(figure: Figure, estimate: Estimate) -> dict[str, Any]:
    return figure._asdict() | _ends(estimate) | {"games": estimate.games}


def _ends(estimate: Estimate) -> dict[str, Any]:
    numbers = (estimate.value, *estimate.interval())
    return {end: round(number, 6) for end, number in zip(_ENDS, numbers, strict=True)}


def _cell(value: object) -> object:
    """A spreadsheet would run text such as =1+1, and make a date of 1/2."""
    return f"'{value}" if isinstance(value, str) and value and not value[0].isalpha() else value
