"""A game's state."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from hearts_engine.events import Ending, HintGiven
from hearts_engine.game.daily import Daily
from hearts_engine.game.players import Mode, Occupant
from hearts_engine.game.shared_table import Lobby, SharedTable
from hearts_engine.play.board import NO_POINTS, Options
from hearts_engine.play.cards import NO_CARDS
from hearts_engine.play.deal import Deal
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seats import SEATS, BySeat, PassDirection, Seat
from hearts_engine.play.shuffle import Shuffle


class Phase(Enum):
    LOBBY = auto()
    DEALING = auto()
    PASSING = auto()
    PLAYING = auto()
    ENDED = auto()


class Game(NamedTuple):
    rules: Rules = STANDARD
    mode: Mode = Mode.BOTS
    occupants: BySeat[Occupant] = (Occupant(),) * 4
    hints_allowed: bool = False
    daily: Daily | None = None
    table: SharedTable | None = None
    phase: Phase = Phase.DEALING
    turn: int = 0
    """The count of moves made before this turn began. The four passes of a deal share one turn."""
    deal: Deal | None = None
    """The latest deal, which stays here after it is scored until the next is dealt."""
    scored: tuple[Deal, ...] = ()
    totals: BySeat[int] = NO_POINTS
    ending: Ending | None = None
    winner: Seat | None = None
    hints: BySeat[HintGiven | None] = (None,) * 4
    """The latest that each seat took."""
    next_shuffle: Shuffle | None = None
    """What the dealer is bound to for the next deal."""

    @property
    def deals(self) -> tuple[Deal, ...]:
        """The scored deals, and the one under way."""
        if self.deal is None or (self.scored and self.scored[-1] is self.deal):
            return self.scored
        return (*self.scored, self.deal)

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        return () if self.deal is None or self.phase is Phase.ENDED else self.deal.waiting_for

    @property
    def next_direction(self) -> PassDirection:
        if not self.rules.passing:
            return PassDirection.NONE
        return PassDirection.LEFT if self.deal is None else self.deal.direction.following

    @property
    def lobby(self) -> Lobby | None:
        return self.table.lobby if self.table and self.phase is Phase.LOBBY else None

    @property
    def present(self) -> tuple[Seat, ...]:
        """The seats that people are playing themselves."""
        return tuple(seat for seat, (person, bot) in enumerate(self.occupants) if person and not bot)

    @property
    def leavers(self) -> tuple[Seat, ...]:
        """Those who are away, the first to go first; then any who left most of their moves to bots."""
        if self.table is None:
            return self.present if self.ending is Ending.ABANDONED else ()
        moves_each = self.turn / len(SEATS)
        return self.table.leavers + tuple(
            seat for seat in self.present if self.table.covered[seat] > moves_each / 2
        )

    @property
    def ranks(self) -> BySeat[int]:
        """Those who stayed, by total, then the leavers, the last to leave first. Equals share a rank.

        Empty for a game that never started, or that an operator ended.
        """
        if (self.table and self.table.lobby) or self.ending is Ending.ABORTED:
            return ()
        leavers = self.leavers
        standings = [
            (True, -leavers.index(seat)) if seat in leavers else (False, self.totals[seat]) for seat in SEATS
        ]
        return tuple(1 + sum(other < own for other in standings) for own in standings)

    def after_a_card(self, deal: Deal, table: SharedTable | None) -> Game:
        """As `_replace` would, which is several times slower, for nine events in ten."""
        return Game._make((*self[:_TABLE], table, self.phase, self.turn + 1, deal, *self[_TABLE + 4 :]))

    def options(self, seat: Seat) -> Options:
        """The cards that the person in a seat may use now."""
        if self.ending:
            return Options(NO_CARDS, Refusal.GAME_OVER)
        if self.deal is None:
            return Options(NO_CARDS, Refusal.GAME_NOT_STARTED)
        if self.occupants[seat].bot:
            return Options(NO_CARDS, Refusal.SEAT_KEPT_BY_BOT)
        return self.deal.options(seat)

    def is_assisted(self, seat: Seat) -> bool:
        return self.hints[seat] is not None

    def hint_this_turn(self, seat: Seat) -> HintGiven | None:
        hint = self.hints[seat]
        return hint if hint and hint.turn == self.turn else None

    def seat_of(self, player_id: str) -> Seat | None:
        for seat in SEATS:
            if self.occupants[seat].player_id == player_id:
                return seat
        return None


_TABLE = Game._fields.index("table")
