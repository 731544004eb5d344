"""The first answer in each position of a tournament's deal, which every later game of that deal gets too.

So equal choices meet equal replies whichever worker, or version of the bots, would have been asked.
"""

import hashlib
from dataclasses import dataclass
from datetime import timedelta

from hearts.internal.v1.events_pb2 import DayAnswer
from hearts_engine.commands import move_of
from hearts_engine.game.decide import decide
from hearts_engine.game.players import Mode
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_engine.game.state import Game
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import Seat
from hearts_runtime import clock
from hearts_runtime.store.codec import advice_from, advice_message, author_from, author_message
from hearts_runtime.store.database import Database
from hearts_table.bots.advice import Answer
from hearts_table.games.live_game import refused

WAIT_FOR_HARD = timedelta(minutes=1)
"""An answer stands for everyone, so a stand-in's is taken only if Hard fails there again and again."""
KEPT_AFTER_CLOSING = timedelta(days=1)

_FIND = "SELECT answer FROM hearts.shared_answers WHERE tournament_id = %s AND deal = %s AND position = %s"
_SETTLE = """
    INSERT INTO hearts.shared_answers (tournament_id, deal, position, answer) VALUES (%s, %s, %s, %s)
    ON CONFLICT (tournament_id, deal, position) DO UPDATE SET answer = shared_answers.answer
    RETURNING answer
"""
_CLOSED_WITH_ANSWERS = """
    SELECT tournament_id FROM hearts.tournaments
    WHERE kind IN ('weekly', 'private') AND date > %(now)s - interval '1 year' AND cutoff < %(now)s
        AND EXISTS (
            SELECT FROM hearts.shared_answers WHERE tournament_id = tournaments.tournament_id OFFSET 0
        )
"""
_DELETE = "WITH gone AS (DELETE FROM hearts.shared_answers WHERE tournament_id = %s) SELECT"


def shares_answers(game: Game) -> bool:
    return game.duplicate is not None


def sets_par(game: Game, seat: Seat) -> bool:
    """Such a seat's moves are also a daily's hints."""
    return game.mode is Mode.PAR and seat == ENTRANT_SEAT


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

    async def delete_old(self) -> None:
        """Those of a tournament that closed over a day ago. A daily keeps its own, for practice."""
        for closed in await self.database.rows(
            _CLOSED_WITH_ANSWERS, {"now": clock.now() - KEPT_AFTER_CLOSING}
        ):
            await self.database.rows(_DELETE, closed)


def key_of(game: Game, seat: Seat) -> tuple[str, int, bytes]:
    """The deal fixes the hands, so a position is what the seat has seen since. Stored keys rely on this."""
    assert game.duplicate is not None
    assert game.deal is not None
    plays = " ".join(card.code for _, card in game.deal.board.plays()) if game.deal.board else ""
    seen = f"{seat}/{game.deal.received(seat)}/{game.deal.passes[seat]}/{plays}"
    return game.duplicate.tournament_id, game.duplicate.deal, hashlib.sha256(seen.encode()).digest()[:16]


def answer_in(data: bytes) -> Answer:
    message = DayAnswer.FromString(data)
    return Answer(advice_from(message.advice), author_from(message.author))
