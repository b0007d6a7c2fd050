"""What the lab found, and what `tune` came to."""

from collections.abc import Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from quarkosmos.definition import Definition
from quarkosmos.english import counted, listed
from quarkosmos.lab.aims import Aim
from quarkosmos.lab.measures import Profile
from quarkosmos.lab.reports.report import Report
from quarkosmos.lab.study import Setup
from quarkosmos.lab.tuning import Tuning
from quarkosmos.lab.wording import title_of, with_span
from quarkosmos.terminal.commands import as_game, command
from quarkosmos.terminal.screen import console

_WIDTH = 100
_STYLES = {"problem": "bold red", "good": "green", "missed": "bold red", "met": "green"}


def show_report(report: Report) -> None:
    out = _console()
    out.print(report.title, style="bold")
    out.print(report.method, end="\n\n", style="dim")
    table = Table.grid(padding=(0, 2))
    if report.edits:
        table.add_row("Edits", "\n".join(report.edits))
    for finding in report.findings:
        table.add_row(Text(finding.tone.capitalize(), _STYLES.get(finding.tone, "")), finding.text)
    out.print(table, "")


def show_saved(files: Sequence[Path]) -> None:
    hint = "For charts and all figures, add -o FILE.html."
    console().print(f"Wrote {listed(map(str, files))}." if files else hint, soft_wrap=True)


def show_tuning(definition: Definition, tuning: Tuning) -> None:
    out, fresh = _console(), tuning.confirmation
    out.print(f"{title_of(definition)}, after {counted(tuning.trials, 'trial')}\n", style="bold")
    for dial, number in tuning.changes.items():
        before, after = (dial.written(definition, n) for n in (dial.reading(definition), number))
        out.print(f"  {dial}: {before} → {after}")
    if not tuning.changes:
        out.print("  No change was needed, or none helped.")
    table = Table("Aim", "Before", "After", "", box=box.SIMPLE_HEAD, show_edge=False)
    verdicts = [aim.verdict(tuning.after) if fresh else "unconfirmed" for aim in tuning.aims]
    for aim, verdict in zip(tuning.aims, verdicts, strict=True):
        figures = (_worst(aim, profile) for profile in (tuning.before, tuning.after))
        table.add_row(aim.text, *figures, Text(verdict, _STYLES.get(verdict, "")))
    out.print("", table, "")
    if not fresh:
        out.print("The search was stopped, so nothing is confirmed and no folder is written.")
        return
    out.print(f"These figures are from {fresh.games:,} fresh games, with seed {fresh.setup.seed}.")
    if "missed" in verdicts:
        out.print("For an aim that is missed, let it --vary other numbers, or allow more --trials.")
    if "too close to call" in verdicts:
        out.print("More --games would settle a close call.")


def show_tuned_folder(definition: Definition, folder: Path, players: int) -> None:
    words = ["balance", as_game(folder)]
    words += [word for rule in definition.house_rules for word in ("--house-rule", rule)]
    words += ["--players", str(players)] * (players != Setup.players)
    console().print(f"Wrote {folder}. Next: {command(*words)}", soft_wrap=True)


def _console() -> Console:
    out = console()
    out.width = min(out.width, _WIDTH)
    return out


def _worst(aim: Aim, profile: Profile) -> str:
    if not (worst := aim.worst(profile)):
        return "too few games"
    figure, estimate = worst
    return f"{figure.subject}\n{with_span(estimate)}".strip()
