"""What differs between versions of a game, in plain sentences."""

from collections.abc import Iterator, Sequence

from quarkosmos.english import counted, listed
from quarkosmos.lab.edits import edits
from quarkosmos.lab.findings import Finding, findings
from quarkosmos.lab.flaws import Flaw, flaws
from quarkosmos.lab.intervals import Estimate, Scale, holm
from quarkosmos.lab.measures import MEASURES, Figure
from quarkosmos.lab.study import Outcome, Study
from quarkosmos.lab.wording import some_of, value, with_span

_CARD_MEASURES = ("played", "draw_effect", "point_share")
_EXAMPLES = 3
_NOTICEABLE = 0.005


def real_differences(study: Study) -> list[set[Figure]]:
    """By version, the figures that differ from the first's. All the tests share one 5% risk."""
    tests = [
        (at, figure, difference.p_value)
        for at, outcome in enumerate(study.outcomes)
        for figure, difference in outcome.differences.items()
    ]
    real: list[set[Figure]] = [set() for _ in study.outcomes]
    for (at, figure, _), is_real in zip(tests, holm([test[2] for test in tests]), strict=True):
        if is_real:
            real[at].add(figure)
    return real


def comparison(study: Study) -> list[Finding]:
    """The verdict comes first."""
    (old, new), real = study.outcomes, real_differences(study)[1]
    is_edited = edits(old.version.definition, new.version.definition)
    if not (real or is_edited) and new.version.seed is None:
        text = "No difference: both versions have the same cards and rules. Was your change saved?"
        return [Finding("no_difference", "note", text)]
    had, has = (flaws(each.profile, study.setup.players) for each in study.outcomes)

    def moved(flaw: Flaw) -> bool:
        """A figure that sits on a line may cross it by chance, which is no change."""
        subject = flaw.figure.subject
        return flaw.figure in real or _is_in(subject, old) != _is_in(subject, new)

    mended = [flaw for flaw in had if flaw not in has and moved(flaw)]
    brought = [flaw for flaw in has if flaw not in had and moved(flaw)]
    found = [_verdict(study, bool(real), len(mended), len(brought))]
    if brought:
        found.append(_about(brought, Finding("brought", "problem", "New:")))
        found += [each for each in findings(study, new) if _explains(each, brought)]
    if mended:
        found.append(_about(mended, Finding("mended", "good", "Mended:")))
    found += _moves(old, new, real)
    if left := [flaw for flaw in has if flaw not in brought]:
        found.append(_about(left, Finding("remaining", "note", "Still to mend:")))
    return found


def trends(study: Study, name: str, settings: Sequence[int]) -> list[Finding]:
    """Of a sweep of the number with that name. `settings` has its value in each version."""
    real = set().union(*real_differences(study))
    outcomes = dict(sorted(zip(settings, study.outcomes, strict=True), key=lambda pair: pair[0]))
    if not real:
        return [_verdict(study, False, 0, 0)]
    flawed = {at: flaws(each.profile, study.setup.players) for at, each in outcomes.items()}
    fewest = min(map(len, flawed.values()))
    best = [str(at) for at in flawed if len(flawed[at]) == fewest]
    problems = counted(fewest, "problem") if fewest else "no problem"
    text = (
        f"The lab finds {problems} at each of these values."
        if len(best) == len(flawed)
        else f"It is best with {name} at {listed(best, 'or')}, where the lab finds {problems}."
    )
    found = [Finding("best", "note" if fewest else "good", text)]
    everywhere = []
    for flaw in dict.fromkeys(flaw for each in flawed.values() for flaw in each):
        where = [str(at) for at in flawed if flaw in flawed[at]]
        if len(where) < len(flawed):
            found.append(_about([flaw], Finding(flaw.kind, "problem", f"At {listed(where)}:")))
        else:
            everywhere.append(flaw)
    if everywhere:
        found.append(_about(everywhere, Finding("remaining", "problem", "At every value:")))
    for figure in study.outcomes[0].profile:
        if figure in real and not figure.subject:
            line = {
                at: each.profile[figure] for at, each in outcomes.items() if figure in each.profile
            }
            ends = sorted(pick(line, key=lambda at: line[at].value) for pick in (min, max))
            if _matters(*(line[at] for at in ends)):
                start, end = (f"{with_span(line[at])} at {at}" for at in ends)
                text = f"{figure.label}: from {start} to {end}."
                found.append(Finding(figure.measure, "note", text))
    return found


def _is_in(subject: str, outcome: Outcome) -> bool:
    definition = outcome.version.definition
    card = definition.card.get(subject)
    return card.copies > 0 if card else subject in definition.play


def _verdict(study: Study, differs: bool, mended: int, brought: int) -> Finding:
    if mended or brought:
        word = "Mixed" if mended and brought else "Better" if mended else "Worse"
        does = [f"mends {counted(mended, 'problem')}"] * bool(mended)
        does += [f"brings {counted(brought, 'new problem')}"] * bool(brought)
        text = f"{word}: the change {listed(does)}."
        return Finding(
            word.lower(), "problem" if word == "Worse" else "note" if brought else "good", text
        )
    if differs:
        text = "Different, but by the lab's checks neither better nor worse. See what you prefer."
        return Finding("different", "note", text)
    text = (
        f"No difference shows in {counted(study.games, 'game')} of each version. "
        "More games could reveal a small one."
    )
    return Finding("no_difference", "note", text)


def _about(some: list[Flaw], opening: Finding) -> Finding:
    subjects = tuple(dict.fromkeys(flaw.figure.subject for flaw in some if flaw.figure.subject))
    text = f"{opening.text} {some_of([str(flaw) for flaw in some])}."
    return Finding(opening.kind, opening.tone, text, subjects)


def _explains(finding: Finding, some: list[Flaw]) -> bool:
    return finding.tone == "problem" and any(
        flaw.kind == finding.kind and flaw.figure.subject in ("", *finding.subjects)
        for flaw in some
    )


def _matters(before: Estimate, after: Estimate) -> bool:
    """Many games prove changes too small to be worth a sentence. The tables have them."""
    size = before.value if before.scale is Scale.AMOUNT else 1
    return abs(after.value - before.value) >= _NOTICEABLE * size


def _moves(old: Outcome, new: Outcome, real: set[Figure]) -> Iterator[Finding]:
    def from_to(figure: Figure) -> str:
        return f"from {value(old.profile[figure])} to {value(new.profile[figure])}"

    real = {figure for figure in real if _matters(old.profile[figure], new.profile[figure])}
    for figure, gap in new.differences.items():
        if figure in real and not figure.subject:
            text = f"{figure.label}: {from_to(figure)}, a change of {with_span(gap)}."
            yield Finding(figure.measure, "note", text)
    for measure in _CARD_MEASURES:
        figures = [
            figure for figure in new.differences if figure in real and figure.measure == measure
        ]
        figures.sort(key=lambda figure: -abs(new.differences[figure].value))
        if largest := figures[:_EXAMPLES]:
            told = "; ".join(f"{figure.subject} {from_to(figure)}" for figure in largest)
            more = f" ({len(figures) - len(largest)} more moved less)" if figures != largest else ""
            subjects = tuple(figure.subject for figure in figures)
            yield Finding(measure, "note", f"{MEASURES[measure].label}: {told}{more}.", subjects)
