"""Contrasts for a card that misses the jack of diamonds."""

from collections.abc import Iterator
from functools import partial

from hearts_ai.comparisons.move import Contrast, Move
from hearts_ai.reasons.play import JACK, JACK_CATCHERS
from hearts_engine.advice import MistakeKind
from hearts_engine.play.cards import DIAMONDS
from hearts_engine.play.scoring import JACK_OF_DIAMONDS

_contrast = partial(Contrast, MistakeKind.MISSED_JACK)


def contrasts(played: Move, better: Move) -> Iterator[Contrast]:
    if not played.jack_is_live:
        return
    if played.card is JACK_OF_DIAMONDS:
        if not played.wins:
            yield _contrast(
                played.says("RISKS_JACK" if played.could_win else "GIVES_JACK"), better.says("SAVES_JACK")
            )
    elif better.card is JACK_OF_DIAMONDS:
        if better.could_win:
            change = better.says("JACK_WINS_NOW" if better.wins else "JACK_MAY_WIN_NOW")
            yield _contrast(played.says("DELAYS_JACK"), change)
    elif JACK_OF_DIAMONDS in played.trick.cards:
        if better.wins_more_than(played) and not played.wins:
            risk = played.says("MAY_MISS_JACK" if played.could_win else "MISSES_JACK")
            yield _contrast(risk, better.says("TAKES_JACK" if better.wins else "MAY_TAKE_JACK"))
    else:
        yield from _preparing(played, better)


def _preparing(played: Move, better: Move) -> Iterator[Contrast]:
    """The jack is still in someone's hand."""
    is_out = bool(played.outstanding & JACK)
    may_catch_it = better.card in JACK_CATCHERS and better.could_win and better.jack_may_fall
    if may_catch_it and played.card in DIAMONDS - JACK_CATCHERS:
        yield _contrast(played.says("CANNOT_CATCH_JACK"), better.says("MAY_CATCH_JACK"))
    if is_out and played.card in JACK_CATCHERS and better.card not in JACK_CATCHERS:
        yield _contrast(played.says("SPENDS_CATCHER"), better.says("SAVES_CATCHER", card=played.card))
    winners = played.kept & (JACK_CATCHERS if is_out else JACK)
    if winners and played.card in DIAMONDS and better.card not in DIAMONDS:
        yield _contrast(
            played.says("SPENDS_DIAMOND", card=max(winners)), better.says("SAVES_SUIT", suit=played.suit)
        )
    draws_diamonds = better.leads and better.card in DIAMONDS and played.card not in DIAMONDS
    if draws_diamonds and not is_out and played.outstanding & JACK_CATCHERS:
        yield _contrast(played.says("LEAVES_CATCHERS"), better.says("DRAWS_CATCHERS"))
    if better.wins_more_than(played) and not played.wins:
        yield _contrast(played.says("JACK_NEEDS_LEAD"), better.says("WINS_LEAD"))
    if played.is_stronger_than(better):
        yield _contrast(played.says("JACK_NEEDS_WINNER"), better.says("SAVES_WINNER", card=played.card))
