"""A request's fields as the engine's values. Each kind of bad input has its own reason."""

import hashlib
import re
from collections.abc import Iterable
from itertools import islice
from typing import Protocol, TypeAlias

from hearts.v1 import advice_pb2, game_pb2
from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import table_service_pb2 as api
from hearts_engine.cards import Card, NotACardError
from hearts_engine.game import Game
from hearts_engine.language import Language, Words
from hearts_engine.players import Level
from hearts_engine.position import ImpossiblePositionError
from hearts_engine.record import RecordError, read_records
from hearts_engine.rules import Rules
from hearts_engine.seats import SEATS, Seat
from hearts_engine.view import SeatView
from hearts_runtime.fields import uuid_from
from hearts_runtime.refusals import RefusedError
from hearts_runtime.rpc import Caller
from hearts_table.appends import Request
from hearts_wire.enums import LEVELS
from hearts_wire.positions import checked_view_from
from hearts_wire.rules import rules_from

MoveRequest: TypeAlias = api.PassCardsRequest | api.PlayCardRequest

MAX_RECORD_BYTES = 256_000

_REQUEST_ID = re.compile(r"[ -~]{1,64}")


class AboutAGame(Protocol):
    @property
    def game_id(self) -> str: ...


def identity(request: api.CreateGameRequest | api.HintRequest | MoveRequest, caller: Caller) -> Request:
    if not _REQUEST_ID.fullmatch(request.request_id):
        raise RefusedError(reasons.REASON_INVALID_REQUEST_ID)
    body = request.DESCRIPTOR.name.encode() + request.SerializeToString(deterministic=True)
    return Request(caller.player_id, request.request_id, hashlib.blake2b(body, digest_size=8).digest())


def game_id(request: AboutAGame) -> str:
    return uuid_from(request.game_id, reasons.REASON_INVALID_GAME_ID)


def turn(request: api.HintRequest | MoveRequest) -> int:
    if not request.HasField("turn") or request.turn < 0:
        raise RefusedError(reasons.REASON_INVALID_TURN)
    return request.turn


def seat(request: api.ReviewGameRequest | MoveRequest) -> Seat | None:
    if request.seat not in SEATS:
        raise RefusedError(reasons.REASON_INVALID_SEAT)
    return request.seat if request.HasField("seat") else None


def cards(codes: Iterable[str]) -> tuple[Card, ...]:
    try:
        return tuple(map(Card.parse, codes))
    except NotACardError:
        raise RefusedError(reasons.REASON_INVALID_CARD) from None


def level(number: game_pb2.Level.ValueType) -> Level:
    try:
        return LEVELS.members[number or game_pb2.LEVEL_MEDIUM]
    except KeyError:
        raise RefusedError(reasons.REASON_INVALID_LEVEL) from None


def rules(message: game_pb2.Rules) -> Rules:
    try:
        return rules_from(message)
    except ValueError:
        raise RefusedError(reasons.REASON_INVALID_RULES) from None


def recorded_game(record: str) -> Game:
    if len(data := record.encode()) > MAX_RECORD_BYTES:
        raise RefusedError(reasons.REASON_REVIEW_TOO_LARGE)
    game, *more = islice(read_records(data), 2)
    if isinstance(game, RecordError):
        facts = {"code": game.code, "deal": game.deal, "play": game.play}
        raise RefusedError(
            reasons.REASON_INVALID_RECORD,
            Words(*map(game.describe, Language)),
            {key: str(value) for key, value in facts.items() if value is not None},
        )
    if more:
        raise RefusedError(reasons.REASON_REVIEW_TOO_LARGE)
    return game


def view(position: advice_pb2.Position) -> SeatView:
    try:
        return checked_view_from(position)
    except ImpossiblePositionError as error:
        raise RefusedError(reasons.REASON_IMPOSSIBLE_POSITION, error.words) from None
    except NotACardError:
        raise RefusedError(reasons.REASON_INVALID_CARD) from None
    except ValueError:
        raise RefusedError(reasons.REASON_INVALID_RULES) from None
