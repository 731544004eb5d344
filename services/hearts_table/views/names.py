"""What the seats are called. No event holds a name, so they are looked up as they are needed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hearts_engine.game.players import Mode
from hearts_engine.game.setup import DAILY_SEAT
from hearts_engine.game.state import Game
from hearts_engine.play.seats import BySeat


class Names(NamedTuple):
    people: Mapping[str, str]
    bots: Sequence[str]

    def at(self, game: Game) -> BySeat[str]:
        names = list(self.of_seats(game.occupants, is_par=game.mode is Mode.PAR))
        # A bot that sits down in the middle of a game must not take another's name.
        for seat, name in zip(game.table.bot_seats if game.table else (), self.bots, strict=False):
            names[seat] = name
        return tuple(names)

    def of_seats(self, occupants: Iterable[tuple[str | None, object]], *, is_par: bool) -> BySeat[str]:
        """Takes each seat's person and bot. A free seat, or a person who has been erased, has no name."""
        bots = list(self.bots)
        if is_par:
            bots.insert(DAILY_SEAT, f"{bots[0]} (par)")
        return tuple(
            self.people.get(person, "") if person else bots.pop(0) if bot else "" for person, bot in occupants
        )


NO_NAMES = Names({}, ())
