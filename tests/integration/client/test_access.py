"""The SDK at a server with TLS, its own sign-in, or tight limits."""

import asyncio
import subprocess
import time

import pytest

from hearts_client import Client, Operator, RefusedError, UnavailableError
from tests.e2e.conftest import HEARTS, environment
from tests.integration.client.test_playing import SHORT, answer, play_out
from tests.integration.cluster import Cluster
from tests.integration.credentials import Certificates, identity_provider


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    return Certificates.made_in(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="module")
def provider():
    with identity_provider() as provider:
        yield provider


@pytest.fixture(scope="module")
def studio(servers, tmp_path_factory, certificates, provider):
    settings = provider.settings | {
        "guests": False,
        "tls_cert": certificates.cert,
        "tls_key": certificates.key,
    }
    with Cluster(servers, tmp_path_factory.mktemp("cluster"), **settings) as cluster:
        cluster.start("table")
        cluster.address = f"tls://{cluster.address}"
        yield cluster


async def refusal(call):
    with pytest.raises(RefusedError) as refused:
        await call
    return refused.value


async def test_a_providers_token_is_asked_for_again_when_it_has_expired(studio, certificates, provider):
    tokens = [provider.token("ada", exp=time.time() - 3600), provider.token("ada", name="Ada")]

    async def fresh_token():
        return tokens.pop(0)

    async with Client(studio.address, token=fresh_token, ca_file=certificates.ca) as client:
        assert (client.player.display_name, client.credential, tokens) == ("Ada", "", [])
        game = await client.create_game()
        async with Operator(
            studio.address, key=studio.settings["operator_key"], ca_file=certificates.ca
        ) as operator:
            await operator.abort_game(game.id)
        assert (await play_out(game)).view.HasField("outcome")


async def test_a_guest_and_a_token_that_cannot_be_renewed_are_refused_at_once(studio, certificates, provider):
    async def forged():
        return provider.token("ada", aud="another game")

    ways = {"GUESTS_OFF": None, "TOKEN_EXPIRED": provider.token("ada", exp=1), "TOKEN_INVALID": forged}
    for reason, token in ways.items():
        client = Client(studio.address, token=token, ca_file=certificates.ca, patience=3600)
        assert (await refusal(client.__aenter__())).reason == reason


async def test_without_a_ca_file_the_systems_authorities_decide(studio, certificates, provider, monkeypatch):
    with pytest.raises(UnavailableError, match="trusted certificate"):
        await Client(studio.address).__aenter__()
    monkeypatch.setenv("SSL_CERT_FILE", str(certificates.ca))
    async with Client(studio.address, token=provider.token("bo")) as client:
        assert client.player.player_id


def test_the_command_takes_a_token_and_an_authority_from_its_environment(
    studio, certificates, provider, tmp_path
):
    settings = {"HEARTS_HOME": str(tmp_path), "HEARTS_TLS_CA": str(certificates.ca)}
    command = [HEARTS, "name", "--server", studio.address]
    as_guest, as_cem = (
        subprocess.run(command, env=environment(settings, token), capture_output=True, text=True)
        for token in (None, {"HEARTS_TOKEN": provider.token("cem", name="Cem")})
    )
    assert (as_guest.returncode, "Set HEARTS_TOKEN" in as_guest.stderr) == (1, True)
    assert as_cem.stdout == "Your name is Cem.\n"


def test_settings_that_cannot_work_are_refused_before_anything_is_sent(certificates):
    with pytest.raises(ValueError, match="tls://"):
        Client("127.0.0.1:1", ca_file=certificates.ca)
    with pytest.raises(ValueError, match="PEM certificates"):
        Client("tls://127.0.0.1:1", ca_file=certificates.key)
    with pytest.raises(ValueError, match="either"):
        Client("127.0.0.1:1", token="a", credential="b")


async def test_play_waits_out_a_rate_and_what_waiting_should_not_cure_is_raised(new_cluster):
    limits = {"sign_ins_per_minute": 1, "invite_guesses_per_minute": 1, "max_open_games": 1}
    cluster = new_cluster("table", commands_per_minute=120, **limits)
    async with Client(cluster.address, patience=3600) as client:
        second_guest = await refusal(Client(cluster.address, patience=3600).__aenter__())
        guesses = [await refusal(client.join_game("22222222")) for _ in range(2)]
        game = await client.create_game(rules=SHORT)
        second_game = await refusal(client.create_game())
        await asyncio.gather(*(client.get_view(game.id) for _ in range(120)))

        assert await answer(game.turn)

    assert [each.reason for each in (second_guest, *guesses, second_game)] == [
        "RATE_LIMITED",
        "INVITE_NOT_FOUND",
        "RATE_LIMITED",
        "TOO_MANY_GAMES",
    ]
    assert 0 < second_guest.retry_delay <= 60
