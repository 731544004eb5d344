"""Hard's choice: the policy proposes a few moves, and they race through sampled deals."""

import math

import numpy as np

from hearts_ai.blunders import sound_cards
from hearts_ai.endgame import may_be_the_last_deal
from hearts_ai.hard.playouts import COST, RESULT_SIZE
from hearts_ai.hard.sampler import Sampler, gaps
from hearts_ai.hard.stakes import chances, losses
from hearts_ai.hard.state import Floats, Integers
from hearts_ai.styles import leaning
from hearts_engine.game.players import Style
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.seat_view import PassView, PlayView, SeatView

MOST_WORK = 250_000
"""In `Sampler.work`. No further heat starts after this much."""
WORK_A_POINT = 400_000
"""The longer a race has gone on, the more must be at stake for it to go further."""
HEATS = (4, 4, 6, 8, 12, 16, 20, 24, 28, 32)
"""The rounds of worlds that are played out before each look at the standings."""
MOST_MOVES = 6
WORST_REGRET = 3.0
"""In points. A move that the policy likes less is not tried, unless the game may end."""
EARLY_POLICY_ERROR, POLICY_ERROR = 0.4, 0.7
"""How many points the policy is typically off by: up to the first trick, and after it."""
ERROR_FROM_THE_STAKES = 0.2
"""It knows nothing of the totals, so it is also off by this share of what they change in an outcome."""
RACE_MARGIN = 2.0
"""A move stays in the race while it is within this many standard deviations of the leader."""
STYLE_POINTS = {Style.HOPS: 0.0, Style.PIP: 0.7, Style.SHELLY: 0.3}
"""The most that a bot gives up for a card that is to its taste. Pip's is more, as Hops plays high too."""


def choose(view: SeatView, seed: int, style: Style = Style.HOPS) -> tuple[Card, ...]:
    cards = view.hand if isinstance(view, PassView) else sound_cards(view)
    if len(cards) == 1 or (isinstance(view, PlayView) and view.board.is_settled):
        return (max(cards, key=lambda card: leaning(style, view, Cards(card.bit))),)
    sampler = Sampler(view, np.random.default_rng([seed % 2**64, 0]))
    proposals = _passes(sampler, cards) if isinstance(view, PassView) else _plays(sampler, view, cards, style)
    tastes = np.array([STYLE_POINTS[style] * leaning(style, view, move) for move in proposals])
    return tuple(_race(view, sampler, proposals, tastes))


def _passes(sampler: Sampler, hand: Cards) -> dict[Cards, float]:
    """The passes that the policy regrets least, best first. It picks them one card at a time."""
    moves = {Cards(): 0.0}
    for _ in range(3):
        longer: dict[Cards, float] = {}
        for chosen, so_far in moves.items():
            for card, regret in zip(*sampler.regrets(chosen, hand), strict=True):
                move = chosen | Cards(card.bit)
                longer[move] = min(so_far + regret, longer.get(move, math.inf))
        moves = _best(longer, MOST_MOVES, WORST_REGRET)
    return moves


def _plays(sampler: Sampler, view: PlayView, cards: Cards, style: Style) -> dict[Cards, float]:
    """The cards that the policy regrets least, best first. Of equal cards, the one that the style likes."""
    moves = {}
    for top, regret in zip(*sampler.regrets(Cards(), cards), strict=True):
        equals = [Cards(card.bit) for card in (top, *cards.below(top))]
        cards = cards.without(top) - cards.below(top)
        moves[max(equals, key=lambda move: leaning(style, view, move))] = regret
    return (
        _best(moves, len(moves), math.inf)
        if may_be_the_last_deal(view)
        else _best(moves, MOST_MOVES, WORST_REGRET)
    )


def _best(regrets: dict[Cards, float], most: int, worst: float) -> dict[Cards, float]:
    best_first = sorted(regrets.items(), key=lambda proposal: proposal[1])
    return {move: regret for move, regret in best_first[:most] if regret <= worst}


def _race(view: SeatView, sampler: Sampler, proposals: dict[Cards, float], tastes: Floats) -> Cards:
    """The policy is the prior and the playouts are the evidence, so only a clear margin overrules it."""
    moves, prior = list(proposals), np.array(list(proposals.values()))
    results, wins, leader = np.empty((0, len(moves), RESULT_SIZE), np.int64), np.empty((0, len(moves))), 0
    for rounds in HEATS:
        if len(moves) == 1 or sampler.work >= MOST_WORK:
            break
        heat = sampler.play_out(moves, rounds)
        results, wins = np.vstack([results, heat]), np.vstack([wins, chances(view, heat)])
        lost = losses(view, results, wins)

        relevance, error = _worth_of_the_policy(view, lost, results[..., COST])
        means, variances = gaps(lost, leader)
        trust = error**2 / (error**2 + variances)
        beliefs = trust * means + (1 - trust) * relevance * (prior - prior[leader]) - tastes
        best = int(beliefs.argmin())
        spreads = np.sqrt(trust * variances)
        in_doubt = RACE_MARGIN * np.maximum(spreads, spreads[best]) - (beliefs - beliefs[best])
        stays = in_doubt > sampler.work / WORK_A_POINT
        stays[best] = True
        leader = int(stays[:best].sum())
        moves = [move for move, does_stay in zip(moves, stays, strict=True) if does_stay]
        prior, tastes, results, wins = prior[stays], tastes[stays], results[:, stays], wins[:, stays]
    return moves[leader]


def _worth_of_the_policy(view: SeatView, lost: Floats, costs: Integers) -> tuple[float, float]:
    """How far the points that it counts go with what is really at stake, from 0 to 1; and its error."""
    is_early = isinstance(view, PassView) or not view.board.tricks
    difference = lost - costs
    slope = 1 + (difference * (costs - costs.mean())).mean() / (costs.var() + 1)
    error = math.hypot(
        EARLY_POLICY_ERROR if is_early else POLICY_ERROR, ERROR_FROM_THE_STAKES * difference.std()
    )
    return min(max(slope, 0), 1), error
