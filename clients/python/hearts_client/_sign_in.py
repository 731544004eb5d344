"""Getting a credential: for an account, or for a guest who is on another device."""

import asyncio
import math
import time
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import grpc

from hearts.v1 import player_service_pb2 as api
from hearts_client._errors import RefusedError
from hearts_client._transport.connection import Connection
from hearts_locales import Message

ShowCode: TypeAlias = Callable[[api.BeginDeviceSignInResponse], object]

SHORTEST_INTERVAL, SLOW_DOWN_BY = 1.0, 5.0
PROVIDER_SECONDS = 30.0
"""For the server to ask its provider. A code works once, so a call that is only slow must not be repeated."""

_EXPIRED = Message("The code expired before anyone signed in with it.")


class SignedIn(NamedTuple):
    """Who a client has become."""

    player: api.Player
    credential: str
    guest_outcome: api.GuestOutcome.ValueType
    earlier_credential: str
    """The client's credential until now, if any. Keep it too: it may be the only way to a guest's games."""


async def by_device_code(connection: Connection, show: ShowCode) -> api.FinishSignInResponse:
    begun = await connection.call(
        lambda channel: channel.players.BeginDeviceSignIn,
        api.BeginDeviceSignInRequest(),
        held_for=PROVIDER_SECONDS,
        waits_out_limits=False,
    )
    lifetime = begun.expire_time.ToNanoseconds() / 1e9 - time.time()
    # If it seems to have expired already, this machine's clock is wrong. The provider will say when it has.
    give_up_at = time.monotonic() + lifetime if lifetime > 0 else math.inf
    interval = max(begun.interval.ToTimedelta().total_seconds(), SHORTEST_INTERVAL)
    show(begun)
    while time.monotonic() < give_up_at:
        await asyncio.sleep(interval)
        finished = await _finish(connection, api.FinishSignInRequest(device_code=begun.device_code))
        if finished.slow_down:
            interval += SLOW_DOWN_BY
        elif not finished.pending:
            return finished
    raise RefusedError(grpc.StatusCode.UNAUTHENTICATED, "SIGN_IN_FAILED", connection.settings.say(_EXPIRED))


async def by_token(connection: Connection, token: str) -> api.FinishSignInResponse:
    return await _finish(connection, api.FinishSignInRequest(provider_token=token))


async def by_link_code(connection: Connection, code: str) -> api.FinishSignInResponse:
    request = api.SignInWithLinkCodeRequest(code=code)
    linked = await connection.call(
        lambda channel: channel.players.SignInWithLinkCode, request, waits_out_limits=False
    )
    return api.FinishSignInResponse(
        player=linked.player, access_token=linked.access_token, credential=linked.credential
    )


async def _finish(connection: Connection, request: api.FinishSignInRequest) -> api.FinishSignInResponse:
    request.guest_credential = connection.credential
    return await connection.call(
        lambda channel: channel.players.FinishSignIn, request, held_for=PROVIDER_SECONDS
    )
