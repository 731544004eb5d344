"""Why a game ended without a winner."""

from hearts.v1.game_pb2 import ENDING_ABANDONED, ENDING_ABORTED, GameSummary, GameView
from hearts.v1.scoring_service_pb2 import GameResult
from hearts_locales import Message

CLOSED_FIRST = Message("closed before you finished", context="beside a tournament's deal")

_TOURNAMENT_CLOSED = Message("The tournament closed in the middle of this deal.")
_NEVER_STARTED = Message("The table was closed before its game began.")
_CUT_SHORT = {
    ENDING_ABANDONED: Message("The game was abandoned: all its people left."),
    ENDING_ABORTED: Message("The server's operator ended the game."),
}
_ENDED_EARLY = Message("The game was ended early.")


def was_ended_by_closing(game: GameView | GameSummary | GameResult) -> bool:
    """Only its time tells such a deal from one that was given up."""
    if isinstance(game, GameResult):
        ending, ended_at = game.ending, game.end_time
    else:
        ending, ended_at = game.outcome.ending, game.update_time
    is_late = ended_at.ToNanoseconds() > game.tournament.close_time.ToNanoseconds()
    return game.HasField("tournament") and ending == ENDING_ABANDONED and is_late


def how_it_was_cut_short(view: GameView) -> Message:
    if was_ended_by_closing(view):
        return _TOURNAMENT_CLOSED
    return _CUT_SHORT.get(view.outcome.ending, _ENDED_EARLY) if view.HasField("deal") else _NEVER_STARTED
