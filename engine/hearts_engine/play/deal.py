"""One deal with every card known: the pass, then thirteen tricks."""

from __future__ import annotations

from typing import NamedTuple

from hearts_engine.play.board import NO_POINTS, Board, Options
from hearts_engine.play.cards import NO_CARDS, TWO_OF_CLUBS, Card, Cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import Moon, Rules
from hearts_engine.play.seats import SEATS, BySeat, PassDirection, Seat, replacing
from hearts_engine.play.shuffle import Shuffle


class Deal(NamedTuple):
    """The `after_` methods trust their arguments: they apply what `decide` has already allowed."""

    rules: Rules
    direction: PassDirection
    dealt: BySeat[Cards]
    passes: BySeat[Cards]
    hands: BySeat[Cards]
    board: Board | None
    """None until the passes have changed hands."""
    shuffle: Shuffle | None
    moon_choice: Moon | None = None
    """What the shooter chose, where the rules let them."""

    @staticmethod
    def start(
        rules: Rules, direction: PassDirection, hands: BySeat[Cards], shuffle: Shuffle | None = None
    ) -> Deal:
        deal = Deal(rules, direction, hands, (NO_CARDS,) * 4, hands, None, shuffle)
        return deal.after_exchange() if direction is PassDirection.NONE else deal

    def after_pass(self, seat: Seat, cards: Cards) -> Deal:
        return self._replace(passes=replacing(self.passes, seat, cards))

    def after_exchange(self) -> Deal:
        hands = self.hands_after_pass
        leader = next(seat for seat in SEATS if TWO_OF_CLUBS in hands[seat])
        return self._replace(hands=hands, board=Board.opened_by(leader, self.rules))

    def after_play(self, seat: Seat, card: Card) -> Deal:
        rules, direction, dealt, passes, hands, board, shuffle, _ = self
        assert board is not None
        hands = replacing(hands, seat, hands[seat].without(card))
        return Deal(rules, direction, dealt, passes, hands, board.after(card), shuffle)

    def after_moon(self, moon: Moon) -> Deal:
        return self._replace(moon_choice=moon)

    @property
    def hands_after_pass(self) -> BySeat[Cards]:
        return tuple(
            (self.dealt[seat] - self.passes[seat]) | self.passes[self.direction.giver(seat)] for seat in SEATS
        )

    def received(self, seat: Seat) -> Cards:
        return NO_CARDS if self.board is None else self.passes[self.direction.giver(seat)]

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        board = self.board
        if board is None:
            return tuple([seat for seat in SEATS if not self.passes[seat].mask])
        leader, cards = board.trick
        if len(board.tricks) < 13:
            return ((leader + len(cards)) % 4,)
        return () if (chooser := self.chooser) is None else (chooser,)

    @property
    def chooser(self) -> Seat | None:
        """The shooter, from the last trick until they have chosen how their moon is scored."""
        board = self.board
        if board is None or len(board.tricks) < 13 or self.moon_choice:
            return None
        return board.shooter if self.rules.moon is Moon.SHOOTER_CHOOSES else None

    def options(self, seat: Seat) -> Options:
        """The cards that a seat may pass or play at this moment."""
        if self.board is None:
            return Options(NO_CARDS if self.passes[seat] else self.hands[seat], Refusal.ALREADY_PASSED)
        if self.chooser is not None:
            return Options(NO_CARDS, Refusal.STILL_CHOOSING)
        if seat != self.board.trick.to_play:
            return Options(NO_CARDS, Refusal.NOT_YOUR_TURN)
        return self.board.options(self.hands[seat])

    @property
    def is_finished(self) -> bool:
        return self.board is not None and self.board.is_finished and self.chooser is None

    @property
    def moon(self) -> Moon | None:
        """How a finished deal's moon was scored, if it had one."""
        if self.board is None or not self.is_finished or self.board.shooter is None:
            return None
        return self.moon_choice or self.rules.moon

    @property
    def points(self) -> BySeat[int]:
        if self.board is None:
            return NO_POINTS
        scoring = self.rules.scoring_with(self.moon_choice) if self.moon_choice else self.rules.scoring
        return scoring.points(self.board.won)
