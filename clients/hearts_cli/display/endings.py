"""Why a game ended without a winner."""

from hearts.v1.game_pb2 import ENDING_ABANDONED, ENDING_ABORTED, GameView
from hearts_locales import Message

_NEVER_STARTED = Message("The table was closed before its game began.")
_CUT_SHORT = {
    ENDING_ABANDONED: Message("The game was abandoned: all its people left."),
    ENDING_ABORTED: Message("The server's operator ended the game."),
}
_ENDED_EARLY = Message("The game was ended early.")


def how_it_was_cut_short(view: GameView) -> Message:
    return _CUT_SHORT.get(view.outcome.ending, _ENDED_EARLY) if view.HasField("deal") else _NEVER_STARTED
