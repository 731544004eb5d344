"""A game's state."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import UTC, datetime
from enum import Enum, auto
from typing import NamedTuple

from hearts_engine.advice import Advice, moon_advice
from hearts_engine.events import Ending, HintGiven, Standings
from hearts_engine.game.players import Level, Mode, Occupant
from hearts_engine.game.setup import FROM_NOTHING, Duplicate, Hosting, Lobby, Origin, SharedTable, Start
from hearts_engine.play.board import NO_POINTS, Options
from hearts_engine.play.cards import NO_CARDS, Card
from hearts_engine.play.deal import Deal
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import STANDARD, Moon, Rules
from hearts_engine.play.seat_view import PlayView, SeatView, decisions, view_of
from hearts_engine.play.seats import SEATS, BySeat, PassDirection, Seat, added
from hearts_engine.play.shuffle import Shuffle

UNTIMED = datetime.fromtimestamp(0, UTC)
"""The time of everything in a game that has no clock to keep, such as one read from a record."""


class Phase(Enum):
    LOBBY = auto()
    DEALING = auto()
    PASSING = auto()
    PLAYING = auto()
    CHOOSING = auto()
    """The last trick is taken, and the shooter is to say how the moon is scored."""
    ENDED = auto()


class DealScore(NamedTuple):
    """A line of the score sheet, as its event gave it."""

    points: BySeat[int]
    shooter: Seat | None
    totals: BySeat[int]
    """After this deal."""


class MoonOption(NamedTuple):
    """What would come of one of the shooter's choices."""

    moon: Moon
    points: BySeat[int]
    totals: BySeat[int]
    ends_game: bool


