"""All that one seat knows. It is the only thing that a bot is ever shown."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from hearts_engine.play.board import Board
from hearts_engine.play.cards import DECK, Card, Cards
from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import Moon, Rules
from hearts_engine.play.seats import BySeat, PassDirection, Seat, added


class PassView(NamedTuple):
    """A seat that has three cards to choose."""

    seat: Seat
    rules: Rules
    direction: PassDirection
    hand: Cards
    totals: BySeat[int] | None = None
    """The totals before this deal, or None if the deal stands alone."""
    deals_played: int = 0
    """How many deals came before this one."""


class PlayView(NamedTuple):
    """A seat during the tricks."""

    seat: Seat
    board: Board
    direction: PassDirection
    hand: Cards
    given: Cards
    received: Cards
    totals: BySeat[int] | None = None
    """The totals before this deal, or None if the deal stands alone."""
    deals_played: int = 0
    """How many deals came before this one."""

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def legal(self) -> Cards:
        """What the seat may play, given that it is on turn."""
        return self.board.options(self.hand).legal

    @property
    def best_moon(self) -> Moon:
        """How the seat should have its moon scored, given that it has shot one."""
        return self.rules.best_moon(self.seat, self.totals and added(self.totals, self.board.points))

    @property
    def outstanding(self) -> Cards:
        """The cards in the other three hands."""
        return DECK - self.hand - self.board.played

    @property
    def dealt(self) -> Cards:
        tricks = (*self.board.tricks, self.board.trick)
        own_plays = Cards.of(
            [card for leader, cards in tricks for card in cards[(self.seat - leader) % 4 :][:1]]
        )
        return ((self.hand | own_plays) - self.received) | self.given


SeatView: TypeAlias = PassView | PlayView


def view_of(deal: Deal, seat: Seat, totals: BySeat[int] | None = None, deals_played: int = 0) -> SeatView:
    hand = deal.hands[seat]
    if deal.board is None:
        return PassView(seat, deal.rules, deal.direction, hand, totals, deals_played)
    given, received = deal.passes[seat], deal.received(seat)
    return PlayView(seat, deal.board, deal.direction, hand, given, received, totals, deals_played)


def decisions(
    deal: Deal, seat: Seat, totals: BySeat[int] | None, deals_played: int = 0
) -> Iterator[tuple[SeatView, tuple[Card, ...]]]:
    """Each move in which the seat had a choice, with its view at that moment."""
    replay = Deal.start(deal.rules, deal.direction, deal.dealt)
    if deal.passes[seat]:
        yield view_of(replay, seat, totals, deals_played), tuple(deal.passes[seat])
    if deal.board is None:
        return
    replay = replay._replace(passes=deal.passes).after_exchange()
    for player, card in deal.board.plays():
        if player == seat and len(replay.options(seat).legal) > 1:
            yield view_of(replay, seat, totals, deals_played), (card,)
        replay = replay.after_play(player, card)
