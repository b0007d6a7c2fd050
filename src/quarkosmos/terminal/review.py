"""A review as a page: a chart of the chances, the costliest decisions, and the luck."""

from collections.abc import Iterator, Sequence

from rich.padding import Padding
from rich.progress import Progress
from rich.table import Column, Table
from rich.text import Text

from quarkosmos.coach import Review, review
from quarkosmos.coach.reviews import Mistake
from quarkosmos.definition import Definition
from quarkosmos.english import counted, fold, unknown
from quarkosmos.errors import QuarkosmosError
from quarkosmos.records import Match, Seat
from quarkosmos.terminal.prompts import index_of
from quarkosmos.terminal.screen import Palette, console

_BLOCKS = " ▁▂▃▄▅▆▇█"
_HEIGHT = 8  # lines
_WIDTH = 72  # columns, at most
_AXIS = {_HEIGHT: "100% ┐", _HEIGHT // 2: " 50% ┐", 1: "  0% ┘"}
_MARGIN = " " * 6


def seat_of(seats: Sequence[Seat], who: str | None) -> int:
    if who is None:
        return next((number for number, seat in enumerate(seats) if not seat.bot), 0)
    if (number := index_of(who.strip(), len(seats))) is not None:
        return number
    named = [number for number, seat in enumerate(seats) if fold(seat.name) == fold(who)]
    if len(named) != 1:
        problem = "Several players have that name." if named else None
        problem = problem or unknown("player", who, (seat.name for seat in seats))
        raise QuarkosmosError(f"{problem} A seat's number, 1 to {len(seats)}, will also do.")
    return named[0]


def review_with_progress(match: Match, seat: int) -> Review:
    errors = console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=None)
        return review(match, seat, lambda done, of: bar.update(task, completed=done, total=of))


def show_review(result: Review, definition: Definition) -> None:
    out, palette = console(), Palette(definition)
    scores = zip(result.names, result.chances[-1].scores, strict=True)
    out.print(f"{result.name}: the review for {result.names[result.seat]}", style="bold")
    out.print(result.outcome, f"({', '.join(f'{name} {score:,}' for name, score in scores)})")

    out.print("\nYour chance of winning, from what you knew", style="bold")
    for line in _chart(result, min(_WIDTH, max(10, out.width - len(_MARGIN)))):
        out.print(line, no_wrap=True, crop=True)

    out.print("\nThe decisions that cost most", style="bold")
    for rank, mistake in enumerate(result.mistakes, start=1):
        out.print(f"{rank}. Round {mistake.round}. {mistake.cost_text}")
        out.print(Padding(_details(mistake, palette), (0, 0, 0, 3), expand=False))
    if not result.mistakes:
        out.print(f"Of your {counted(result.decisions, 'decision')}, none was clearly a mistake.")

    out.print("\nLuck and skill", style="bold")
    ledger = Table.grid("", Column(justify="right"), padding=(0, 2))
    for entry in result.ledger.lines:
        ledger.add_row(entry.label, entry.figure)
    out.print(ledger)
    out.print(result.ledger.verdict)


def _details(mistake: Mistake, palette: Palette) -> Table:
    table = Table.grid(Column(style="dim", no_wrap=True), "", padding=(0, 2))
    table.add_row("You held", palette.cards(mistake.hand) or "no cards")
    table.add_row("You chose", mistake.played_text)
    table.add_row("Better", Text(mistake.better_text, "green"))
    return table


def _chart(result: Review, room: int) -> Iterator[Text]:
    """Columns of blocks, with each mistake's rank under its turn."""
    moments = result.chances
    width = len(moments) * min(6, room // len(moments)) or room
    columns = [moments[(2 * x + 1) * len(moments) // (2 * width)] for x in range(width)]
    columns[-1] = moments[-1]
    for level in range(_HEIGHT, 0, -1):
        line = Text.assemble((_AXIS.get(level, "     │"), "dim"))
        for moment in columns:
            eighths = round(8 * (moment.chance * _HEIGHT - level + 1))
            colour = "green" if moment.chance >= result.ledger.start else "yellow"
            line.append(_BLOCKS[min(max(eighths, 0), 8)], colour)
        yield line

    marks = [" "] * (width + len(result.mistakes))
    for rank, mistake in enumerate(result.mistakes, start=1):
        turn = max((each.moves for each in columns if each.moves < mistake.number), default=0)
        under = next(x for x, each in enumerate(columns) if each.moves >= turn)
        marks[marks.index(" ", under)] = str(rank)
    if result.mistakes:
        yield Text(_MARGIN + "".join(marks).rstrip(), "bold")
    first, last = (f"round {moment.round}" for moment in (moments[0], moments[-1]))
    yield Text(_MARGIN + first + f" {last}".rjust(width - len(first)) * (first != last), "dim")
