"""Reasons about the jack of diamonds, at a table where it takes points off."""

from collections.abc import Iterator

from hearts_ai.reasons.play import JACK, JACK_CATCHERS, Play
from hearts_engine.advice import Reason
from hearts_engine.play.cards import DIAMONDS, Suit
from hearts_engine.play.scoring import JACK_OF_DIAMONDS


def reasons(play: Play) -> Iterator[Reason]:
    if not play.jack_is_live:
        return
    card, seat = play.card, play.view.seat
    if card is JACK_OF_DIAMONDS:
        if play.could_win:
            yield Reason("JACK_WINS" if play.sure_winner(card) == seat else "JACK_MAY_WIN")
    elif JACK_OF_DIAMONDS in play.trick.cards:
        if play.could_win and any(play.sure_winner(other) != seat for other in play.alternatives.below(card)):
            yield Reason("TAKE_JACK")
    elif card in JACK_CATCHERS and play.could_win and play.jack_may_fall:
        if play.alternatives - JACK_CATCHERS:
            yield Reason("CATCH_JACK", card=card)
    elif play.trick.led is Suit.DIAMONDS:
        yield from keeping(play)
    elif not play.trick.cards and card in DIAMONDS and play.kept & JACK and play.outstanding & JACK_CATCHERS:
        yield Reason("CLEAR_WAY_FOR_JACK")
    if play.penalty_cards <= play.view.board.in_tricks and card is not JACK_OF_DIAMONDS:
        yield from keeping(play)
        yield Reason("ONLY_JACK_LEFT")


def keeping(play: Play) -> Iterator[Reason]:
    if not play.jack_is_live or play.card in JACK_CATCHERS:
        return
    if play.alternatives & JACK:
        yield Reason("KEEP_JACK")
    elif play.outstanding & JACK and (catchers := play.alternatives & JACK_CATCHERS):
        yield Reason("KEEP_FOR_JACK", card=max(catchers))