class Game(NamedTuple):
    """By default, a standard game that is ready for its first deal."""

    rules: Rules = STANDARD
    mode: Mode = Mode.BOTS
    occupants: BySeat[Occupant] = (Occupant(),) * 4
    hints_allowed: bool = False
    duplicate: Duplicate | None = None
    table: SharedTable | None = None
    deal_limit: int | None = None
    """The `deal_count` that it was created with."""
    lesson: bool = False
    origin: Origin | None = None
    start: Start = FROM_NOTHING
    exists: bool = True
    phase: Phase = Phase.DEALING
    turn: int = 0
    """The count of moves made before this turn began. The four passes of a deal share one turn."""
    clock_started_at: datetime = UNTIMED
    """When this turn began, or its clock was restarted. In a lobby, when the last person sat down."""
    deal: Deal | None = None
    """The latest deal, which stays here after it is scored until the next is dealt."""
    scored: tuple[Deal, ...] = ()
    scores: tuple[DealScore, ...] = ()
    """One for each scored deal."""
    totals: BySeat[int] = NO_POINTS
    ending: Ending | None = None
    winner: Seat | None = None
    standings: Standings = Standings()
    """Empty until the game ends."""
    hints: BySeat[HintGiven | None] = (None,) * 4
    """The latest that each seat took."""
    programs: tuple[Seat, ...] = ()
    """The seats in which a program has chosen a move for the person."""
    next_shuffle: Shuffle | None = None
    """What the dealer is bound to for the next deal."""

    @property
    def deals(self) -> tuple[Deal, ...]:
        """The scored deals, and the one under way."""
        if self.deal is None or (self.scored and self.scored[-1] is self.deal):
            return self.scored
        return (*self.scored, self.deal)

    @property
    def deal_count(self) -> int | None:
        """How many deals it has, unless it is played to the target score."""
        return self.deal_limit or self.rules.deals

    @property
    def deals_played(self) -> int:
        """The finished deals that the totals come from."""
        return self.start.deals_played + len(self.scored)

    @property
    def is_decided(self) -> bool:
        """Whether the deals scored so far are the whole game."""
        return len(self.scored) == self.deal_limit or self.rules.is_over(self.totals, self.deals_played)

    @property
    def moon_options(self) -> list[MoonOption]:
        """Empty unless a shooter is choosing."""
        if self.deal is None or self.phase is not Phase.CHOOSING:
            return []
        options = []
        for moon in self.rules.moons:
            totals = added(self.totals, points := self.deal.after_moon(moon).points)
            after = self._replace(totals=totals, scored=self.deals)
            options.append(MoonOption(moon, points, totals, after.is_decided))
        return options

    @property
    def moon_advice(self) -> Advice:
        """For the shooter who is choosing."""
        [shooter], (if_it_adds, _) = self.waiting_for, self.moon_options
        return moon_advice(self.rules, shooter, if_it_adds.totals, self.deals_played + 1)

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        return () if self.deal is None or self.ending else self.deal.waiting_for

    @property
    def waiting_for_bots(self) -> dict[Seat, Level]:
        """For passes and cards. A bot's moon is chosen by `decide`."""
        bots = {}
        for seat in self.waiting_for:
            if (level := self.occupants[seat].bot) and self.phase is not Phase.CHOOSING:
                bots[seat] = level
        return bots

    @property
    def next_direction(self) -> PassDirection:
        if not self.rules.passing:
            return PassDirection.NONE
        return PassDirection.LEFT if self.deal is None else self.deal.direction.following

    @property
    def lobby(self) -> Lobby | None:
        return self.table.lobby if self.table and self.table.lobby and self.phase is Phase.LOBBY else None

    @property
    def hosting(self) -> Hosting | None:
        return self.table.hosting if self.table else None

    @property
    def label(self) -> str:
        return self.table.label if self.table else ""

    @property
    def is_rated(self) -> bool:
        return bool(self.table and self.table.rated)

    @property
    def has_started(self) -> bool:
        """False for a lobby, also for one that was closed."""
        return not (self.table and self.table.lobby)

    @property
    def playing(self) -> tuple[Seat, ...]:
        """The seats that people are playing themselves."""
        return tuple(seat for seat, (person, bot) in enumerate(self.occupants) if person and not bot)

    @property
    def present(self) -> tuple[Seat, ...]:
        """Those of them whose people are not away."""
        return tuple(filter(self.is_present, SEATS))

    def is_present(self, seat: Seat) -> bool:
        person, bot = self.occupants[seat]
        return bool(person) and not bot and not self.is_away(seat)

    def is_away(self, seat: Seat) -> bool:
        return self.table is not None and self.table.away_since[seat] is not None

    def options(self, seat: Seat) -> Options:
        """The cards that the person in a seat may use now."""
        if self.ending:
            return Options(NO_CARDS, Refusal.GAME_OVER)
        if self.deal is None:
            return Options(NO_CARDS, Refusal.GAME_NOT_STARTED)
        if self.occupants[seat].bot:
            return Options(NO_CARDS, Refusal.SEAT_KEPT_BY_BOT)
        return self.deal.options(seat)

    def view_of(self, seat: Seat) -> SeatView:
        """What the seat knows of the latest deal."""
        assert self.deal is not None
        return view_of(self.deal, seat, *self.before_deal(len(self.deals)))

    def before_deal(self, number: int) -> Start:
        """Deals are counted from 1."""
        if number > len(self.scored):
            return Start(self.totals, self.deals_played)
        totals = self.scores[number - 2].totals if number > 1 else self.start.totals
        return Start(totals, self.start.deals_played + number - 1)

    def decisions(self, number: int, seat: Seat) -> Iterator[tuple[SeatView, tuple[Card, ...]]]:
        """The seat's choices in a deal, without those that practice took over from the first time."""
        for view, cards in decisions(self.deals[number - 1], seat, *self.before_deal(number)):
            trick = len(view.board.tricks) + 1 if isinstance(view, PlayView) else 0
            if self.origin is None or trick >= self.origin.trick:
                yield view, cards

    def is_assisted(self, seat: Seat) -> bool:
        return self.hints[seat] is not None

    def hint_this_turn(self, seat: Seat) -> HintGiven | None:
        hint = self.hints[seat]
        return hint if hint and hint.turn == self.turn else None

    def seat_of(self, player_id: str) -> Seat | None:
        for seat, occupant in enumerate(self.occupants):
            if occupant.player_id == player_id:
                return seat
        return None

    def after_cards(self, count: int, deal: Deal, table: SharedTable | None, at: datetime) -> Game:
        """Fast code for the commonest change. `_replace` would take four times as long."""
        fields: list[object] = list(self)
        fields[_DEAL], fields[_TABLE], fields[_TURN], fields[_CLOCK] = deal, table, self.turn + count, at
        if deal.chooser is not None:
            fields[_PHASE] = Phase.CHOOSING
        return tuple.__new__(Game, fields)


_DEAL, _TABLE, _TURN, _CLOCK, _PHASE = map(
    Game._fields.index, ("deal", "table", "turn", "clock_started_at", "phase")
)

NO_GAME = Game(exists=False)
"""The state before a game's first event."""
