"""Why a game ended without a winner."""

from hearts.v1.game_pb2 import ENDING_ABANDONED, ENDING_ABORTED, GameView
from hearts_locales import Words

_NEVER_STARTED = Words("The table was closed before its game began.", "Masa, oyun başlamadan kapandı.")
_CUT_SHORT = {
    ENDING_ABANDONED: Words(
        "The game was abandoned: all its people left.", "Herkes ayrıldığı için oyun yarıda kaldı."
    ),
    ENDING_ABORTED: Words("The server's operator ended the game.", "Oyunu sunucunun yöneticisi bitirdi."),
}
_ENDED_EARLY = Words("The game was ended early.", "Oyun erken bitirildi.")


def how_it_was_cut_short(view: GameView) -> Words:
    return _CUT_SHORT.get(view.outcome.ending, _ENDED_EARLY) if view.HasField("deal") else _NEVER_STARTED
