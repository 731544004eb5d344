"""A request's fields as the engine's values. Each kind of bad input has its own reason."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Any, Protocol, TypeAlias
from uuid import UUID

from google.protobuf.duration_pb2 import Duration

from hearts.v1 import advice_pb2, game_pb2
from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import table_service_pb2 as api
from hearts_engine.game.players import Level, Phrase, Style
from hearts_engine.game.state import Game
from hearts_engine.play.cards import Card, NotACardError
from hearts_engine.play.rules import CHOICES, NUMBERS, BadRuleError, Moon, Rules
from hearts_engine.play.seat_view import SeatView
from hearts_engine.play.seats import SEATS, BySeat, Seat
from hearts_engine.play.shuffle import MAX_ENTROPY_BYTES
from hearts_engine.position import ImpossiblePositionError
from hearts_engine.record import RecordError, read_records
from hearts_locales import Message
from hearts_runtime.auth.access import Role
from hearts_runtime.rpc.fields import uuid_from
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_runtime.rpc.unknown_fields import bad_field
from hearts_runtime.store.ids import NOT_A_GAME
from hearts_table.accounts.display_names import plain_name
from hearts_table.bots.mistakes import MAX_GAMES
from hearts_table.lobby import invites
from hearts_table.lobby.lobbies import TableOptions
from hearts_table.lobby.practice import Retry
from hearts_table.store.writer import RequestKey
from hearts_text.positions import position_error_text
from hearts_text.records import record_error_text
from hearts_wire.enums import LEVELS, PHRASES, style_from
from hearts_wire.positions import checked_view_from
from hearts_wire.rules import rules_from

MoveRequest: TypeAlias = api.PassCardsRequest | api.PlayCardRequest | api.ChooseMoonRequest

MAX_RECORD_BYTES = 256_000
MAX_LABEL_LENGTH = 128
MAX_NOTE_LENGTH = 500
MAX_TITLE_LENGTH = 60
LONGEST_QUOTE = 40
_KEY_IDS = {Role.OPERATOR: str(UUID(int=0)), Role.BACKEND: str(UUID(int=1)), Role.SUPPORT: str(UUID(int=2))}
"""What stands for each key in receipts."""
_BAD_TEXT = Message("{field} may have at most {limit} characters, and no control characters.")
_NOT_IN_RANGE = Message("{field} must be from 1 to {most}.")
_NOT_A_CHOICE = Message("{field} cannot be {value}. It is one of {choices}.")

_REQUEST_ID = re.compile(r"[ -~]{1,64}")


class AboutAGame(Protocol):
    @property
    def game_id(self) -> str: ...


class RequestWithId(Protocol):
    @property
    def request_id(self) -> str: ...
    @property
    def DESCRIPTOR(self) -> Any: ...
    def SerializeToString(self, *, deterministic: bool) -> bytes: ...


class GameRequest(AboutAGame, RequestWithId, Protocol):
    pass


def request_key(request: RequestWithId, caller: Caller) -> RequestKey:
    """Receipts hold this digest, so the way that it is made never changes."""
    if not _REQUEST_ID.fullmatch(request.request_id):
        raise RefusedError(reasons.REASON_INVALID_REQUEST_ID)
    body = request.DESCRIPTOR.name.encode() + request.SerializeToString(deterministic=True)
    digest = hashlib.blake2b(body, digest_size=8).digest()
    return RequestKey(caller.player_id or _KEY_IDS[caller.role], request.request_id, digest)


def game_id(request: AboutAGame) -> str:
    canonical = uuid_from(request.game_id, reasons.REASON_INVALID_GAME_ID)
    if canonical.startswith(NOT_A_GAME):
        raise RefusedError(reasons.REASON_GAME_NOT_FOUND)
    return canonical


def plain_text(text: str, field: str, most: int) -> str:
    if len(text) > most or any(unicodedata.category(character) in ("Cc", "Zl", "Zp") for character in text):
        raise RefusedError(
            reasons.REASON_INVALID_TEXT, _BAD_TEXT.filled(field=field, limit=most), {"field": field}
        )
    return text


def label(text: str) -> str:
    return plain_text(text, "label", MAX_LABEL_LENGTH)


def note(text: str) -> str:
    return plain_text(text, "note", MAX_NOTE_LENGTH)


def title(text: str) -> str:
    """The name of a tournament or a league."""
    return plain_name(text, MAX_TITLE_LENGTH, {"field": "name"})


def seating(player_ids: Sequence[str | None]) -> BySeat[str | None]:
    people = list(filter(None, player_ids))
    if len(player_ids) != len(SEATS) or not people or len(set(people)) != len(people):
        raise RefusedError(reasons.REASON_INVALID_SEATING)
    return tuple(player_ids)


def table_options(message: game_pb2.TableOptions, usual_turn_time: timedelta) -> TableOptions:
    turn_time: timedelta | None = usual_turn_time
    if message.HasField("turn_time"):
        switched_off = message.turn_time == Duration()
        turn_time = (
            None if switched_off else _span(message.turn_time, timedelta(seconds=1), timedelta(days=1))
        )
    return TableOptions(
        rules(message.rules), level(message.level), message.hints_allowed, turn_time, message.late_seats
    )


def overdue_by(message: Duration) -> timedelta:
    return _span(message, timedelta(), timedelta(days=36_500))


def _span(message: Duration, least: timedelta, most: timedelta) -> timedelta:
    seconds = message.seconds + message.nanos / 1e9
    if not least.total_seconds() <= seconds <= most.total_seconds():
        raise RefusedError(reasons.REASON_INVALID_DURATION)
    return timedelta(seconds=seconds)


def after_update_time(request: api.WatchRequest) -> datetime | None:
    try:
        return request.after_update_time.ToDatetime(UTC) if request.HasField("after_update_time") else None
    except ValueError:
        raise RefusedError(reasons.REASON_INVALID_UPDATE_NUMBER) from None


def entropy(request: api.AddEntropyRequest) -> bytes:
    if not 1 <= len(request.entropy) <= MAX_ENTROPY_BYTES:
        raise RefusedError(reasons.REASON_INVALID_ENTROPY)
    return request.entropy


def turn(request: api.HintRequest | MoveRequest) -> int:
    if not request.HasField("turn") or request.turn < 0:
        raise RefusedError(reasons.REASON_INVALID_TURN)
    return request.turn


def seat(request: api.ReviewGameRequest | api.TryAgainRequest | MoveRequest) -> Seat | None:
    if request.seat not in SEATS:
        raise RefusedError(reasons.REASON_INVALID_SEAT)
    return request.seat if request.HasField("seat") else None


def deals(request: api.ReviewGameRequest) -> range | None:
    """None for all of them."""
    if not (request.HasField("deal") or request.HasField("last_deal")):
        return None
    first = request.deal if request.HasField("deal") else 1
    return range(first, (request.last_deal if request.HasField("last_deal") else first) + 1)


def invite_code(typed: str) -> str:
    if code := invites.code_in(typed):
        return code
    raise RefusedError(reasons.REASON_INVALID_INVITE_CODE)


def player_id(text: str) -> str:
    return uuid_from(text, reasons.REASON_INVALID_PLAYER_ID)


def phrase(number: game_pb2.Phrase.ValueType) -> Phrase:
    if number not in PHRASES.members:
        raise RefusedError(reasons.REASON_INVALID_PHRASE)
    return PHRASES.members[number]


def card(code: str) -> Card:
    try:
        return Card.parse(code)
    except NotACardError:
        raise RefusedError(reasons.REASON_INVALID_CARD) from None


def moon(choice: str) -> Moon:
    if choice not in (Moon.ADDS, Moon.SUBTRACTS):
        raise RefusedError(reasons.REASON_INVALID_MOON)
    return Moon(choice)


def retry(request: api.TryAgainRequest) -> Retry:
    return Retry(request.deal, request.trick, seat(request), level(request.level) if request.level else None)


def level(number: game_pb2.Level.ValueType) -> Level:
    try:
        return LEVELS.members[number or game_pb2.LEVEL_MEDIUM]
    except KeyError:
        raise RefusedError(reasons.REASON_INVALID_LEVEL) from None


def style(number: game_pb2.Style.ValueType) -> Style:
    try:
        return style_from(number)
    except KeyError:
        raise RefusedError(reasons.REASON_INVALID_STYLE) from None


def max_games(request: api.ListMistakesRequest) -> int:
    if not 0 <= request.max_games <= MAX_GAMES:
        raise bad_field(_NOT_IN_RANGE, "max_games", most=str(MAX_GAMES))
    return request.max_games or MAX_GAMES


def rules(message: game_pb2.Rules) -> Rules:
    try:
        return rules_from(message)
    except BadRuleError as error:
        rule, reason = error.rule, reasons.REASON_INVALID_RULES
        if rule in NUMBERS:
            raise bad_field(_NOT_IN_RANGE, rule, reason, most=str(NUMBERS[rule][-1])) from None
        value, choices = repr(str(error.value)[:LONGEST_QUOTE]), ", ".join(CHOICES[rule])
        raise bad_field(_NOT_A_CHOICE, rule, reason, value=value, choices=choices) from None


def recorded_game(record: str) -> Game:
    if len(data := record.encode()) > MAX_RECORD_BYTES:
        raise RefusedError(reasons.REASON_REVIEW_TOO_LARGE)
    game, *more = islice(read_records(data), 2)
    if isinstance(game, RecordError):
        facts = {"code": game.code, "deal": game.deal, "play": game.play}
        raise RefusedError(
            reasons.REASON_INVALID_RECORD,
            record_error_text(game),
            {key: str(value) for key, value in facts.items() if value is not None},
        )
    if more:
        raise RefusedError(reasons.REASON_REVIEW_TOO_LARGE)
    return game


def view(position: advice_pb2.Position) -> SeatView:
    rules(position.rules)
    try:
        return checked_view_from(position)
    except ImpossiblePositionError as error:
        raise RefusedError(reasons.REASON_IMPOSSIBLE_POSITION, position_error_text(error)) from None
    except NotACardError:
        raise RefusedError(reasons.REASON_INVALID_CARD) from None
