"""Cards: in a sentence, in a trick, and in the player's hand."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rich.console import Console, ConsoleOptions
from rich.text import Text

from hearts.v1 import game_pb2
from hearts_cli.display.layout import Flow
from hearts_engine.play.cards import Card, Suit
from hearts_engine.play.trick import Trick

_RED = (Suit.DIAMONDS, Suit.HEARTS)


def cards_of(codes: Iterable[str]) -> list[Card]:
    return [Card.parse(code) for code in codes]


def trick_of(trick: game_pb2.Trick) -> Trick:
    return Trick(trick.leader, tuple(cards_of(trick.cards)))


def face(card: Card) -> str:
    return card.code[0].replace("T", "10") + card.suit.symbol


def named(card: Card) -> Text:
    return Text.assemble((face(card), "bold red" if card.suit in _RED else "bold"))


def listed(cards: Iterable[Card]) -> Text:
    return Text(" ").join(map(named, cards))


def by_suit(cards: Iterable[Card]) -> list[Text]:
    return [listed(suit) for _, suit in groupby(cards, lambda card: card.suit)]


def face_up(card: Card, paper: str = "bright_white") -> Text:
    """The brackets are the colour of the paper: they show only where colour does not."""
    edge, ink = f"{paper} on {paper}", f"{'red3' if card.suit in _RED else 'grey0'} on {paper}"
    return Text.assemble(("[", edge), (face(card), ink), ("]", edge))


def trick_line(
    number: int, trick: Trick, names: Sequence[str], verdict: Text, marks: Sequence[Text | str] = ("",) * 4
) -> Flow:
    """`marks` go after the cards, by seat."""
    plays = [
        Text.assemble(f"{names[seat]} ", " " * (3 - len(face(card))), named(card), marks[seat])
        for seat, card in trick.plays()
    ]
    return Flow([Text.assemble((f"{number:2}", "dim")), *plays, verdict])


@dataclass
class HandOfCards:
    """Each card over its number. One that cannot be played is dim and has no edges."""

    cards: Sequence[Card]
    playable: Collection[Card]
    picked: Collection[Card] = ()
    new: Collection[Card] = ()
    advised: Collection[Card] = ()

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        for row in self._rows(options.max_width):
            faces, numbers = Text(), Text()
            for before, card in zip((row[0], *row), row, strict=False):
                gap = " " if card.suit is before.suit else "  "
                drawn = self._drawn(card)
                faces.append(gap).append(drawn)
                numbers.append(gap).append(self._number(card, drawn.cell_len))
            yield faces
            yield numbers

    def _rows(self, width: int) -> Iterator[list[Card]]:
        """Suits stay together where they can."""
        row: list[Card] = []
        for _, cards in groupby(self.cards, lambda card: card.suit):
            suit = list(cards)
            for piece in [suit] if _width(suit) <= width else [[card] for card in suit]:
                if row and _width(row + piece) > width:
                    yield row
                    row = []
                row += piece
        if row:
            yield row

    def _drawn(self, card: Card) -> Text:
        if card not in self.playable:
            return Text(f" {face(card)} ", "dim red" if card.suit in _RED else "dim")
        paper = "pale_green1" if card in self.advised else "bright_white"
        return face_up(card, "yellow1" if card in self.picked else paper)

    def _number(self, card: Card, width: int) -> Text:
        marks = ((self.picked, "↑"), (self.advised, "★"), (self.new, "+"))
        mark = next((mark for cards, mark in marks if card in cards), "")
        label = f" {self.cards.index(card) + 1}{mark}"
        return Text(label.ljust(width), "bold" if card in self.playable else "dim")


def _width(row: Sequence[Card]) -> int:
    return sum(len(face(card)) + 3 for card in row) + len({card.suit for card in row}) - 1
