"""The SDK's sign-in through a browser, at a real OpenID Connect provider."""

import asyncio

from hearts.v1.player_service_pb2 import GUEST_OUTCOME_KEPT
from hearts_client import Client, Reason
from tests.integration.client.test_access import refusal
from tests.openid.provider import openid_provider

CALLBACK = "http://127.0.0.1:8080/"


async def test_only_the_browser_that_was_sent_and_agreed_signs_the_guest_in(new_cluster):
    with openid_provider(CALLBACK) as provider:

        async def returned_to(begun, **choice):
            return str(await asyncio.to_thread(provider.sign_in, begun.url, "Ada", **choice))

        async with Client(new_cluster("table", **provider.settings).address) as client:
            guest, game = client.player.player_id, await client.host_game()
            begun, another = [await client.begin_browser_sign_in(CALLBACK) for _ in range(2)]
            declined, agreed = await returned_to(another, agree=False), await returned_to(begun)

            for address, words in (declined, "was declined"), (agreed, "no answer to this sign-in"):
                refused = await refusal(client.finish_browser_sign_in(another, address))
                assert (refused.reason, words in refused.message) == (Reason.SIGN_IN_FAILED, True)
            signed_in = await client.finish_browser_sign_in(begun, agreed)

            assert (signed_in.guest_outcome, client.player.player_id) == (GUEST_OUTCOME_KEPT, guest)
            assert [each.game_id async for each in client.games()] == [game.id]
