"""House rules."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from enum import StrEnum
from typing import Any

from hearts_engine.play.scoring import Scoring, scoring_of
from hearts_engine.play.seats import BySeat, Seat

TARGET_SCORES = range(1, 1001)
DEAL_COUNTS = range(1, 101)
HIGHEST_TOTAL = 9999
"""That a position may give. It is also the most deals that may have come before one."""


class HeartsLead(StrEnum):
    """When a heart may be led from a hand that has other cards."""

    ONCE_BROKEN = "once_broken"
    ANY_TIME = "any_time"
    INSTEAD_OF_QUEEN = "instead_of_queen"
    """Once broken, and also when the only other card is the queen of spades."""


class Moon(StrEnum):
    """What a moon scores."""

    ADDS = "adds"
    SUBTRACTS = "subtracts"
    SHOOTER_CHOOSES = "shooter_chooses"


SWITCHES = ("queen_breaks_hearts", "points_on_first_trick", "passing", "jack_of_diamonds", "any_club_opens")
NUMBERS = {"target_score": TARGET_SCORES, "deals": DEAL_COUNTS}
CHOICES: dict[str, type[StrEnum]] = {"hearts_lead": HeartsLead, "moon": Moon}

_ALWAYS_WRITTEN = ("target_score", "queen_breaks_hearts", "points_on_first_trick", "passing")
_SCORINGS = {
    (jack, moon): scoring_of(jack_of_diamonds=jack, moon_subtracts=moon is Moon.SUBTRACTS)
    for jack in (False, True)
    for moon in Moon
}


class UnknownRuleError(ValueError):
    def __init__(self, rule: str) -> None:
        super().__init__(f"{rule[:40]!r} is not a rule; the rules are {', '.join(RULE_NAMES)}")
        self.rule = rule[:40]


class BadRuleError(ValueError):
    """A rule has a value that it cannot have."""

    def __init__(self, rule: str, value: object) -> None:
        if rule in NUMBERS:
            allowed = f"a whole number from 1 to {NUMBERS[rule][-1]}"
        elif rule in CHOICES:
            allowed = f"one of {', '.join(CHOICES[rule])}, not {str(value)[:40]!r}"
        else:
            allowed = "true or false"
        super().__init__(f"{rule} must be {allowed}")
        self.rule = rule
        self.value = value


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the standard game. Raises BadRuleError."""

    target_score: int = 100
    queen_breaks_hearts: bool = False
    points_on_first_trick: bool = False
    passing: bool = True
    jack_of_diamonds: bool = False
    any_club_opens: bool = False
    hearts_lead: HeartsLead = HeartsLead.ONCE_BROKEN
    moon: Moon = Moon.ADDS
    deals: int | None = None
    """The game is this many deals, whatever the totals. By default it is played to the target score."""

    def __post_init__(self) -> None:
        for rule, numbers in NUMBERS.items():
            number = getattr(self, rule)
            if not (type(number) is int and number in numbers) and (rule, number) != ("deals", None):
                raise BadRuleError(rule, number)
        for rule in SWITCHES:
            if type(getattr(self, rule)) is not bool:
                raise BadRuleError(rule, getattr(self, rule))
        for rule, choices in CHOICES.items():
            try:
                object.__setattr__(self, rule, choices(getattr(self, rule)))
            except ValueError:
                raise BadRuleError(rule, getattr(self, rule)) from None

    @staticmethod
    def read(written: Mapping[str, Any]) -> "Rules":
        """Rules that are left out keep their defaults. Raises UnknownRuleError or BadRuleError."""
        for rule in written:
            if rule not in RULE_NAMES:
                raise UnknownRuleError(rule)
        return Rules(**written)

    @property
    def written(self) -> dict[str, Any]:
        """Later rules are left out at their defaults, so a reader needs to know only those that are used."""
        return {
            rule: value.value if isinstance(value, StrEnum) else value
            for rule, value in asdict(self).items()
            if rule in _ALWAYS_WRITTEN or value != getattr(STANDARD, rule)
        }

    @property
    def scoring(self) -> Scoring:
        """Where the shooter chooses, this is the scoring in which a moon adds."""
        return _SCORINGS[self.jack_of_diamonds, self.moon]

    @property
    def moons(self) -> tuple[Moon, ...]:
        """The ways in which a moon can be scored."""
        return (Moon.ADDS, Moon.SUBTRACTS) if self.moon is Moon.SHOOTER_CHOOSES else (self.moon,)

    @property
    def possible_totals(self) -> range:
        """Below zero only where a deal can take points off."""
        can_fall = self.scoring_with(self.moons[-1]).fewest_points < 0
        return range(-HIGHEST_TOTAL if can_fall else 0, HIGHEST_TOTAL + 1)

    @property
    def possible_deals_played(self) -> range:
        """Before a deal of the game."""
        return range(self.deals or HIGHEST_TOTAL + 1)

    def scoring_with(self, moon: Moon) -> Scoring:
        return _SCORINGS[self.jack_of_diamonds, moon]

    def best_moon(self, shooter: Seat, totals: BySeat[int] | None) -> Moon:
        """The shooter's best choice, given the totals that there will be if the moon adds.

        Both leave the same gaps between the seats. Adding brings the end nearer, which suits only the leader.
        """
        if self.moon is not Moon.SHOOTER_CHOOSES:
            return self.moon
        return Moon.ADDS if totals is None or totals[shooter] == min(totals) else Moon.SUBTRACTS

    def is_over(self, totals: BySeat[int], deals_played: int) -> bool:
        """A game to a target goes on while the lowest total is shared. One of a fixed length does not."""
        if self.deals:
            return deals_played >= self.deals
        return max(totals) >= self.target_score and totals.count(min(totals)) == 1

    def winner(self, totals: BySeat[int], deals_played: int) -> Seat | None:
        """The seat with the lowest total. None while the game goes on, and after a tie."""
        lowest = min(totals)
        if not self.is_over(totals, deals_played) or totals.count(lowest) > 1:
            return None
        return totals.index(lowest)


RULE_NAMES = tuple(field.name for field in fields(Rules))
STANDARD = Rules()
