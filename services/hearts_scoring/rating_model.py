"""How a game moves its people's ratings."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from openskill.models import PlackettLuce

from hearts_scoring.rated_seats import RatedSeat


class Rating(NamedTuple):
    mu: float = 25.0
    sigma: float = 25 / 3
    games: int = 0

    @property
    def hundredths(self) -> int:
        """Rounded before it is ranked, so that two players who are shown the same figure share a rank."""
        return round(100 * (self.mu - 3 * self.sigma))


NEWCOMER = Rating()


def _gamma(c: float, _teams: int, _mu: float, sigma_squared: float, *_: object) -> float:
    return sqrt(sigma_squared) / c


# Every parameter is named, so that a change in the library's defaults cannot change a rebuild.
_MODEL = PlackettLuce(
    mu=NEWCOMER.mu,
    sigma=NEWCOMER.sigma,
    beta=25 / 6,
    kappa=0.0001,
    gamma=_gamma,
    tau=25 / 300,
    margin=0.0,
    limit_sigma=False,
    balance=False,
    weight_bounds=(1.0, 2.0),
)


def after_game(ratings: Sequence[Rating], ranks: Sequence[int]) -> list[Rating]:
    """Only the order of the ranks matters, so those of bots may be missing from among them."""
    teams = _MODEL.rate([[_MODEL.rating(mu, sigma)] for mu, sigma, _ in ratings], ranks=list(ranks))
    return [Rating(new.mu, new.sigma, old.games + 1) for old, (new,) in zip(ratings, teams, strict=True)]


def after_meeting(own: RatedSeat, opponents: Sequence[RatedSeat], ratings: Mapping[str, Rating]) -> Rating:
    """One person's rating after a game. It never rises for leaving, though the model would now be surer."""
    field, before = [own, *opponents], ratings.get(own.player_id, NEWCOMER)
    after, *_ = after_game(
        [ratings.get(each.player_id, NEWCOMER) for each in field], [each.rank for each in field]
    )
    return (
        before._replace(games=after.games) if own.has_left and after.hundredths > before.hundredths else after
    )
