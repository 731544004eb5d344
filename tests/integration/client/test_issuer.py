"""A guest's credential and tokens go only to the installation that issued them."""

import asyncio
import hashlib
from contextlib import asynccontextmanager

import grpc
import pytest

from hearts.v1.player_service_pb2 import ProveIssuerResponse
from hearts_client import Client, RefusedError
from tests.integration.guest import refusal

PROOF = "/hearts.v1.PlayerService/ProveIssuer"


@asynccontextmanager
async def stranger(address, answer):
    """Another server, which notes each call and whether it has a token. Without `answer` it is an old one."""
    calls = set()

    async def prove(*_):
        return answer.SerializeToString()

    class Calls(grpc.GenericRpcHandler):
        def service(self, call):
            calls.add((call.method, "authorization" in dict(call.invocation_metadata)))
            return None if answer is None else grpc.unary_unary_rpc_method_handler(prove)

    server = grpc.aio.server(handlers=[Calls()])
    port = server.add_insecure_port(address)
    await server.start()
    try:
        yield f"127.0.0.1:{port}", calls
    finally:
        await server.stop(0)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [(ProveIssuerResponse(proof=bytes(32)), "CREDENTIAL_INVALID"), (None, "UNIMPLEMENTED")],
)
async def test_a_server_that_cannot_prove_itself_is_not_given_the_credential(guest, answer, reason):
    async with stranger("127.0.0.1:0", answer) as (address, calls):
        with pytest.raises(RefusedError) as refused:
            await Client(address, credential=guest.account.credential).__aenter__()
    assert (refused.value.reason, calls) == (reason, {(PROOF, False)})


async def test_a_server_that_takes_over_the_port_gets_no_token_from_an_idle_or_a_playing_client(new_cluster):
    cluster = new_cluster("table")
    async with Client(cluster.address) as idle, Client(cluster.address) as playing:
        game = await playing.host_game()
        await asyncio.to_thread(cluster.stop, "table")
        async with stranger(cluster.address, ProveIssuerResponse()) as (_, calls):
            for attempt in (idle.rename("Ada"), anext(game.updates())):
                with pytest.raises(RefusedError, match="did not issue this sign-in"):
                    await attempt
        assert calls == {(PROOF, False)}

        await asyncio.to_thread(cluster.start, "table")
        await idle.rename("Ada")


async def test_another_address_of_the_installation_knows_the_guest_and_has_the_same_id(shared_cluster):
    async with (
        Client(shared_cluster.addresses["table"]) as first,
        Client(shared_cluster.addresses["table2"], credential=first.credential) as second,
    ):
        assert second.player == first.player
        assert await second.installation_id() == await first.installation_id() != ""


@pytest.mark.parametrize("length", [0, 15, 17, 32])
async def test_a_hash_cannot_be_found_piece_by_piece(guest, length):
    prefix = hashlib.sha256(guest.account.credential.encode()).digest()[:length]
    assert (await refusal(guest.ProveIssuer(hash_prefix=prefix))).reason == "CREDENTIAL_INVALID"


async def test_proofs_count_as_sign_ins(new_cluster, sign_in):
    guest = await sign_in(new_cluster("table", sign_ins_per_minute=2).address)
    reasons = [(await refusal(guest.ProveIssuer())).reason for _ in range(2)]
    assert reasons == ["CREDENTIAL_INVALID", "RATE_LIMITED"]
