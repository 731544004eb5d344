"""A wrong argument is named, and one that is only untidy is understood."""

from datetime import date, timedelta
from uuid import uuid4

import pytest

from hearts_client import Client, Game, Operator
from tests.unit.client.stand_in import CREDENTIAL
from tests.unit.client.test_coverage import MY_TURN


@pytest.mark.parametrize(
    ("options", "kind", "complaint"),
    [
        ({"address": "http://127.0.0.1:1"}, ValueError, "is a web address. Give the server's gRPC address"),
        ({"address": " "}, ValueError, "HOST:PORT"),
        ({"address": 50051}, ValueError, "HOST:PORT"),
        ({"language": "Türkçe"}, ValueError, "a language is a tag"),
        ({"timeout": 0}, ValueError, "`timeout` cannot be 0 seconds"),
        ({"silence": float("nan")}, ValueError, "`silence` cannot be nan"),
        ({"patience": -1}, ValueError, "`patience` cannot be -1"),
        ({"patience": timedelta(minutes=1)}, TypeError, "`patience` is a number of seconds, not timedelta"),
        ({"credential": b"secret"}, TypeError, "a credential is a string, not bytes"),
    ],
)
def test_a_client_is_not_made_with_an_option_that_cannot_work(options, kind, complaint):
    with pytest.raises(kind, match=complaint):
        Client(**options)


def test_a_key_from_a_variable_that_is_not_set_is_named():
    with pytest.raises(TypeError, match="an operator's key is a string, not NoneType"):
        Operator(key=None)


async def test_an_address_and_a_credential_may_come_straight_from_a_file(server):
    async with Client(f" {server.address}\n", credential=f"{CREDENTIAL}\n") as client:
        assert client.credential == CREDENTIAL


async def test_text_of_the_wrong_type_is_named(server):
    async with Client(server.address) as client, Operator(server.address, key="key") as operator:
        turn = Game(client._session, MY_TURN).turn
        for call, complaint in [
            (turn.play(["QS"]), "Turn.play takes a string as `card`, not list"),
            (turn.pass_cards("2C 3C 4C"), "Turn.pass_cards takes a list of strings as `cards`"),
            (client.daily(date=date(2026, 1, 1)), "Client.daily takes a string as `date`, not date"),
            (operator.seat_players("abcd"), "takes a list of strings as `player_ids`"),
        ]:
            with pytest.raises(TypeError, match=complaint):
                await call
        with pytest.raises(TypeError, match="`player_id`, not UUID"):
            operator.results(uuid4())


async def test_a_client_is_open_once_at_a_time(server):
    client = Client(server.address)
    with pytest.raises(RuntimeError, match="only inside `async with`"):
        await client.create_game()
    async with client:
        with pytest.raises(RuntimeError, match="already inside"):
            await client.__aenter__()
