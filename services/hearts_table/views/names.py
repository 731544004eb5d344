"""What the seats are called. No event holds a name, so they are looked up as they are needed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hearts_engine.game.players import Mode, Style
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_engine.game.state import Game
from hearts_engine.play.seats import BySeat, replacing
from hearts_table.bots.styles import styles_at


class Names(NamedTuple):
    people: Mapping[str, str]
    bots: Sequence[str]
    """In the order of their styles."""

    def at(self, game: Game) -> BySeat[str]:
        people = (person for person, _ in game.occupants)
        return self.of_seats(people, styles_at(game), is_par=game.mode is Mode.PAR)

    def of_seats(
        self, people: Iterable[str | None], styles: BySeat[Style | None], *, is_par: bool
    ) -> BySeat[str]:
        """A free seat, or a person who has been erased, has no name."""
        bots = dict(zip(Style, self.bots, strict=False))
        names = tuple(
            self.people.get(person, "") if person else bots[style] if style else ""
            for person, style in zip(people, styles, strict=True)
        )
        return replacing(names, ENTRANT_SEAT, f"{names[ENTRANT_SEAT]} (par)") if is_par else names


NO_NAMES = Names({}, ())
