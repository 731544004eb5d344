"""Reasons for shooting the moon, and for stopping another seat's."""

from collections.abc import Callable, Iterator
from typing import Protocol, TypeAlias

from hearts_ai.ranks import highest, lowest
from hearts_ai.reasons.play import Play
from hearts_ai.reasons.standings import Standings
from hearts_engine.advice import Reason
from hearts_engine.play.board import Board
from hearts_engine.play.cards import HEARTS, NO_CARDS, QUEEN_OF_SPADES, Card
from hearts_engine.play.rules import Moon, Rules
from hearts_engine.play.seat_view import PassView, PlayView, SeatView
from hearts_engine.play.seats import Seat


class Chances(Protocol):
    @property
    def own_moon(self) -> float: ...
    @property
    def other_moon(self) -> float: ...


Forecaster: TypeAlias = Callable[[tuple[Card, ...]], Chances]
"""How often each side shoots the moon after a move."""

IN_REACH = 0.25
"""A moon that comes off this often is what the move is for."""
_TELLING = 0.08
"""A change in a moon's chances that is more than noise."""
AS_GOOD_AS_DONE = 0.95
_STOPPER = 0.6
"""A card that beats this share of its suit may take a trick from a shooter."""
_ALSO_ABOUT_A_MOON = {
    *("PASS_FOR_MOON", "PASS_KEEP_STOPPER", "PLAY_MIDDLE"),
    *("STOP_MOON", "SPLIT_POINTS", "STARVE_MOON", "KEEP_STOPPER"),
}


def as_scored(reason: Reason, rules: Rules) -> Reason:
    """Where a moon may subtract, a reason that says what it is worth has that as its number."""
    if rules.moon is Moon.ADDS or not (reason.code.startswith("MOON_") or reason.code in _ALSO_ABOUT_A_MOON):
        return reason
    return reason._replace(number=rules.scoring.moon_points - rules.scoring.shooter_points)


def is_in_reach(cards: tuple[Card, ...], forecast_after: Forecaster | None) -> bool:
    return forecast_after is not None and forecast_after(cards).own_moon >= IN_REACH


def beats_own_moon(view: SeatView) -> Seat | None:
    """The other seat that would win the game if this one shot the moon. No advice speaks for such a moon."""
    if view.totals is None:
        return None
    if isinstance(view, PassView):
        board = Board.opened_by(view.seat, view.rules)
        view = PlayView(
            view.seat, board, view.direction, view.hand, NO_CARDS, NO_CARDS, view.totals, view.deals_played
        )
    return Standings(Play(view, lowest(view.hand))).beats_own_moon


def shooting(play: Play, forecast_after: Forecaster | None) -> Iterator[Reason]:
    card = play.card
    if beats_own_moon(play.view) is not None:
        return
    if play.shoots_the_moon(card):
        yield Reason("MOON_CERTAIN")
    if not play.can_shoot or not is_in_reach((card,), forecast_after):
        return
    if not play.trick.cards:
        if not play.outstanding.above(card):
            yield Reason("MOON_LEAD_WINNER", card=card)
        elif card in play.penalty_cards:
            yield Reason("MOON_GAMBLE", card=card)
        else:
            yield Reason("MOON_LOSE_EARLY", suit=card.suit)
    elif play.tops_the_trick(card):
        if (
            card in play.penalty_cards
            or play.is_highest
            or not all(map(play.tops_the_trick, play.alternatives))
        ):
            yield Reason("MOON_TAKE")
        else:
            yield Reason("MOON_KEEP_WINNERS")
    elif not play.trick_has_penalties and any(
        other in play.penalty_cards or play.height(other) > play.height(card) for other in play.alternatives
    ):
        yield Reason("MOON_KEEP_WINNERS")


