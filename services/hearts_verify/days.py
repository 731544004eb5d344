"""Checks that each day had one deal and one answer in each position, and each player one first attempt."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import pairwise
from typing import NamedTuple, Self

from google.protobuf.message import DecodeError

from hearts_engine.events import CardPlayed, CardsPassed
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Mode
from hearts_engine.game.setup import DAILY_SEAT
from hearts_engine.play.deal import Deal
from hearts_engine.play.seats import SEATS
from hearts_locales import Message, Text
from hearts_runtime import clock
from hearts_runtime.store.codec import UnreadableEventError, decode
from hearts_runtime.store.database import Connection, rows
from hearts_runtime.store.reader import Reader
from hearts_table.daily.answers import answer_in, key_of
from hearts_table.games.history import Moment
from hearts_verify.scores import FRESH

DAYS_KEPT = 1000

_UNKNOWN_DAY = Message("is a game of {day}, which is not in hearts.days")
_OTHER_CUTOFF = Message("does not have the cut-off of {day}")
_SECOND_PAR = Message("is a second par game for {day}")
_OTHER_DEAL = Message("does not have the hands and passes of the par game of {day}")
_TWO_FIRST_ATTEMPTS = Message("and game {game} are both one player's first attempt at {day}")
_OTHER_ANSWER = Message("event {event} is not the answer that hearts.day_answers has")

_DAY = "SELECT cutoff, par_game_id::text FROM hearts.days WHERE date = %s"
_ANSWERS = "SELECT position, answer FROM hearts.day_answers WHERE date = %s AND position = ANY(%s)"
_CLAIM = f"""
    INSERT INTO {FRESH}.first_attempts AS first VALUES (%s, %s, %s)
    ON CONFLICT (date, player_id) DO UPDATE SET game_id = first.game_id
    RETURNING game_id::text
"""


class Day(NamedTuple):
    cutoff: datetime
    par_game_id: str
    deal: Deal | None


class DayCheck:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._days: dict[date, Day] = {}

    @classmethod
    async def begun(cls, connection: Connection) -> Self:
        await connection.execute(
            f"CREATE UNLOGGED TABLE {FRESH}.first_attempts"
            " (date date, player_id text, game_id uuid, PRIMARY KEY (date, player_id))"
        )
        return cls(connection)

    async def against(self, game_id: str, moments: Sequence[Moment]) -> list[Text]:
        game = moments[-1].game
        if game.daily is None:
            return []
        when = game.daily.date
        day = await self._day(when)
        if day is None:
            return [_UNKNOWN_DAY.filled(day=when)]
        complaints = [] if game.daily.cutoff == day.cutoff else [_OTHER_CUTOFF.filled(day=when)]
        complaints += await self._against_the_answers(when, day.cutoff, moments)
        if game.mode is Mode.PAR:
            return complaints + ([] if game_id == day.par_game_id else [_SECOND_PAR.filled(day=when)])
        if game.deal and not (day.deal and _same_deal(game.deal, day.deal)):
            complaints.append(_OTHER_DEAL.filled(day=when))
        if not game.daily.practice:
            player_id = game.occupants[DAILY_SEAT].player_id or ""
            [(first,)] = await rows(self._connection, _CLAIM, [when, player_id, game_id])
            if first != game_id:
                complaints.append(_TWO_FIRST_ATTEMPTS.filled(game=first, day=when))
        return complaints

    async def _against_the_answers(
        self, day: date, cutoff: datetime, moments: Sequence[Moment]
    ) -> list[Text]:
        moves = {
            key_of(before.game, move.seat)[1]: (after.version, move)
            for before, after in pairwise(moments)
            if isinstance(move := after.event, CardPlayed | CardsPassed) and move.author.bot
        }
        answers: dict[bytes, bytes] = dict(await rows(self._connection, _ANSWERS, [day, list(moves)]))
        is_open = moments[-1].at <= clock.now() < cutoff  # afterwards an operator may delete its answers
        return [
            _OTHER_ANSWER.filled(event=version)
            for position, (version, move) in moves.items()
            if (not _is_answer(move, answers[position]) if position in answers else is_open)
        ]

    async def _day(self, when: date) -> Day | None:
        if when in self._days:
            return self._days[when]
        found = await rows(self._connection, _DAY, [when])
        if not found:
            return None
        [(cutoff, par_game_id)] = found
        stream = await Reader.on(self._connection).events(par_game_id)
        try:
            deal = fold(decode(stored.data) for stored in stream).deal
        except Exception:  # the par game's own check says what is wrong with it
            deal = None
        if len(self._days) == DAYS_KEPT:
            self._days.popitem()
        self._days[when] = Day(cutoff, par_game_id, deal)
        return self._days[when]


def _is_answer(move: CardPlayed | CardsPassed, stored: bytes) -> bool:
    try:
        cards = set(answer_in(stored).advice.cards)
    except (DecodeError, UnreadableEventError, LookupError, ValueError):
        return False
    return cards == ({move.card} if isinstance(move, CardPlayed) else set(move.cards))


def _same_deal(attempt: Deal, par: Deal) -> bool:
    """The bots' passes too, as far as both games have got."""
    passes = [(attempt.passes[seat], par.passes[seat]) for seat in SEATS if seat != DAILY_SEAT]
    return (attempt.rules, attempt.direction, attempt.dealt) == (par.rules, par.direction, par.dealt) and all(
        ours == theirs for ours, theirs in passes if ours and theirs
    )
