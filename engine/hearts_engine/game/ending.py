"""Who has won, who counts as having left, and the ranks.

These are decided once, as the game ends, and stored in its last event. A change here alters no stored game.
"""

from hearts_engine.events import Ending, GameEnded, Standings
from hearts_engine.game.state import Game
from hearts_engine.play.seats import SEATS, BySeat, Seat


def game_ended(game: Game, ending: Ending) -> GameEnded:
    leavers = _leavers(game, ending)
    is_ranked = game.has_started and ending is not Ending.ABORTED
    return GameEnded(
        _alone_in_the_lead(game.totals) if ending is Ending.FINISHED else None,
        ending,
        Standings(_ranks(game.totals, leavers) if is_ranked else (), leavers),
    )


def _alone_in_the_lead(totals: BySeat[int]) -> Seat | None:
    return totals.index(min(totals)) if totals.count(min(totals)) == 1 else None


def _leavers(game: Game, ending: Ending) -> tuple[Seat, ...]:
    """Those who are away, the first to go first; then any who left most of their moves to bots."""
    if game.table is None:
        return game.present if ending is Ending.ABANDONED else ()
    moves_each = game.turn / len(SEATS)
    mostly_absent = [seat for seat in game.present if game.table.bot_moves[seat] > moves_each / 2]
    return (*game.table.away, *mostly_absent)


def _ranks(totals: BySeat[int], leavers: tuple[Seat, ...]) -> BySeat[int]:
    """Those who stayed, by total, then the leavers, the last to leave first. Equals share a rank."""
    places = [(True, -leavers.index(seat)) if seat in leavers else (False, totals[seat]) for seat in SEATS]
    return tuple(1 + sum(other < own for other in places) for own in places)
