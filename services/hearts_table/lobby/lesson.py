"""The one deal that teaches the rules. It is the same for everyone."""

import hashlib

from hearts_engine.commands import CreateGame
from hearts_engine.game.players import Level, Mode, Occupant

SEED = hashlib.sha256(b"lesson 193").digest()
"""The learner has the two of clubs and the queen of spades, and soon runs out of a suit."""


def lesson_for(player_id: str) -> CreateGame:
    occupants = (Occupant(player_id), *[Occupant(bot=Level.EASY)] * 3)
    return CreateGame(
        mode=Mode.BOTS, occupants=occupants, hints_allowed=True, deal_count=1, first_seed=SEED, lesson=True
    )
