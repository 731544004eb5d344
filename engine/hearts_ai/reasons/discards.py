"""Reasons for a card thrown on a suit that the seat lacks."""

from collections.abc import Iterator

from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES
from hearts_ai.reasons.play import Play
from hearts_engine.advice import Reason
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card


def reasons(play: Play) -> Iterator[Reason]:
    card, suit = play.card, play.card.suit
    if card is QUEEN_OF_SPADES:
        yield Reason("DISCARD_QUEEN", suit=play.trick.led)
    if not play.hand & play.penalty_cards:
        yield from _out_of_the_running(play)
    if card in HIGH_SPADES and play.queen_is_out:
        yield Reason("DISCARD_HIGH_SPADE", card=card)
    danger = _danger(play, card)
    stands_out = play.is_highest and any(_danger(play, other) < danger for other in play.alternatives)
    if card in HEARTS and stands_out and danger >= 0.5:
        yield Reason("DISCARD_HIGH_HEART", card=card)
    has_more_to_shed = play.keeps_the_queen or any(_danger(play, other) for other in play.kept - suit.cards)
    if play.length(suit) == 1 and play.out(suit) and has_more_to_shed and len(play.kept) > 1:
        yield Reason("VOID_FOR_QUEEN" if play.keeps_the_queen else "LAST_OF_SUIT", suit=suit)
    if stands_out:
        if danger == 1:
            yield Reason("DISCARD_WINNER", card=card)
        if all(_danger(play, other) >= 0.5 for other in play.hand & suit.cards):
            yield Reason("DISCARD_UNGUARDED", suit=suit)
        if all(_danger(play, other) <= danger for other in play.alternatives):
            yield Reason("DISCARD_RISKIEST", card=card)
    feeds_a_moon = play.sole_taker == play.trick.winner and play.hearts_taken >= 4
    if card in HEARTS and play.alternatives - play.penalty_cards and not feeds_a_moon:
        yield Reason("DISCARD_POINT")
    is_shorter = any(play.length(other.suit) > 2 for other in play.alternatives)
    if play.length(suit) == 2 and is_shorter and len(play.out(suit)) > 3 and has_more_to_shed:
        yield Reason("SHORTEN_SUIT", suit=suit)
    if stands_out and danger >= 0.5:
        yield Reason("DISCARD_HIGH", card=card)
    if card not in SPADES and play.alternatives & LOW_SPADES:
        if play.keeps_the_queen:
            yield Reason("KEEP_GUARDS", card=QUEEN_OF_SPADES)
        if play.queen_is_out and play.kept & HIGH_SPADES:
            yield Reason("KEEP_GUARDS", card=max(play.kept & HIGH_SPADES))
    if not play.out(suit) and (exit_card := play.exit_card) is not None:
        yield Reason("DISCARD_DEAD_SUIT", suit=suit, card=exit_card)
    if not play.keeps_the_queen:
        yield from _out_of_the_running(play)


def _out_of_the_running(play: Play) -> Iterator[Reason]:
    if not any(_danger(play, card) for card in play.hand):
        yield Reason("NO_MORE_TRICKS")


def _danger(play: Play, card: Card) -> float:
    """Roughly the chance that it wins a trick when another seat leads its suit."""
    return play.height(card) if play.out(card.suit) else 0.0
