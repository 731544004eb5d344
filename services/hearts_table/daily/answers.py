"""The first answer in each of a day's positions, which every later game of that day is given too.

So equal choices meet equal replies whichever worker, or version of the bots, would have been asked.
"""

import hashlib
from dataclasses import dataclass
from datetime import date, timedelta

from hearts.internal.v1.events_pb2 import DayAnswer
from hearts_engine.commands import move_of
from hearts_engine.game.decide import decide
from hearts_engine.game.players import Mode
from hearts_engine.game.setup import DAILY_SEAT
from hearts_engine.game.state import Game
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import Seat
from hearts_runtime.store.codec import advice_from, advice_message, author_from, author_message
from hearts_runtime.store.database import Database
from hearts_table.bots.advice import Answer
from hearts_table.games.live_game import refused

WAIT_FOR_HARD = timedelta(minutes=1)
"""An answer stands for everyone, so a stand-in's is taken only if Hard fails there again and again."""

_FIND = "SELECT answer FROM hearts.day_answers WHERE date = %s AND position = %s"
_SETTLE = """
    INSERT INTO hearts.day_answers (date, position, answer) VALUES (%s, %s, %s)
    ON CONFLICT (date, position) DO UPDATE SET answer = day_answers.answer
    RETURNING answer
"""


def shares_answers(game: Game) -> bool:
    return game.daily is not None


def sets_par(game: Game, seat: Seat) -> bool:
    """Such a seat's moves are also the day's hints."""
    return game.mode is Mode.PAR and seat == DAILY_SEAT


@dataclass(frozen=True)
class SharedAnswers:
    database: Database

    async def known(self, game: Game, seat: Seat) -> Answer | None:
        rows = await self.database.rows(_FIND, key_of(game, seat))
        return answer_in(*rows[0]) if rows else None

    async def settled(self, game: Game, seat: Seat, turn: int, answer: Answer) -> Answer:
        """This answer, unless another was stored first. It stands for good, so it must be a legal move."""
        decision = decide(game, move_of(seat, turn, answer.advice.cards, answer.author))
        if isinstance(decision, Refusal):
            raise refused(decision, game)
        message = DayAnswer(advice=advice_message(answer.advice), author=author_message(answer.author))
        [(first,)] = await self.database.rows(_SETTLE, [*key_of(game, seat), message.SerializeToString()])
        return answer_in(first)


def key_of(game: Game, seat: Seat) -> tuple[date, bytes]:
    """The date fixes the hands, so a position is what the seat has seen since. Stored keys rely on this."""
    assert game.daily is not None
    assert game.deal is not None
    plays = " ".join(card.code for _, card in game.deal.board.plays()) if game.deal.board else ""
    seen = f"{seat}/{game.deal.received(seat)}/{game.deal.passes[seat]}/{plays}"
    return game.daily.date, hashlib.sha256(seen.encode()).digest()[:16]


def answer_in(data: bytes) -> Answer:
    message = DayAnswer.FromString(data)
    return Answer(advice_from(message.advice), author_from(message.author))
