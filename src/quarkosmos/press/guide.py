"""The teacher's guide: a lesson, fitted to the measured length of a game."""

from collections import defaultdict
from typing import Any

from quarkosmos.definition import Definition
from quarkosmos.english import counted, listed
from quarkosmos.faces import science
from quarkosmos.lab.measures import SECONDS_A_TURN
from quarkosmos.press import pace
from quarkosmos.press.art import Art
from quarkosmos.press.lesson import Lesson, lesson_for
from quarkosmos.press.pace import Length, Pace


def guide(definition: Definition) -> dict[str, Any]:
    """The data of guide.typ."""
    lesson, paces = lesson_for(definition), pace.paces(definition)
    group = paces[-1].group_for(lesson.playing_minutes)
    return lesson.model_dump() | {
        "minutes": lesson.minutes,
        "players": group.players,
        "advice": _advice(definition, lesson, paces[-1]),
        "paces": [
            {
                "rules": _label(each.definition),
                "lengths": list(map(_length, each.lengths)),
            }
            for each in paces
        ],
        "method": _method(paces),
        "notes": _notes(definition),
    }


def worksheet(definition: Definition, art: Art) -> dict[str, Any]:
    """The data of the worksheet in guide.typ. It holds no answers."""
    lesson = lesson_for(definition)
    questions = [
        {"ask": question.ask, "cards": list(map(art.face, question.cards))}
        for question in lesson.questions
    ]
    return {"title": lesson.title, "questions": questions}


def _length(length: Length) -> dict[str, Any]:
    over = "over " * length.is_cut_short
    return {
        "players": length.players,
        "turns": over + counted(length.turns, "turn"),
        "minutes": f"{over}{length.minutes:,} min",
    }


def _advice(definition: Definition, lesson: Lesson, fastest: Pace) -> list[str]:
    time, quick = lesson.playing_minutes, definition.quick_rule
    group = fastest.group_for(time)
    advice = []
    if quick and quick in fastest.definition.house_rules:
        about = definition.house_rules_offered[quick]
        printed = (
            "This kit is printed with it."
            if quick in definition.house_rules
            else "This kit is printed without it, so have each group tick it on the player aid."
        )
        advice.append(f"Use the house rule ‘{quick}’. {about} {printed}")
    overrun = "" if group.minutes <= time else ", so most games will be stopped by the clock"
    about = "over" if group.is_cut_short else "about"
    length = f"{_length(group)['turns']}, or {about} {counted(group.minutes, 'minute')}"
    return [
        *advice,
        f"Play in groups of {group.players}. An average game is {length}. "
        f"The plan allows {counted(time, 'minute')}{overrun}.",
    ]


def _label(rules: Definition) -> str:
    quick = rules.quick_rule
    if quick in rules.house_rules:
        return f"With {quick}"
    return f"Without {quick}" if quick else "These rules"


def _method(paces: list[Pace]) -> str:
    games = listed(dict.fromkeys(f"{each.games:,}" for each in paces))
    return (
        f"Turns count every player’s, and are the mean of {games} simulated games between "
        f"{pace.BOT} bots, from seed {pace.SEED}. Minutes allow {SECONDS_A_TURN} seconds a "
        "turn, which is an estimate. Beginners may need more turns than the bots."
    )


def _notes(definition: Definition) -> list[tuple[str, str]]:
    """Where a card bends the science. Cards with the same note share a line."""
    cards: dict[str, list[str]] = defaultdict(list)
    for card in definition.in_deck:
        if note := science(definition, card.name).note:
            cards[note].append(card.name)
    return [(listed(names), note) for note, names in cards.items()]
