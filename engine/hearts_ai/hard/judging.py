"""What moves lead to, for hints and reviews."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hearts_ai.hard.playouts import CARDS_WON, CARDS_WON_NOW, COST, SHOOTER
from hearts_ai.hard.sampler import Sampler, gaps
from hearts_ai.hard.search import choose
from hearts_ai.hard.stakes import chances, losses
from hearts_ai.hard.state import HEARTS, JACK_BIT, NOBODY, QUEEN_BIT, Floats, Integers
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.seat_view import SeatView

JUDGING_ROUNDS, FORECAST_ROUNDS = 48, 10
CLEAR = 3
"""Standard errors. A review makes a hundred comparisons, so two would call several sound moves mistakes."""


class Outlook(NamedTuple):
    """What a move brings its seat from this trick on, on average. Cards taken in its own moon count too."""

    this_trick: float
    """The chance of winning the trick that is being played."""
    queen: float
    queen_now: float
    """The chance of taking her in this trick."""
    hearts: float
    hearts_now: float
    jack: float
    own_moon: float
    other_moon: float
    win: float | None
    """The chance of winning the game, if there is one."""


class Verdict(NamedTuple):
    best: tuple[Card, ...]
    points_lost: float = 0.0
    standard_error: float = 0.0
    chance_lost: float = 0.0
    """Of winning the game."""
    is_clear: bool = False
    best_outlook: Outlook | None = None
    played_outlook: Outlook | None = None
    """There are no outlooks if the two moves are the same."""


def judge(view: SeatView, cards: Sequence[Card], seed: int) -> Verdict:
    """How much more the cards cost than Hard's choice, in other deals than those that it was chosen by."""
    best = choose(view, seed)
    if Cards.of(best) == Cards.of(cards):
        return Verdict(best)
    sampler = Sampler(view, np.random.default_rng([seed % 2**64, 1]))
    results = sampler.play_out([Cards.of(best), Cards.of(cards)], JUDGING_ROUNDS)
    wins = chances(view, results)
    (_, points), (_, variance) = gaps(results[..., COST].astype(np.float64), 0)
    (_, chance), (_, chance_variance) = gaps(-wins, 0, surprise=1)
    (_, loss), (_, loss_variance) = gaps(losses(view, results, wins), 0)
    costs_something = points > CLEAR * variance**0.5 or chance > CLEAR * chance_variance**0.5
    return Verdict(
        best,
        points_lost=float(points),
        standard_error=float(variance**0.5),
        chance_lost=float(chance),
        # Points given up to win the game are no mistake.
        is_clear=bool(costs_something and loss > CLEAR * loss_variance**0.5),
        best_outlook=_outlook(view, results[:, 0], wins[:, 0]),
        played_outlook=_outlook(view, results[:, 1], wins[:, 1]),
    )


def forecast(view: SeatView, cards: Sequence[Card], seed: int) -> Outlook:
    sampler = Sampler(view, np.random.default_rng([seed % 2**64, 2]))
    results = sampler.play_out([Cards.of(cards)], FORECAST_ROUNDS)[:, 0]
    return _outlook(view, results, chances(view, results))


def _outlook(view: SeatView, results: Integers, wins: Floats) -> Outlook:
    def taken(field: int, cards: int) -> float:
        return float(np.bitwise_count(results[:, field] & cards).mean())

    shooters = results[:, SHOOTER]
    return Outlook(
        this_trick=float((results[:, CARDS_WON_NOW] != 0).mean()),
        queen=taken(CARDS_WON, QUEEN_BIT),
        queen_now=taken(CARDS_WON_NOW, QUEEN_BIT),
        hearts=taken(CARDS_WON, HEARTS),
        hearts_now=taken(CARDS_WON_NOW, HEARTS),
        jack=taken(CARDS_WON, JACK_BIT) if view.rules.jack_of_diamonds else 0.0,
        own_moon=float((shooters == view.seat).mean()),
        other_moon=float(((shooters != view.seat) & (shooters != NOBODY)).mean()),
        win=None if view.totals is None else float(wins.mean()),
    )
