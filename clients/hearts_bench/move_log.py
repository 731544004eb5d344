"""What one seat sent and was told, to be held against what was stored."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from hearts.v1.game_pb2 import OpenDeal
from hearts_locales import Message, Text

_NOT_STORED = Message("its stored moves are not those that it sent")
_NOT_DELIVERED = Message("it was not told of the moves that are stored")
_OUT_OF_ORDER = Message("its updates were not numbered in order")
_NOT_ANSWERED = Message("it sent {moves} moves and got {answers} answers")


@dataclass
class MoveLog:
    seat: int
    sent: list[str] = field(default_factory=list)
    """Each card, and each pass as its sorted cards between spaces."""
    answers: int = 0
    plays_seen: bytearray = field(default_factory=bytearray)
    passes_seen: int = 0
    out_of_order: int = 0

    def faults(self, stored: Sequence[OpenDeal]) -> Iterator[Text]:
        if self.sent != [cards for seat, cards in moves_in(stored) if seat == self.seat]:
            yield _NOT_STORED
        if self.answers != len(self.sent):
            yield _NOT_ANSWERED.filled(moves=len(self.sent), answers=self.answers)
        moves = [cards for _, cards in moves_in(stored)]
        plays = [cards for cards in moves if " " not in cards]
        if self.plays_seen.decode() != "".join(plays) or self.passes_seen != len(moves) - len(plays):
            yield _NOT_DELIVERED
        if self.out_of_order:
            yield _OUT_OF_ORDER


def moves_in(deals: Sequence[OpenDeal]) -> Iterator[tuple[int, str]]:
    for deal in deals:
        for seat, passed in enumerate(deal.passes):
            if passed.cards:
                yield seat, " ".join(sorted(passed.cards))
        for trick in deal.tricks:
            for place, card in enumerate(trick.cards):
                yield (trick.leader + place) % 4, card
