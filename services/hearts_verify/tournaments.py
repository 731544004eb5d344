"""Checks that each deal of a tournament had the same cards and answers for all, and one attempt by each."""

from collections.abc import AsyncIterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple, Self
from uuid import UUID

from google.protobuf.message import DecodeError

from hearts.internal.v1.events_pb2 import TournamentOpened
from hearts_engine.events import CardPlayed, CardsPassed
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Mode
from hearts_engine.game.setup import ENTRANT_SEAT, Duplicate, TournamentKind
from hearts_engine.game.state import Game
from hearts_engine.play.deal import Deal
from hearts_engine.play.seats import SEATS
from hearts_locales import Message, Text, Verbatim
from hearts_runtime import clock
from hearts_runtime.store.codec import UnreadableEventError, decode
from hearts_runtime.store.database import Connection, rows
from hearts_runtime.store.packs import StoredEvent
from hearts_runtime.store.reader import Reader
from hearts_runtime.tournaments import Tournament, read_tournaments, tournament_with_id
from hearts_table.games.history import Moment
from hearts_table.tournaments.answers import answer_in, key_of
from hearts_verify.findings import Fault
from hearts_verify.scores import FRESH

DEALS_KEPT = 1000
PAGE = 1000

_DEAL = Message("deal {deal} of tournament {tournament}")
_UNKNOWN_DEAL = Message("is a game of {deal}, which is not in hearts.tournament_deals")
_OTHER_TERMS = Message("does not have the cut-off, the rules and the bots of {deal}")
_SECOND_PAR = Message("is a second par game for {deal}")
_OTHER_HAND = Message("does not have the hand that hearts.tournament_deals has for {deal}")
_OTHER_DEAL = Message("does not have the hands and passes of the par game of {deal}")
_TWO_FIRST_ATTEMPTS = Message("and game {game} are both one player's first attempt at {deal}")
_OTHER_ANSWER = Message("event {event} is not the answer that hearts.shared_answers has")
_UNLIKE_ITS_EVENT = Message("does not agree with the event of tournament {tournament}")

_PAR = "SELECT par_game_id::text, hand FROM hearts.tournament_deals WHERE tournament_id = %s AND deal = %s"
_ANSWERS = """
    SELECT position, answer FROM hearts.shared_answers
    WHERE tournament_id = %s AND deal = %s AND position = ANY(%s)
"""
_CLAIM = f"""
    INSERT INTO {FRESH}.first_attempts AS first VALUES (%s, %s, %s, %s)
    ON CONFLICT (tournament_id, deal, player_id) DO UPDATE SET game_id = first.game_id
    RETURNING game_id::text
"""
_AFTER = f"tournament_id > %s ORDER BY tournaments.tournament_id LIMIT {PAGE}"
_WITHOUT_A_ROW = """
    SELECT stream_id::text FROM hearts.streams WHERE kind = 'tournament'
    EXCEPT SELECT tournament_id::text FROM hearts.tournaments
"""


async def tournament_faults(connection: Connection) -> AsyncIterator[Fault]:
    """Holds each tournament's row to its event."""
    query, last = partial(rows, connection), str(UUID(int=0))
    wrong = [tournament_id for (tournament_id,) in await query(_WITHOUT_A_ROW, ())]
    while page := await read_tournaments(query, _AFTER, [last]):
        streams = await Reader(query).streams([each.tournament_id for each in page])
        wrong += [each.tournament_id for each in page if not _agrees(each, streams[each.tournament_id])]
        last = page[-1].tournament_id
    for tournament_id in wrong:
        yield Fault.of_table("hearts.tournaments", _UNLIKE_ITS_EVENT.filled(tournament=tournament_id))


def _agrees(tournament: Tournament, stream: Sequence[StoredEvent]) -> bool:
    if not stream:
        return tournament.kind is TournamentKind.DAILY  # format 1 opened a day with no event
    try:
        [opened] = [TournamentOpened.FromString(event.data) for event in stream]
    except (DecodeError, ValueError):
        return False
    opened.maker_id = tournament.maker_id  # an erasure or a sign-in changes it
    return opened == tournament.event()


class Par(NamedTuple):
    tournament: Tournament
    game_id: str
    hand: int | None
    deal: Deal | None


