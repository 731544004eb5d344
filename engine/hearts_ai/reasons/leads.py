"""Reasons for a lead."""

from collections.abc import Iterator

from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES, QUEEN
from hearts_ai.reasons.follows import cashing_without_the_queen
from hearts_ai.reasons.play import Play
from hearts_engine.advice import Reason
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Cards, Suit

_LIKELY_LOSER = 0.34
"""A card that beats no more than this share of its suit is usually beaten."""
_COULD_WIN = 0.25
"""A suit with a card lower than this is no danger to lead, whoever is void."""


def reasons(play: Play) -> Iterator[Reason]:
    if not any(play.outstanding.above(card) for card in play.hand):
        yield Reason("REST_ARE_YOURS")
    if play.card is QUEEN_OF_SPADES:
        if play.is_a_sure_loser(play.card):
            yield Reason("LEAD_QUEEN")
        elif play.outstanding & HIGH_SPADES and len(play.outstanding & LOW_SPADES) <= 2:
            yield Reason("LEAD_QUEEN_AT_HIGH_SPADE", card=min(play.outstanding & HIGH_SPADES))
        return
    if play.trick_is_free and play.is_highest:
        yield Reason("FIRST_TRICK_HIGH", suit=play.card.suit)
    yield from _smoking_out(play)
    if play.card in HEARTS and play.height(play.card) > 1 - _LIKELY_LOSER and _is_nearly_void(play):
        yield Reason("PAY_FOR_VOID", card=play.card)
    yield from _making_a_void_for_the_queen(play)
    yield from _losing_for_sure(play)
    yield from _avoiding_a_void(play, QUEEN, "AVOID_VOID_QUEEN")
    yield from _cashing(play)
    yield from _making_a_void(play)
    if play.card not in HEARTS and not _is_halfway_to_the_moon(play):
        yield from _avoiding_a_void(play, HEARTS, "AVOID_VOID_HEARTS")
    yield from _losing_if_possible(play)
    yield from _leaving_a_suit_alone(play)
    yield from _saving_a_better_card(play)


def _is_halfway_to_the_moon(play: Play) -> bool:
    seat, half = play.view.seat, play.scoring.value(play.penalty_cards) / 2
    return play.sole_taker == seat and play.view.board.taken[seat] > half


def _smoking_out(play: Play) -> Iterator[Reason]:
    if play.card in LOW_SPADES and play.queen_is_out and play.alternatives - LOW_SPADES:
        if play.queen_holder is not None:
            yield Reason("SMOKE_PASSED_QUEEN", seat=play.queen_holder)
        yield Reason("SMOKE_QUEEN")


def _making_a_void_for_the_queen(play: Play) -> Iterator[Reason]:
    suit = play.card.suit
    if play.keeps_the_queen and suit is not Suit.SPADES and _is_nearly_void(play):
        yield Reason("VOID_FOR_QUEEN", suit=suit)


def _is_nearly_void(play: Play) -> bool:
    """The suit is the shortest to be led, and the others will still have some to lead back."""
    suit, length = play.card.suit, play.length(play.card.suit)
    others = play.alternatives - suit.cards - (SPADES if play.keeps_the_queen else Cards())
    is_shortest = bool(play.alternatives - suit.cards) and all(
        play.length(card.suit) >= length for card in others
    )
    return length <= 2 and is_shortest and len(play.out(suit)) > 3 * length


def _losing_for_sure(play: Play) -> Iterator[Reason]:
    suit = play.card.suit
    if not play.is_a_sure_loser(play.card) or all(map(play.is_a_sure_loser, play.alternatives)):
        return
    if suit is Suit.HEARTS:
        yield Reason("LEAD_LOSING_HEART")
    if (seat := play.discarder(suit)) is not None:
        yield Reason("LEAD_TO_VOID", seat=seat, suit=suit)
    yield Reason("SURE_LOSER", suit=suit)


def _avoiding_a_void(play: Play, points: Cards, code: str) -> Iterator[Reason]:
    if play.discarder(play.card.suit) is not None and not play.is_a_sure_loser(play.card):
        return
    if play.card in HIGH_SPADES and play.queen_is_out:
        return
    for suit in Suit:
        leads, seat = play.alternatives & suit.cards, play.discarder(suit, points)
        if suit is play.card.suit or seat is None or not leads or not play.out(suit):
            continue
        risks_far_more = play.queen_is_out and leads <= HIGH_SPADES
        if min(map(play.height, leads)) >= _COULD_WIN and not risks_far_more:
            yield Reason(code, seat=seat, suit=suit)


def _cashing(play: Play) -> Iterator[Reason]:
    card, suit = play.card, play.card.suit
    if card in HEARTS or play.height(card) < 0.5 or (card in SPADES and play.queen_is_out):
        return
    if play.everyone_should_follow(suit) and play.is_highest:
        yield Reason("CASH_EARLY", suit=suit, number=len(play.out(suit)))
    if not play.queen_is_out and play.out(suit) and play.discarder(suit) is None and play.is_highest:
        yield cashing_without_the_queen(play)


def _making_a_void(play: Play) -> Iterator[Reason]:
    suit = play.card.suit
    if _is_nearly_void(play) and any(play.outstanding.below(card) for card in play.kept - suit.cards):
        yield Reason("LAST_OF_SUIT" if play.length(suit) == 1 else "SHORTEN_SUIT", suit=suit)


def _losing_if_possible(play: Play) -> Iterator[Reason]:
    card, own = play.card, play.height(play.card)
    heights = [play.height(other) for other in play.alternatives.without(QUEEN_OF_SPADES)]
    if not heights or own >= max(heights):
        return
    higher = len(play.outstanding.above(card))
    if own <= _LIKELY_LOSER and card in HEARTS:
        yield Reason("LEAD_LOW_HEART")
    if own <= _LIKELY_LOSER and higher > 1:
        yield Reason("LEAD_LOW", suit=card.suit, number=higher)
    if own <= min(heights):
        yield Reason("BEST_EXIT", card=card)


def _leaving_a_suit_alone(play: Play) -> Iterator[Reason]:
    if play.card not in SPADES and play.alternatives & SPADES:
        if play.keeps_the_queen and play.alternatives & LOW_SPADES:
            yield Reason("KEEP_GUARDS", card=QUEEN_OF_SPADES)
        if play.queen_is_out and (high := play.hand & HIGH_SPADES):
            yield Reason("KEEP_GUARDS" if play.hand & LOW_SPADES else "AVOID_HIGH_SPADE", card=max(high))
    if play.outstanding.above(play.card):
        for card in play.alternatives:
            if not play.out(card.suit):
                yield Reason("AVOID_DEAD_SUIT", suit=card.suit)


def _saving_a_better_card(play: Play) -> Iterator[Reason]:
    card, suit = play.card, play.card.suit
    if card in HIGH_SPADES and play.queen_is_out:
        return
    if play.height(card) <= 0.5 and not play.is_lowest:
        yield Reason("LEAD_SAVE_LOW", suit=suit, card=min(play.alternatives.below(card)))
    if not play.outstanding.above(card) and (exit_card := play.exit_card) is not None:
        yield Reason("KEEP_EXIT", card=exit_card)
    if play.is_highest and play.height(card) > 0.5 and card not in HEARTS and play.nobody_has_shown_out(suit):
        yield Reason("RISK_HIGH", suit=suit, card=card)
