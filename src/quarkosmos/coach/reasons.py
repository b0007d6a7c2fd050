"""Why a plan is good, in facts that a player could count for themselves.

The search chooses the move and has no reasons. These are the facts that bear most on its choice.
"""

from collections import Counter
from collections.abc import Sequence

from quarkosmos.coach.plans import Plan
from quarkosmos.coach.prospects import Prospect
from quarkosmos.definition import Play
from quarkosmos.engine import Goal, Move, View
from quarkosmos.english import counted, listed
from quarkosmos.words import phrases

_NAMED = 2  # with more plays than this in reach, none is named


def reason(plan: Plan, names: Sequence[str]) -> str:
    view, move = plan.steps[-1]
    hand = Prospect.of(view)
    match move.verb:
        case "play" if move.points:
            return _for_scoring(hand, move, plan)
        case "play":
            return _for_effects(hand, move, plan.imagined, names)
        case "keep" | "take" if move.name:
            return _for_gaining(hand, move.name)
        case "take":
            return _outs(hand)
    return _for_keeping(plan, hand.minus(move.name) if move.name else hand)


def left_by(view: View, discard: Move) -> str:
    """What the hand is good for without the card."""
    return _outlook(Prospect.of(view).minus(discard.name or ""))


def _for_scoring(hand: Prospect, move: Move, plan: Plan) -> str:
    view, scored = hand.known, f"it scores {counted(move.points, 'point')}"
    if plan.wins:
        return f"{scored} and wins the game"
    total = view.scores[view.turn] + move.points
    scored += f", which takes you to {total:,}"
    scored += f" of {view.game.target:,}" if view.game.target else ""
    if _play(view, move).effects:
        return f"{scored}, and {_effects(_play(view, move))}"
    left = hand.after_paying(move, plan.imagined)
    if left.best and plan.imagined.actor is not None:
        return f"{scored}, and leaves you the cards for {_worth(left.best)}"
    if move.points < max(other.points for other in view.legal_moves()) and left.outs:
        return f"{scored}, and then {_outs(left)}"
    return scored


def _for_effects(hand: Prospect, move: Move, then: View, names: Sequence[str]) -> str:
    view, play = hand.known, _play(hand.known, move)
    if move.target is not None:
        score = view.scores[move.target]
        leads = score == max(view.scores) and view.scores.count(score) == 1
        name, held = names[move.target], counted(view.hand_sizes[move.target], "card")
        who = f"who {'leads with' if leads else 'has'} {_score(view, score)} and holds {held}"
        before, _, after = _effects(play).partition("an opponent")
        return f"{before}{name}, {who}{',' * after.startswith(' ')}{after}"
    left = hand.after_paying(move, then)
    if not play.effects:
        return _outlook(left)
    if play.empties_hand:
        return f"{_effects(play)}; with this hand, {_outs(left)}"
    return f"{_effects(play)}, and {_outs(left)}"


def _for_gaining(hand: Prospect, card: str) -> str:
    if gain := hand.gain_from(card):
        return f"it lets you make {_worth(gain)}"
    fuller = hand.plus(card)
    if fuller.out_count > hand.out_count:
        return f"with it, {_outs(fuller)}, up from {counted(hand.out_count, 'card')}"
    play = hand.known.game.definition.play.get(card)
    if play and play.effects:
        return f"when you play it, {_effects(play)}"
    before = {goal.name: goal.missing for goal in hand.goals}
    for goal in fuller.goals:
        if goal.possible and goal.missing < before.get(goal.name, goal.missing + 1):
            if goal.best:
                return f"it also lets you make {_worth(goal.best)}"
            if goal.lacking:
                return f"with it, {goal.name} needs only {_needs(goal)}"
    return f"with it, {_outlook(fuller)}"


def _for_keeping(plan: Plan, kept: Prospect) -> str:
    """For a plan of nothing but passes and discards."""
    if kept.best and plan.held_back and kept.outs:
        return _outs(kept)
    discards = [(view, move.name) for view, move in plan.steps if move.name]
    ready = Prospect.of(plan.steps[0][0]).best
    if ready and not kept.best and not plan.held_back:
        return f"that gives up {ready.name}, but with the rest, {_outlook(kept)}"
    if len(discards) == 1 and not plan.held_back:
        view, card = discards[0]
        for goal in view.goals():
            if goal.name == card and not goal.possible:
                return f"it can no longer be made; with the rest, {_outlook(kept)}"
            if goal.name == card and goal.missing:
                return f"it still needs {_needs(goal)}; with the rest, {_outlook(kept)}"
    return f"with the rest, {_outlook(kept)}" if discards else _outlook(kept)


def _outlook(hand: Prospect) -> str:
    """The nearest thing that the hand has to a score."""
    if hand.best:
        return f"you still hold the cards for {_worth(hand.best)}"
    for depth, card in enumerate(hand.known.deck_top, start=1):
        if card and (gain := hand.gain_from(card)):
            return f"card {depth} of the deck, {card}, would let you make {_worth(gain)}"
    near = (goal for goal in hand.goals if goal.possible and goal.missing and goal.helpers)
    if not hand.outs and (goal := next(near, None)):
        return f"you are nearest to {goal.name}, which needs {_needs(goal)}"
    return _outs(hand)


def _outs(hand: Prospect) -> str:
    unseen = hand.known.unseen
    if not unseen:
        return "you have seen every card"
    plays = Counter[str]()
    for card, move in hand.outs.items():
        plays[move.name or ""] += unseen[card]
    if hand.best:
        gain = f"score more than {counted(hand.points, 'point')}"
    elif 0 < len(plays) <= _NAMED:
        gain = f"make {listed((name for name, _ in plays.most_common()), 'or')}"
    else:
        gain = "score"
    among = f"{hand.out_count or 'none'} of the {counted(unseen.total(), 'card')} you haven't seen"
    return f"{among} would let you {gain}"


def _play(view: View, move: Move) -> Play:
    return view.game.definition.play[move.name or ""]


def _effects(play: Play) -> str:
    text = ", then ".join(map(phrases.step, play.effects))
    return text if text.startswith(("everyone", "an opponent")) else f"you {text}"


def _needs(goal: Goal) -> str:
    return listed(map(str, goal.lacking))


def _worth(move: Move) -> str:
    return f"{move.name} ({counted(move.points, 'point')})"


def _score(view: View, score: int) -> str:
    target = view.game.target
    return f"{score:,} of {counted(target, 'point')}" if target else counted(score, "point")
