"""A table as one seat may see it. All that it says of the cards comes from that seat's View."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from quarkosmos.server.guides import guide_for
from quarkosmos.server.playing import Status, replayed
from quarkosmos.server.refusals import Missing
from quarkosmos.server.showing.advice import Advice, advise
from quarkosmos.server.showing.choices import Decision, decide
from quarkosmos.server.showing.steps import Step, is_worth_showing, scores_by_round, steps_of
from quarkosmos.server.table import Table
from quarkosmos.words.log import Narrator

_LOG_MOVES = 300  # retold to a page that has just connected


@dataclass
class Sitter:
    name: str | None
    bot: str | None
    stand_in: bool
    present: bool


@dataclass
class Outcome:
    text: str
    scores_by_round: list[list[int]]
    stops: list[int]  # the numbers of moves at which a replay stops
    rematch: str | None


@dataclass
class Teaching:
    number: int
    of: int
    text: str


@dataclass
class Snapshot:
    version: int
    view: dict[str, Any]
    moves: list[str]
    winners: list[int]
    id: str
    edition: str
    room: str | None
    status: Status
    seats: list[Sitter]
    seconds_left: float | None
    is_last_round: bool
    can_undo: bool
    is_guided: bool
    has_hints: bool
    advice: Advice | None = None
    decision: Decision | None = None
    lesson: Teaching | None = None
    outcome: Outcome | None = None
    steps: list[Step] = field(default_factory=list)  # in a push: the moves since the last one
    is_news: bool = False  # False if the steps are the log so far, rather than more of it
    held: Sequence[int | None] = ()  # in a push: the seat of each token that was sent


@dataclass
class Frame:
    """A moment of a finished game."""

    view: dict[str, Any]
    advice: Advice
    steps: list[Step]


class Onlooker:
    """Follows a table from one seat, and remembers what it has told."""

    def __init__(self, table: Table, seat: int | None, held: Sequence[int | None] = ()) -> None:
        self._table, self._seat, self._held = table, seat, held
        self._told: int | None = None
        self._last_told: object = None

    def snapshot(self) -> Snapshot:
        table, record, status = self._table, self._table.record, self._table.status
        view = table.match.state.view(self._seat)
        snapshot = Snapshot(
            version=table.version,
            view=view.to_dict(),
            moves=list(map(str, view.legal_moves())) if status == "playing" else [],
            winners=table.winners if status == "over" else [],
            id=table.id,
            edition=record.edition,
            room=record.room,
            status=status,
            seats=sitters(table),
            seconds_left=table.seconds_left,
            is_last_round=record.last_round is not None,
            can_undo=self._seat is not None and table.can_undo,
            is_guided=record.options.guided,
            has_hints=record.options.hints,
            held=self._held,
        )
        if status == "over":
            snapshot.outcome = self._outcome()
        elif status == "playing" and self._seat is not None:
            goals = view.goals()
            snapshot.advice = advise(view.game.definition, view.hand, goals)
            if snapshot.moves:
                snapshot.decision = decide(view, goals)
                if record.options.guided:
                    snapshot.lesson = self._teach(snapshot.decision)
        return snapshot

    def push(self) -> Snapshot:
        """A snapshot with the steps since the last push, or afresh after a move is taken back."""
        snapshot, moves, told = self.snapshot(), self._table.match.moves, self._told
        first = max(0, len(moves) - _LOG_MOVES)
        if told is not None and told >= first and moves[told - 1 : told] == self._last_told:
            snapshot.is_news, first = True, told
        snapshot.steps = list(steps_of(self._table.match, self._table.names, self._seat, first))
        self._told, self._last_told = len(moves), moves[-1:]
        return snapshot

    def _teach(self, decision: Decision) -> Teaching | None:
        """Narrows the choices to the lesson's, unless the game has left the guide's path."""
        guide = guide_for(self._table.edition.game.definition)
        done = guide.lessons_done(self._table.match)
        for lesson in guide.lessons[done : done + 1]:
            wanted = (lesson.move, *lesson.on_the_way)
            if choices := [choice for choice in decision.choices if choice.moves[-1] in wanted]:
                decision.choices = choices
                return Teaching(done + 1, len(guide.lessons), lesson.text)
        return None

    def _outcome(self) -> Outcome:
        table, match = self._table, self._table.match
        narrator = Narrator(table.names, self._seat)
        text = narrator.outcome(
            match.state.ending or "last_round", match.state.scores, table.winners
        )
        stops = [n for n, played in enumerate(match.moves, start=1) if is_worth_showing(played)]
        return Outcome(text, scores_by_round(match), [0, *stops], table.record.rematch)


def sitters(table: Table) -> list[Sitter]:
    return [
        Sitter(chair.name, chair.bot, chair.stand_in, table.present[seat] > 0)
        for seat, chair in enumerate(table.record.chairs)
    ]


def frame(table: Table, number: int, seat: int) -> Frame:
    """The game after so many moves, from any seat."""
    table.check_over()
    moves = [played.move for played in table.match.moves]
    if number > len(moves):
        raise Missing(f"This game had {len(moves)} moves.")
    match = replayed(table.edition.game, table.record.deal, moves[:number])
    view = match.state.view(seat)
    steps = list(steps_of(match, table.names, seat, max(0, number - _LOG_MOVES)))
    return Frame(view.to_dict(), advise(view.game.definition, view.hand, view.goals()), steps)