class DealCheck:
    def __init__(self, connection: Connection) -> None:
        self._query = partial(rows, connection)
        self._pars: dict[tuple[str, int], Par] = {}

    @classmethod
    async def begun(cls, connection: Connection) -> Self:
        await connection.execute(
            f"CREATE UNLOGGED TABLE {FRESH}.first_attempts (tournament_id uuid, deal integer,"
            " player_id text, game_id uuid, PRIMARY KEY (tournament_id, deal, player_id))"
        )
        return cls(connection)

    async def against(self, game_id: str, moments: Sequence[Moment]) -> list[Text]:
        game = moments[-1].game
        if (duplicate := game.duplicate) is None:
            return []
        name, par = _name_of(duplicate), await self._par(duplicate.tournament_id, duplicate.deal)
        if par is None:
            return [_UNKNOWN_DEAL.filled(deal=name)]
        complaints = [] if _has_the_terms(game, par.tournament) else [_OTHER_TERMS.filled(deal=name)]
        complaints += await self._against_the_answers(duplicate, moments)
        if game.mode is Mode.PAR:
            if game_id != par.game_id:
                complaints.append(_SECOND_PAR.filled(deal=name))
            elif game.deal and par.hand not in (None, game.deal.dealt[ENTRANT_SEAT].mask):
                complaints.append(_OTHER_HAND.filled(deal=name))
            return complaints
        if game.deal and not (par.deal and _same_deal(game.deal, par.deal)):
            complaints.append(_OTHER_DEAL.filled(deal=name))
        if not duplicate.practice:
            attempt = [duplicate.tournament_id, duplicate.deal, game.occupants[ENTRANT_SEAT].player_id or ""]
            [(first,)] = await self._query(_CLAIM, [*attempt, game_id])
            if first != game_id:
                complaints.append(_TWO_FIRST_ATTEMPTS.filled(game=first, deal=name))
        return complaints

    async def _against_the_answers(self, duplicate: Duplicate, moments: Sequence[Moment]) -> list[Text]:
        moves = {
            key_of(before.game, move.seat)[-1]: (after.version, move)
            for before, after in pairwise(moments)
            if isinstance(move := after.event, CardPlayed | CardsPassed) and move.author.bot
        }
        found = await self._query(_ANSWERS, [duplicate.tournament_id, duplicate.deal, list(moves)])
        answers: dict[bytes, bytes] = dict(found)
        is_open = moments[-1].at <= clock.now() < duplicate.cutoff  # afterwards its answers may be deleted
        return [
            _OTHER_ANSWER.filled(event=version)
            for position, (version, move) in moves.items()
            if (not _is_answer(move, answers[position]) if position in answers else is_open)
        ]

    async def _par(self, tournament_id: str, number: int) -> Par | None:
        if known := self._pars.get((tournament_id, number)):
            return known
        found = await self._query(_PAR, [tournament_id, number])
        if not found or not (tournament := await tournament_with_id(self._query, tournament_id)):
            return None
        [(game_id, hand)] = found
        stream = await Reader(self._query).events(game_id)
        try:
            deal = fold(decode(stored.data) for stored in stream).deal
        except Exception:  # the par game's own check says what is wrong with it
            deal = None
        par = Par(tournament, game_id, hand, deal)
        if len(self._pars) == DEALS_KEPT:
            self._pars.popitem()
        if deal:  # or else it may be dealt while the check runs
            self._pars[tournament_id, number] = par
        return par


def _name_of(duplicate: Duplicate) -> Text:
    if duplicate.is_daily:
        return Verbatim(duplicate.date.isoformat())
    return _DEAL.filled(deal=duplicate.deal, tournament=duplicate.tournament_id)


def _has_the_terms(game: Game, tournament: Tournament) -> bool:
    assert game.duplicate is not None
    bots = {bot for seat, (_, bot) in enumerate(game.occupants) if seat != ENTRANT_SEAT}
    expected = tournament.duplicate(game.duplicate.deal, practice=game.duplicate.practice)
    return (game.duplicate, game.rules, bots) == (expected, tournament.rules, {tournament.level})


def _is_answer(move: CardPlayed | CardsPassed, stored: bytes) -> bool:
    try:
        cards = set(answer_in(stored).advice.cards)
    except (DecodeError, UnreadableEventError, LookupError, ValueError):
        return False
    return cards == ({move.card} if isinstance(move, CardPlayed) else set(move.cards))


def _same_deal(attempt: Deal, par: Deal) -> bool:
    """The bots' passes too, as far as both games have got."""
    passes = [(attempt.passes[seat], par.passes[seat]) for seat in SEATS if seat != ENTRANT_SEAT]
    return (attempt.rules, attempt.direction, attempt.dealt) == (par.rules, par.direction, par.dealt) and all(
        ours == theirs for ours, theirs in passes if ours and theirs
    )
