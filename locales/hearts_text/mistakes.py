"""Each kind of mistake as a habit: its name, and how to break it."""

from typing import NamedTuple

from hearts_engine.advice import MistakeKind
from hearts_locales import Message


class Habit(NamedTuple):
    title: Message
    tip: Message


HABITS = {
    MistakeKind.WEAK_PASS: Habit(
        Message("Passing the wrong cards"),
        Message("Pass the high cards that you have no low ones to go with, and keep your low cards."),
    ),
    MistakeKind.KEPT_HIGH_SPADE: Habit(
        Message("Keeping the ace or king of spades"),
        Message("They can win you the queen, so get rid of them at the first safe chance."),
    ),
    MistakeKind.SPENT_LOW_SPADE: Habit(
        Message("Giving up low spades"),
        Message("Until the queen of spades is played, low spades are what keeps her from you."),
    ),
    MistakeKind.RISKED_QUEEN: Habit(
        Message("Risking the queen of spades"),
        Message("Before you play a card that could win, ask whether the queen could be in the trick."),
    ),
    MistakeKind.KEPT_QUEEN: Habit(
        Message("Keeping the queen of spades too long"),
        Message("Give her away when you can, unless you have plenty of low spades to play instead."),
    ),
    MistakeKind.TOOK_POINTS: Habit(
        Message("Winning tricks with points"),
        Message("When a trick has points, or a later player may add some, play a card that loses it."),
    ),
    MistakeKind.TOOK_LEAD: Habit(
        Message("Winning a trick with no way out"),
        Message("The winner starts the next trick, so first check that you have a card to lose it with."),
    ),
    MistakeKind.RISKY_LEAD: Habit(
        Message("Starting a trick with the wrong card"),
        Message("Start with a card that someone must beat, in a suit that the others still hold."),
    ),
    MistakeKind.KEPT_HIGH_CARD: Habit(
        Message("Keeping high cards too long"),
        Message("Use up high cards while it is safe, or they win the last tricks, which hold the points."),
    ),
    MistakeKind.SPENT_LOW_CARD: Habit(
        Message("Wasting low cards"),
        Message("Play the highest card that is safe, and save the low ones for tricks that you must lose."),
    ),
    MistakeKind.MISSED_VOID: Habit(
        Message("Not running out of a suit"),
        Message(
            "Use up a short suit: once it is gone, you can get rid of a risky card whenever it is played."
        ),
    ),
    MistakeKind.MISSED_MOON: Habit(
        Message("Hurting your chance of a moon"),
        Message("With high cards and every point so far, look for the surest way to take all the rest."),
    ),
    MistakeKind.ALLOWED_MOON: Habit(
        Message("Letting someone shoot the moon"),
        Message("When one player has every point so far, take a point yourself or give one to someone else."),
    ),
    MistakeKind.MISSED_JACK: Habit(
        Message("Missing the jack of diamonds"),
        Message(
            "It takes 10 points off, so keep the diamonds that can win it, and play it when it will win."
        ),
    ),
    MistakeKind.IGNORED_TOTALS: Habit(
        Message("Forgetting the totals"),
        Message("Late in a game, look at who gets the points: end it only when your total is the lowest."),
    ),
    MistakeKind.OTHER: Habit(
        Message("Other mistakes"),
        Message("No one rule covers these, so try the position again and compare the two moves."),
    ),
}


def habit(kind: str) -> Habit:
    """A kind from a newer release reads as the catch-all."""
    return HABITS[MistakeKind(kind) if kind in HABITS else MistakeKind.OTHER]
