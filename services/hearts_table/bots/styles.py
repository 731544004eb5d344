"""Which of the three bots has each seat. A style goes with the order of sitting down, not with a name."""

from collections.abc import Iterable

from hearts_engine.game.players import Mode, Style
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_engine.game.state import Game
from hearts_engine.play.seats import BySeat


def styles_at(game: Game) -> BySeat[Style | None]:
    styles = list(styles_of(game.occupants, is_par=game.mode is Mode.PAR))
    # A bot that sits down in the middle of a game must not take another's place.
    for seat, style in zip(game.table.bot_seats if game.table else (), Style, strict=False):
        styles[seat] = style
    return tuple(styles)


def styles_of(occupants: Iterable[tuple[str | None, object]], *, is_par: bool) -> BySeat[Style | None]:
    """Takes each seat's person and bot. A bot that plays for a person, or sets par, plays as Hops."""
    free = list(Style)
    if is_par:
        free.insert(ENTRANT_SEAT, Style.HOPS)
    return tuple((Style.HOPS if person else free.pop(0)) if bot else None for person, bot in occupants)
