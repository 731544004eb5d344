"""What the points of a trick mean for the game: Medium's judgement, where `endgame` has no certainty."""

from functools import cached_property, lru_cache
from math import log

from hearts_ai.endgame import game_may_end, totals_after_moon
from hearts_ai.reading import Reading
from hearts_ai.standings import chance_of_winning, odds_of_winning, odds_over
from hearts_engine.play.cards import HEARTS, NO_CARDS, Cards
from hearts_engine.play.rules import Rules
from hearts_engine.play.seats import SEATS, BySeat, Seat, replacing

_POINTS_TO_ODDS = 10.0
"""Late in a game, about this many points change the odds of winning it by a factor of e."""
_HOPELESS = 1e-9
_OTHER_WAYS = 0.03
"""The weight of all the ways for a deal to end that are not tried."""
_POINTS_STILL_COUNT = 0.3
"""So that a seat whose game is as good as won or lost still plays well."""
_USUAL_MOON = 15.0
"""What another seat's moon costs, against the same deal with the moon stopped."""


class Stakes:
    """Costs are in the seat's own points, so that they add to its other costs."""

    def __init__(self, reading: Reading) -> None:
        self._reading, self._view = reading, reading.view
        self._chances: dict[tuple[Seat, int], float] = {}
        self._game_may_end = game_may_end(reading)

    def cost(self, winners: dict[Seat, float], cards: Cards, points: int) -> float:
        """What a trick with these point cards costs beyond the points that the seat may take with it."""
        view = self._view
        if not self._game_may_end:
            rivalry = self._rivalry
            return -points * sum([share * rivalry[seat] for seat, share in winners.items()])
        chance = sum(share * self._chance(seat, cards, points) for seat, share in winners.items() if share)
        own = winners.get(view.seat, 0.0) * points
        return (1 - _POINTS_STILL_COUNT) * (self._worth_now - _worth(chance) - own)

    def harm_of_a_moon(self, shooter: Seat) -> float:
        """1 as a rule, up to 2 if it would lose the game, and below 0 if it is the seat's best hope."""
        if not self._game_may_end:
            return 1.0 if shooter != self._view.seat else 0.0
        view = self._view
        totals = totals_after_moon(view, shooter, view.board.won)
        chance = chance_of_winning(view.rules, totals, view.deals_played + 1, view.seat)
        return min(max((self._worth_now - _worth(chance)) / _USUAL_MOON, -1), 2)

    @cached_property
    def _rivalry(self) -> BySeat[float]:
        """How much more than an even third each other seat has of the chance of beating this one."""
        view = self._view
        odds = odds_of_winning(view.rules, self._reading.totals_so_far, view.deals_played)
        whole = sum(odds) - odds[view.seat] + _HOPELESS
        return tuple([0.0 if seat == view.seat else odds[seat] / whole - 1 / 3 for seat in SEATS])

    @cached_property
    def _worth_now(self) -> float:
        return _worth(self._chance(self._view.seat, NO_CARDS, 0))

    def _chance(self, winner: Seat, cards: Cards, points: int) -> float:
        """Of winning the game, once a seat has taken these cards."""
        if (winner, points) not in self._chances:
            reading, view = self._reading, self._view
            left, totals = reading.cards_to_come - cards, reading.totals_so_far
            self._chances[winner, points] = _chance_with(
                view.rules,
                replacing(totals, winner, totals[winner] + points),
                view.deals_played,
                view.seat,
                hearts=len(left & HEARTS),
                big_cards=tuple(map(reading.points, left - HEARTS)),
            )
        return self._chances[winner, points]


@lru_cache(maxsize=4096)
def _chance_with(
    rules: Rules, totals: BySeat[int], deals_played: int, seat: Seat, hearts: int, big_cards: tuple[int, ...]
) -> float:
    """The mean over a few ways for the rest to fall: any seat may get a big card, or no hearts."""
    second, third = 3 * hearts // 10, hearts // 6
    shares, chances = (hearts - second - third, second, third, 0), []
    for turn in SEATS if hearts or len(big_cards) > 1 else [0]:
        with_hearts = [total + shares[other - turn] for other, total in enumerate(totals)]
        for taker in SEATS if big_cards else [0]:
            final = with_hearts.copy()
            for place, points in enumerate(big_cards):
                final[(taker + place * turn) % 4] += points
            chances.append(chance_of_winning(rules, tuple(final), deals_played + 1, seat))
    odds = odds_over(1, totals)
    return (1 - _OTHER_WAYS) * sum(chances) / len(chances) + _OTHER_WAYS * odds[seat] / sum(odds)


def _worth(chance: float) -> float:
    return _POINTS_TO_ODDS * log((chance + _HOPELESS) / (1 - chance + _HOPELESS))
