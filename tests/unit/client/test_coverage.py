"""Every public method is called with every argument, which must reach all of the API."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime, timedelta
from types import UnionType
from typing import Union, get_args, get_origin

import pytest

from hearts.v1.game_pb2 import PHASE_PLAYING, GameView
from hearts.v1.table_service_pb2 import SessionCommand, SessionRequest
from hearts_client import BrowserSignIn, Client, Game, Operator, Reason, RefusedError, UnavailableError
from hearts_runtime.auth.access import KEYS, WHO_MAY
from tests.unit.client.stand_in import CALLS, CREDENTIAL, REASON

LEFT_OUT = {
    # It guards against a move for another seat, and a Turn is always for the player's own.
    "PassCardsRequest.seat",
    "PlayCardRequest.seat",
    "ChooseMoonRequest.seat",
}

ID = "00000000-0000-4000-8000-000000000000"
MY_TURN = GameView(
    game_id=ID,
    phase=PHASE_PLAYING,
    seat=0,
    occupants=[{}] * 4,
    hand={},
    turn={"number": 1, "seats": [0]},
    next_seed_hash=b"hash",
)
BY_NAME = {
    "begun": BrowserSignIn("url", "redirect", "state", "verifier"),
    "returned_to": "/?state=state&code=code",
    "timeout": 60.0,
}
BY_TYPE = {
    str: ID,
    int: 1,
    float: 1.0,
    bool: True,
    datetime: datetime(2030, 1, 1, tzinfo=UTC),
    timedelta: timedelta(1),
    Iterable: [ID],
    Sequence: [ID],
    Callable: id,
}


def sample(kind):
    if get_origin(kind) in (Union, UnionType):
        return sample(get_args(kind)[0])
    kind = getattr(kind, "__supertype__", None) or get_origin(kind) or kind
    return BY_TYPE[kind] if kind in BY_TYPE else kind()


def ways_to_call(target):
    for name, _ in inspect.getmembers(type(target), inspect.isfunction):
        if not name.startswith("_"):
            method = getattr(target, name)
            parameters = inspect.signature(method).parameters.values()
            arguments = {each.name: BY_NAME.get(each.name) or sample(each.annotation) for each in parameters}
            for instead in [{"record": ""}, {"game_id": ""}] if "record" in arguments else [{}]:
                yield method, arguments | instead


async def errors_of(target):
    """What each method of the target raises, if anything."""
    errors = {}
    for method, arguments in ways_to_call(target):
        if method.__name__ == "close":
            continue
        try:
            if inspect.isasyncgen(outcome := method(**arguments)):
                async for _ in outcome:
                    pass
            elif inspect.isawaitable(outcome):
                await outcome
        except Exception as error:
            errors[method.__name__] = error
    return errors


async def use_as_a_player(server):
    async with Client(server.address, name="Ada", by_program=True, away_when_closed=True) as client:
        game = Game(client._session, MY_TURN)
        return [await errors_of(each) for each in (game, game.turn, client)]


async def use_as_an_operator(server):
    async with Operator(server.address, key="key") as operator:
        return [await errors_of(operator)]


def sent(server):
    """The names of the requests, and of their fields that were set. Those inside a session count."""
    commands = [each for batch in server.requests if type(batch) is SessionRequest for each in batch.commands]
    inside = [getattr(each, each.WhichOneof("command")) for each in commands]
    messages = [*server.requests, *commands, *inside]
    fields = {f"{each.DESCRIPTOR.name}.{field.name}" for each in messages for field, _ in each.ListFields()}
    return {each.DESCRIPTOR.name for each in messages} | fields


async def test_every_call_and_every_field_of_a_request_has_a_way_in(server):
    await use_as_a_player(server)
    await use_as_an_operator(server)
    async with Client(server.address, credential=CREDENTIAL), Client(server.address, token="token"):
        pass

    requests = [*(call.input_type for call in CALLS.values()), SessionCommand.DESCRIPTOR]
    fields = {f"{each.name}.{field.name}" for each in requests for field in each.fields}
    assert ({each.name for each in requests} | fields) - sent(server) == LEFT_OUT


async def test_an_operator_has_every_call_that_is_open_to_a_key(server):
    await use_as_an_operator(server)
    assert {f"{call}Request" for call, roles in WHO_MAY.items() if roles & KEYS} - sent(server) == set()


@pytest.mark.parametrize("use", [use_as_a_player, use_as_an_operator])
async def test_every_method_raises_a_refusal_with_the_servers_reason(server, use):
    for errors in await use(server):
        kinds = {(type(error), getattr(error, "reason", None)) for error in errors.values()}
        assert kinds == {(RefusedError, Reason[REASON])}, errors


async def test_a_game_that_has_outlived_its_client_says_so(server):
    async with Client(server.address) as client:
        game = Game(client._session, MY_TURN)
        turn = game.turn

    errors = await errors_of(game) | await errors_of(turn)

    assert {"leave", "rematch", "wait_for_rematch", "play", "hint"} <= set(errors)
    assert {(type(each), each.reason) for each in errors.values()} == {
        (UnavailableError, Reason.CLIENT_CLOSED)
    }
