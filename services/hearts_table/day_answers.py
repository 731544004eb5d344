"""The first answer in each of a day's positions, which every later game of that day is given too.

So equal choices meet equal replies whichever worker, or version of the bots, would have been asked.
"""

import hashlib
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from hearts.internal.v1.events_pb2 import DayAnswer
from hearts_engine.advice import Advice
from hearts_engine.game.players import Author
from hearts_engine.game.state import Game
from hearts_engine.play.seats import Seat
from hearts_runtime.store.codec import advice_from, advice_message, author_from, author_message
from hearts_runtime.store.database import Database

_FIND = "SELECT answer FROM hearts.day_answers WHERE date = %s AND position = %s"
_SETTLE = """
    INSERT INTO hearts.day_answers (date, position, answer) VALUES (%s, %s, %s)
    ON CONFLICT (date, position) DO UPDATE SET answer = day_answers.answer
    RETURNING answer
"""


class Answer(NamedTuple):
    advice: Advice
    author: Author


@dataclass(frozen=True)
class DayAnswers:
    database: Database

    async def known(self, game: Game, seat: Seat) -> Answer | None:
        rows = await self.database.rows(_FIND, _key(game, seat))
        return _answer(*rows[0]) if rows else None

    async def settled(self, game: Game, seat: Seat, answer: Answer) -> Answer:
        """This answer, unless another was stored first. It stands for good, so it must be a legal move."""
        message = DayAnswer(advice=advice_message(answer.advice), author=author_message(answer.author))
        [(first,)] = await self.database.rows(_SETTLE, [*_key(game, seat), message.SerializeToString()])
        return _answer(first)


def _key(game: Game, seat: Seat) -> tuple[date, bytes]:
    """The date fixes the hands, so a position is what the seat has seen since. Stored keys rely on this."""
    assert game.daily is not None
    assert game.deal is not None
    plays = " ".join(card.code for _, card in game.deal.board.plays()) if game.deal.board else ""
    seen = f"{seat}/{game.deal.received(seat)}/{game.deal.passes[seat]}/{plays}"
    return game.daily.date, hashlib.sha256(seen.encode()).digest()[:16]


def _answer(data: bytes) -> Answer:
    message = DayAnswer.FromString(data)
    return Answer(advice_from(message.advice), author_from(message.author))