def just_in_case(play: Play, forecast_after: Forecaster | None) -> Iterator[Reason]:
    """Moons too far off to speak of while the card has a plainer reason."""
    card = play.card
    if (
        forecast_after is not None
        and play.can_shoot
        and beats_own_moon(play.view) is None
        and (own := forecast_after((card,)).own_moon) >= _TELLING
    ):
        extremes = (lowest(play.alternatives), highest(play.alternatives))
        if any(own - forecast_after((other,)).own_moon >= _TELLING for other in extremes):
            yield Reason("MOON_OUTSIDE_CHANCE")
    if forecast_after is not None and play.sole_taker is not None and not play.can_shoot:
        choices = (card, lowest(play.alternatives), highest(play.alternatives))
        if all(forecast_after((choice,)).other_moon >= AS_GOOD_AS_DONE for choice in choices):
            yield Reason("MOON_UNSTOPPABLE", seat=play.sole_taker)
    another_may_shoot = not play.takers or (play.sole_taker is not None and not play.can_shoot)
    higher = play.alternatives.without(QUEEN_OF_SPADES).above(card)
    if another_may_shoot and higher and not play.is_lowest and play.height(max(higher)) >= _STOPPER:
        yield Reason("PLAY_MIDDLE", suit=card.suit, card=max(higher))


def keeping_a_stopper(play: Play) -> Iterator[Reason]:
    """Against a moon of which there may be no sign yet."""
    if play.tops_the_trick(play.card) or len(play.takers) > 1 or play.sole_taker == play.view.seat:
        return
    winners = [card for card in play.alternatives.without(QUEEN_OF_SPADES) if play.out(card.suit)]
    stopper = max(winners, key=play.height, default=play.card)
    if play.height(stopper) >= _STOPPER and play.height(stopper) > play.height(play.card):
        yield Reason("KEEP_HIGH_IN_CASE", card=stopper)


def stopping(play: Play, forecast_after: Forecaster | None) -> Iterator[Reason]:
    shooter, card = play.sole_taker, play.card
    if shooter is None or shooter == play.view.seat:
        return
    for reason, alternative in _defences(play, shooter):
        if forecast_after is None:
            is_needed = play.sole_taker_looks_like_a_shooter
        else:
            danger = forecast_after((alternative,)).other_moon
            gain = danger - forecast_after((card,)).other_moon
            is_needed = gain >= _TELLING or (danger >= IN_REACH and gain > 0)
        if is_needed:
            yield reason


def _defences(play: Play, shooter: Seat) -> Iterator[tuple[Reason, Card]]:
    """What the card does against a moon, each with a card that would not do it."""
    card, shooter_may_win = play.card, play.may_win(shooter)
    goes_for_the_trick = play.tops_the_trick(card) and (play.trick.cards or not shooter_may_win)
    lesser = play.alternatives - play.alternatives.above(card)
    if play.trick_has_penalties and goes_for_the_trick and lesser:
        yield Reason("STOP_MOON", seat=shooter), lowest(lesser)
    if not play.trick.cards:
        gifts = [
            other for other in play.alternatives & play.penalty_cards if play.may_hold[shooter].above(other)
        ]
        if gifts and card not in play.penalty_cards:
            yield Reason("STARVE_MOON", seat=shooter), gifts[0]
        return
    if (
        card in play.penalty_cards
        and not shooter_may_win
        and not play.tops_the_trick(card)
        and (blanks := play.alternatives - play.penalty_cards)
    ):
        yield Reason("SPLIT_POINTS", seat=shooter), highest(blanks)
    if hearts := play.alternatives & HEARTS:
        stopper = highest(play.hand & HEARTS)
        if stopper in hearts and play.height(stopper) >= _STOPPER:
            yield Reason("KEEP_STOPPER", seat=shooter, card=stopper), stopper
    if (
        card not in play.penalty_cards
        and shooter_may_win
        and (points := play.alternatives & play.penalty_cards)
    ):
        yield Reason("STARVE_MOON", seat=shooter), highest(points)
    side_cards = [other for other in play.alternatives - play.penalty_cards if play.out(other.suit)]
    if side_cards and not play.tops_the_trick(card):
        stopper = max(side_cards, key=lambda other: (play.height(other), other.rank))
        if play.height(stopper) >= _STOPPER and play.height(stopper) > play.height(card):
            yield Reason("KEEP_STOPPER", seat=shooter, card=stopper), stopper
