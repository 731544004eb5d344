"""A deal as one seat is told it, refusing whatever no real deal could bring."""

from __future__ import annotations

from functools import reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from hearts_engine.play.board import Board, leads_hearts_unbroken
from hearts_engine.play.cards import DECK, NO_CARDS, TWO_OF_CLUBS, Card, Cards
from hearts_engine.play.rules import Moon, Rules
from hearts_engine.play.seat_view import PassView, PlayView
from hearts_engine.play.seats import SEATS, BySeat, PassDirection, Seat, replacing
from hearts_locales import Language
from hearts_text.refusals import explain


class BadLineError(ValueError):
    """The line is malformed, out of order or against the rules."""


class KnownDeal(NamedTuple):
    seat: Seat
    rules: Rules
    direction: PassDirection
    hand: Cards
    totals: BySeat[int] | None = None
    deals_played: int = 0
    given: Cards = NO_CARDS
    received: Cards = NO_CARDS
    board: Board | None = None
    """None until a card is played."""
    ruled_out: BySeat[Cards] = (NO_CARDS,) * 4
    """What each seat's plays show that it does not hold."""

    @property
    def is_passing(self) -> bool:
        return self.direction is not PassDirection.NONE and not self.given

    def to_pass(self) -> PassView:
        if not self.is_passing:
            raise BadLineError("the pass is over" if self.given else "this deal has no pass")
        return PassView(self.seat, self.rules, self.direction, self.hand, self.totals, self.deals_played)

    def to_play(self) -> PlayView:
        board = self._board_awaiting(self.seat)
        if self.board is None and TWO_OF_CLUBS not in self.hand:
            raise BadLineError("the seat that holds 2C leads")
        return self._view(board)

    def to_choose(self) -> PlayView:
        if self.rules.moon is not Moon.SHOOTER_CHOOSES:
            raise BadLineError("under these rules the shooter does not choose")
        if self.board is None or not self.board.is_finished or self.board.shooter != self.seat:
            raise BadLineError("`moon` follows the last card of a deal in which this seat shot the moon")
        return self._view(self.board)

    def after_pass(self, given: Cards, received: Cards) -> KnownDeal:
        hand = self.to_pass().hand
        if strangers := given - hand:
            raise BadLineError(f"this seat cannot give {strangers}, which it was not dealt")
        if own := received & hand:
            raise BadLineError(f"this seat cannot receive {own}, which it was dealt")
        return self._replace(hand=(hand - given) | received, given=given, received=received)

    def after_play(self, seat: Seat, card: Card) -> KnownDeal:
        board = self._board_awaiting(seat)
        if card in board.played:
            raise BadLineError(f"{card} has been played")
        may_hold = self._may_hold(seat) - board.played
        if card not in may_hold:
            raise BadLineError(f"seat {seat} cannot hold {card}")
        options = board.options(may_hold if seat == self.seat else Cards(card.bit))
        if card not in options.legal:
            raise BadLineError(explain(options.against_the_rest, Language.ENGLISH, board.trick.led))
        if self.board is None:
            return self._after_opening(seat, board.after(card))
        ruled_out = self.ruled_out[seat]
        no_obstacle = NO_CARDS if board.trick.cards else leads_hearts_unbroken(self.rules)
        while card not in (legal := board.options(may_hold - ruled_out).legal):
            ruled_out |= legal - no_obstacle
        board = board.after(card)
        after = self._replace(board=board, ruled_out=replacing(self.ruled_out, seat, ruled_out))
        if not after._can_be_dealt(board):
            raise BadLineError(f"no deal of the unseen cards lets seat {seat} play {card}")
        return after

    def _after_opening(self, seat: Seat, board: Board) -> KnownDeal:
        """The opener holds the two of clubs, whichever club it leads."""
        if TWO_OF_CLUBS not in self._may_hold(seat):
            raise BadLineError("the seat that holds 2C leads")
        ruled_out = tuple(NO_CARDS if other == seat else Cards(TWO_OF_CLUBS.bit) for other in SEATS)
        return self._replace(board=board, ruled_out=ruled_out)

    def _view(self, board: Board) -> PlayView:
        hand, given, received = self.hand - board.played, self.given, self.received
        return PlayView(
            self.seat, board, self.direction, hand, given, received, self.totals, self.deals_played
        )

    def _board_awaiting(self, seat: Seat) -> Board:
        if self.is_passing:
            raise BadLineError("`passed` must come first")
        board = self.board or Board.opened_by(seat, self.rules)
        if board.is_finished:
            raise BadLineError("the deal is over")
        if seat != board.trick.to_play:
            raise BadLineError(f"it is seat {board.trick.to_play}'s turn")
        return board

    def _may_hold(self, seat: Seat) -> Cards:
        if seat == self.seat:
            return self.hand
        elsewhere = NO_CARDS if seat == self.direction.receiver(self.seat) else self.given
        return DECK - self.hand - elsewhere - self.ruled_out[seat]

    def _can_be_dealt(self, board: Board) -> bool:
        """Hall's condition: each group of seats has enough possible cards to fill its hands."""
        played, in_trick = board.played, dict(board.trick.plays())
        may_hold = [self._may_hold(seat) - played for seat in SEATS]
        sizes = [13 - len(board.tricks) - (seat in in_trick) for seat in SEATS]
        others = [seat for seat in SEATS if seat != self.seat]
        return all(
            len(reduce(or_, (may_hold[seat] for seat in group))) >= sum(sizes[seat] for seat in group)
            for size in (1, 2, 3)
            for group in combinations(others, size)
        )
