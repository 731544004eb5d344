"""Reasons for shooting the moon, and for stopping another seat's."""

from collections.abc import Callable, Iterator
from typing import Protocol, TypeAlias

from hearts_ai.ranks import highest, lowest
from hearts_ai.reasons.play import Play
from hearts_engine.advice import Reason
from hearts_engine.play.cards import HEARTS, PENALTY_CARDS, QUEEN_OF_SPADES, Card
from hearts_engine.play.seats import Seat


class Chances(Protocol):
    @property
    def own_moon(self) -> float: ...
    @property
    def other_moon(self) -> float: ...


Foresight: TypeAlias = Callable[[tuple[Card, ...]], Chances]
"""How often each side shoots the moon after a move."""

_IN_REACH = 0.25
"""A moon that comes off this often is what the move is for."""
_TELLING = 0.08
"""A change in a moon's chances that is more than noise."""
_AS_GOOD_AS_DONE = 0.95
_STOPPER = 0.6
"""A card that beats this share of its suit may take a trick from a shooter."""


def is_in_reach(cards: tuple[Card, ...], foresee: Foresight | None) -> bool:
    return foresee is not None and foresee(cards).own_moon >= _IN_REACH


def shooting(play: Play, foresee: Foresight | None) -> Iterator[Reason]:
    card, taken = play.card, play.view.board.taken
    if play.shoots_the_moon(card):
        yield Reason("MOON_CERTAIN")
    if sum(taken) != taken[play.view.seat] or not is_in_reach((card,), foresee):
        return
    if not play.trick.cards:
        if not play.outstanding.above(card):
            yield Reason("MOON_LEAD_WINNER", card=card)
        elif card.points:
            yield Reason("MOON_GAMBLE", card=card)
        else:
            yield Reason("MOON_LOSE_EARLY", suit=card.suit)
    elif play.tops_the_trick(card):
        if card.points or play.is_highest or not all(map(play.tops_the_trick, play.rivals)):
            yield Reason("MOON_TAKE")
        else:
            yield Reason("MOON_KEEP_WINNERS")
    elif not play.trick_after(card).points and any(
        rival.points or play.height(rival) > play.height(card) for rival in play.rivals
    ):
        yield Reason("MOON_KEEP_WINNERS")


def just_in_case(play: Play, foresee: Foresight | None) -> Iterator[Reason]:
    """Moons too far off to speak of while the card has a plainer reason."""
    card, taken = play.card, play.view.board.taken
    has_every_point = sum(taken) == taken[play.view.seat]
    if foresee is not None and has_every_point and (own := foresee((card,)).own_moon) >= _TELLING:
        extremes = (lowest(play.rivals), highest(play.rivals))
        if any(own - foresee((other,)).own_moon >= _TELLING for other in extremes):
            yield Reason("MOON_OUTSIDE_CHANCE")
    if foresee is not None and play.sole_taker is not None and not has_every_point:
        choices = (card, lowest(play.rivals), highest(play.rivals))
        if all(foresee((choice,)).other_moon >= _AS_GOOD_AS_DONE for choice in choices):
            yield Reason("MOON_UNSTOPPABLE", seat=play.sole_taker)
    another_may_shoot = not sum(taken) or (play.sole_taker is not None and not has_every_point)
    higher = play.rivals.without(QUEEN_OF_SPADES).above(card)
    if another_may_shoot and higher and not play.is_lowest and play.height(max(higher)) >= _STOPPER:
        yield Reason("PLAY_MIDDLE", suit=card.suit, card=max(higher))


def stopping(play: Play, foresee: Foresight | None) -> Iterator[Reason]:
    shooter, card = play.sole_taker, play.card
    if shooter is None or shooter == play.view.seat:
        return
    for reason, alternative in _defences(play, shooter):
        if foresee is None:
            is_needed = _looks_like_a_moon(play, shooter)
        else:
            danger = foresee((alternative,)).other_moon
            gain = danger - foresee((card,)).other_moon
            is_needed = gain >= _TELLING or (danger >= _IN_REACH and gain > 0)
        if is_needed:
            yield reason


def _looks_like_a_moon(play: Play, shooter: Seat) -> bool:
    has_the_queen = play.view.board.taken[shooter] > play.hearts_taken
    return play.hearts_taken >= (2 if has_the_queen else 4)


def _defences(play: Play, shooter: Seat) -> Iterator[tuple[Reason, Card]]:
    """What the card does against a moon, each with a card that would not do it."""
    card, trick = play.card, play.trick_after(play.card)
    shooter_may_win = shooter == trick.winner or (
        shooter in play.behind and bool(play.may_hold[shooter].above(trick.best))
    )
    goes_for_the_trick = play.tops_the_trick(card) and (play.trick.cards or not shooter_may_win)
    if trick.points and goes_for_the_trick and (lesser := play.rivals - play.rivals.above(card)):
        yield Reason("STOP_MOON", seat=shooter), lowest(lesser)
    if not play.trick.cards:
        gifts = [other for other in play.rivals & PENALTY_CARDS if play.may_hold[shooter].above(other)]
        if gifts and not card.points:
            yield Reason("STARVE_MOON", seat=shooter), gifts[0]
        return
    if card.points and not shooter_may_win and (blanks := play.rivals - PENALTY_CARDS):
        yield Reason("SPLIT_POINTS", seat=shooter), highest(blanks)
    if hearts := play.rivals & HEARTS:
        stopper = highest(play.hand & HEARTS)
        if stopper in hearts and play.height(stopper) >= _STOPPER:
            yield Reason("KEEP_STOPPER", seat=shooter, card=stopper), stopper
    if not card.points and shooter_may_win and (points := play.rivals & PENALTY_CARDS):
        yield Reason("STARVE_MOON", seat=shooter), highest(points)
    side_cards = [other for other in play.rivals - PENALTY_CARDS if play.out(other.suit)]
    if side_cards and not play.tops_the_trick(card):
        stopper = max(side_cards, key=lambda other: (play.height(other), other.rank))
        if play.height(stopper) >= _STOPPER and play.height(stopper) > play.height(card):
            yield Reason("KEEP_STOPPER", seat=shooter, card=stopper), stopper
