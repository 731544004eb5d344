"""What the other three seats' plays say of their hands."""

from itertools import combinations

from hearts_engine.play.board import Board, leads_hearts_unbroken
from hearts_engine.play.cards import DECK, HEARTS, TWO_OF_CLUBS, Card, Cards
from hearts_engine.play.seats import SEATS, Seat
from hearts_engine.position.errors import Conflict, Fault, ImpossiblePositionError, Objection


class HiddenHands:
    def __init__(self, seat: Seat, hand: Cards, receiver: Seat, given: Cards) -> None:
        self._unplayed = DECK - hand
        self._sizes = {other: 13 for other in SEATS if other != seat}
        # For each seat, the cards that it cannot hold, and why.
        self._barred = {
            other: [(hand, Objection(Conflict.HELD_BY_ANOTHER, holder=seat))] for other in self._sizes
        }
        for other in self._sizes.keys() - {receiver}:
            self._barred[other].append((given, Objection(Conflict.HELD_BY_ANOTHER, holder=receiver)))

    def against(self, seat: Seat, card: Card) -> Objection | None:
        return next((why for cards, why in self._barred[seat] if card in cards), None)

    def note(self, board: Board, card: Card, number: int) -> None:
        """The seat on turn plays the card. If a rule forbids that card, the seat had nothing else."""
        seat, led = board.trick.to_play, board.trick.led
        self._unplayed = self._unplayed.without(card)
        self._sizes[seat] -= 1
        if led is None and card in HEARTS and not board.hearts_broken:
            other_leads = DECK - leads_hearts_unbroken(board.rules)
            self._barred[seat].append((other_leads, Objection(Conflict.HAS_ONLY_HEARTS, earlier=number)))
        if number == 1:  # the opener holds the two of clubs, whichever club it leads
            with_the_opener = Cards(TWO_OF_CLUBS.bit), Objection(Conflict.HELD_BY_ANOTHER, holder=seat)
            for other in self._sizes.keys() - {seat}:
                self._barred[other].append(with_the_opener)
        if led is not None and card.suit is not led:
            self._barred[seat].append((led.cards, Objection(Conflict.SHOWN_VOID, earlier=number)))
        penalty_cards = board.rules.scoring.penalty_cards
        if card in penalty_cards and not board.tricks and not board.rules.points_on_first_trick:
            self._barred[seat].append(
                (DECK - penalty_cards, Objection(Conflict.HAS_ONLY_POINTS, earlier=number))
            )

    def require_an_arrangement(self) -> None:
        """By Hall's theorem there is one, unless some seats lack room for what only they can hold."""
        for count in range(3):
            for seats in combinations(self._sizes, count):
                others = self._sizes.keys() - seats
                theirs = Cards.of(
                    card for card in self._unplayed if all(self.against(other, card) for other in others)
                )
                if len(theirs) > (room := sum(self._sizes[seat] for seat in seats)):
                    fault = Fault.NO_ARRANGEMENT if seats else Fault.NO_HOLDER
                    raise ImpossiblePositionError(fault, seats=list(seats), cards=theirs, room=room)
