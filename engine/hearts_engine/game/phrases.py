"""How much a person may say. The game itself counts, so the limits hold whichever replica they call."""

from datetime import datetime, timedelta

from hearts_engine.events import Decision, PhraseSaid
from hearts_engine.game.players import Phrase
from hearts_engine.game.state import Game
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import Seat

IN_A_BURST = 3
BURST = timedelta(seconds=10)
IN_A_GAME = 200


def say(game: Game, seat: Seat, phrase: Phrase, at: datetime) -> Decision:
    if game.table is None:
        return Refusal.NOT_SHARED
    if game.ending:
        return Refusal.GAME_OVER
    earlier = [said_at for person, said_at in game.table.remarks if person == game.occupants[seat].player_id]
    if len(earlier) >= IN_A_GAME or sum(at < said_at + BURST for said_at in earlier) >= IN_A_BURST:
        return Refusal.TOO_MANY_PHRASES
    return [PhraseSaid(seat, phrase)]
