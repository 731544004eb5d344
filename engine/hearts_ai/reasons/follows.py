"""Reasons for a card of the suit led."""

from collections.abc import Iterator

from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES, QUEEN
from hearts_ai.reasons.play import Play
from hearts_engine.advice import Reason
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, SPADES

_LOW = 0.34
"""A card that beats no more than this share of its suit cannot be called high."""


def reasons(play: Play) -> Iterator[Reason]:
    yield from _about_the_queen(play)
    yield from _going_over(play) if play.tops_the_trick(play.card) else _ducking(play)
    if play.card is not QUEEN_OF_SPADES and QUEEN_OF_SPADES in play.alternatives.above(play.trick.best):
        yield Reason("HOLD_QUEEN")


def cashing_without_the_queen(play: Play) -> Reason:
    is_gone = QUEEN_OF_SPADES in play.view.board.played
    return Reason("CASH_QUEEN_GONE" if is_gone else "CASH_WITHOUT_QUEEN", card=play.card)


def _about_the_queen(play: Play) -> Iterator[Reason]:
    card, best = play.card, play.trick.best
    if card is QUEEN_OF_SPADES and best in HIGH_SPADES:
        yield Reason("DROP_QUEEN", card=best)
    if QUEEN_OF_SPADES in play.trick.cards and card < best and play.alternatives.above(best):
        yield Reason("DUCK_QUEEN")
    if (
        card in LOW_SPADES
        and play.queen_may_fall
        and (catchers := play.alternatives.above(best) & HIGH_SPADES)
    ):
        if play.queen_holder is not None:
            yield Reason("UNDER_PASSED_QUEEN", seat=play.queen_holder)
        yield Reason("UNDER_QUEEN", card=max(catchers))
    if card in HIGH_SPADES and play.queen_is_out and not play.queen_may_fall and not play.trick_points:
        yield Reason("SHED_HIGH_SPADE", card=card)
    if play.alternatives.above(best) == play.alternatives == QUEEN:
        yield Reason("HOLD_QUEEN")


def _ducking(play: Play) -> Iterator[Reason]:
    card, best = play.card, play.trick.best
    takers = play.alternatives.above(best)
    is_highest_duck = not (play.alternatives - takers).above(card)
    if takers - QUEEN and not play.trick_is_free:
        if (seat := play.discarder(card.suit, QUEEN)) is not None:
            yield Reason("DUCK_VOID_QUEEN", seat=seat, suit=card.suit)
        if play.trick_points > 0:
            yield Reason("DUCK_POINTS")
        if (seat := play.discarder(card.suit)) is not None:
            yield Reason("DUCK_VOID", seat=seat, suit=card.suit)
        if play.queen_may_fall and card not in SPADES and not play.everyone_should_follow(card.suit):
            yield Reason("DUCK_QUEEN_RISK", suit=card.suit)
    if takers == QUEEN:
        yield Reason("HOLD_QUEEN")
    if is_highest_duck and not play.is_lowest:
        yield Reason("DUCK_HIGH", card=best)
    if takers and (not play.behind or play.trick_is_free):
        yield Reason("AVOID_LEAD")
    if takers and any(play.may_hold[seat] & play.penalty_cards - card.suit.cards for seat in play.behind):
        yield Reason("DUCK_DISCARDS", suit=card.suit)
    if takers:
        yield Reason("AVOID_LEAD")


def _going_over(play: Play) -> Iterator[Reason]:
    card, suit, points = play.card, play.card.suit, play.trick_points_after(play.card)
    if card is QUEEN_OF_SPADES:
        return
    can_duck = bool(play.alternatives.below(play.trick.best))
    if play.is_highest and not play.is_lowest:
        if play.trick_is_free:
            yield Reason("FIRST_TRICK_HIGH", suit=suit)
        if not play.behind and not points:
            yield Reason("LAST_SEAT_HIGH", suit=suit)
        if all(play.sure_winner(other) == play.view.seat for other in play.legal):
            yield Reason("FORCED_WIN", suit=suit)
        if card in HIGH_SPADES and play.keeps_the_queen and not points:
            yield Reason("OWN_QUEEN_HIGH", card=card)
        if card in LOW_SPADES and play.queen_is_out and not points:
            yield Reason("SAFE_SPADE", card=card)
        if card in HIGH_SPADES and play.queen_may_fall and play.legal & LOW_SPADES:
            return
        if not points and play.everyone_should_follow(suit) and play.height(card) > _LOW:
            yield Reason("CASH_EARLY", suit=suit, number=len(play.out(suit)))
        if not can_duck:
            yield Reason("CANNOT_DUCK_HIGH", suit=suit)
        if not points and not play.queen_may_fall:
            yield cashing_without_the_queen(play)
        if 0 < points < play.queen_points and not play.queen_may_fall:
            yield Reason("TAKE_A_FEW", card=card)
        if not points and play.nobody_has_shown_out(suit):
            yield Reason("RISK_HIGH", suit=suit, card=card)
    if not can_duck and play.is_lowest and not play.is_highest and play.may_be_beaten(card):
        yield Reason("CANNOT_DUCK_LOW", suit=suit)
    exits = [other for other in play.kept if play.is_a_sure_loser(other) and other not in HEARTS]
    if can_duck and not points and not play.behind and exits:
        yield Reason("WIN_THEN_EXIT", card=exits[0])
