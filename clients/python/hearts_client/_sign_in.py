"""Getting a credential: for an account, or for a guest who is on another device."""

import asyncio
import base64
import hashlib
import math
import secrets
import time
from collections.abc import Callable
from typing import NamedTuple, TypeAlias
from urllib.parse import parse_qsl, urlsplit

import grpc

from hearts.v1 import player_service_pb2 as api
from hearts_client._errors import RefusedError
from hearts_client._reasons import Reason
from hearts_client._transport.connection import Connection
from hearts_locales import Message

ShowCode: TypeAlias = Callable[[api.BeginDeviceSignInResponse], object]

SHORTEST_INTERVAL, SLOW_DOWN_BY = 1.0, 5.0
PROVIDER_SECONDS = 30.0
"""For the server to ask its provider. A code works once, so a call that is only slow must not be repeated."""

_EXPIRED = Message("The code expired before anyone signed in with it.")
_DECLINED = Message("The sign-in was declined.")
_ANOTHER = Message("The browser came back with no answer to this sign-in.")


class SignedIn(NamedTuple):
    """Who a client has become."""

    player: api.Player
    credential: str
    guest_outcome: api.GuestOutcome.ValueType
    earlier_credential: str
    """The client's credential until now, if any. Keep it too: it may be the only way to a guest's games."""


class BrowserSignIn(NamedTuple):
    """A sign-in that waits for a browser. Keep it secret, but for the `url` at which the browser opens."""

    url: str
    redirect_uri: str
    state: str
    code_verifier: str


async def begin_in_a_browser(connection: Connection, redirect_uri: str) -> BrowserSignIn:
    state, verifier = secrets.token_urlsafe(32), secrets.token_urlsafe(32)
    challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
    begun = await connection.call(
        lambda channel: channel.players.BeginBrowserSignIn,
        api.BeginBrowserSignInRequest(redirect_uri=redirect_uri, code_challenge=challenge, state=state),
        held_for=PROVIDER_SECONDS,
        waits_out_limits=False,
    )
    return BrowserSignIn(begun.authorization_url, redirect_uri, state, verifier)


async def by_browser(
    connection: Connection, begun: BrowserSignIn, returned_to: str
) -> api.FinishSignInResponse:
    answer = dict(parse_qsl(urlsplit(returned_to.strip()).query))
    if answer.get("state") != begun.state:  # or anyone could have the person signed in to their own account
        raise _failed(connection, _ANOTHER)
    if "code" not in answer:
        raise _failed(connection, _DECLINED)
    code = api.AuthorizationCode(
        code=answer["code"], code_verifier=begun.code_verifier, redirect_uri=begun.redirect_uri
    )
    return await _finish(connection, api.FinishSignInRequest(authorization_code=code))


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
    raise _failed(connection, _EXPIRED)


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


def _failed(connection: Connection, why: Message) -> RefusedError:
    return RefusedError(grpc.StatusCode.UNAUTHENTICATED, Reason.SIGN_IN_FAILED, connection.settings.say(why))
