"""The SDK, signed in with HEARTS_TOKEN or else as the guest that this user was last time."""

import os
import ssl
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

# gRPC reads this as it is imported, and would otherwise log each failed connection into the game.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")

from hearts_cli.account.credentials import Credentials
from hearts_cli.errors import CommandError
from hearts_client import Client, HeartsError, RefusedError, UnavailableError
from hearts_locales import Language, Message

QUESTION_PATIENCE = 5.0
"""Seconds to keep retrying. A report fails soon in an outage, whereas a game waits much longer."""

_ABSENT = Message(
    "No Hearts server answers at {address}; start one with `hearts up`, or name another with --server."
)
_UNTRUSTED = Message(
    "No Hearts server with a trusted certificate answers at {address}; "
    "HEARTS_TLS_CA names an authority to trust."
)
_BAD_CA = Message("HEARTS_TLS_CA must name a readable file of PEM certificates.")
_BAD_TOKEN = Message("HEARTS_TOKEN must be one line of printable ASCII.")
_ABOUT_THE_TOKEN = Message("Set HEARTS_TOKEN to a fresh token from this server's sign-in service.")
_CANNOT_KEEP = Message(
    "Your sign-in cannot be kept in {folder} ({cause}); set HEARTS_HOME to a folder of yours."
)
_DAMAGED = Message(
    "Your saved sign-in, {path}, is damaged at line {line}. Put back a copy of the file, "
    "or move it away to start as a new guest."
)
_NEW_HERE = Message("This server knows no sign-in in {path}, so you are a new guest here. They are all kept.")
_STRANGER = Message("You have no sign-in that the server at {address} knows.")


@asynccontextmanager
async def signed_in(
    address: str,
    language: Language,
    *,
    patience: float = QUESTION_PATIENCE,
    name: str | None = None,
    on_outage: Callable[[bool], None] | None = None,
    may_be_new: bool = True,
    by_program: bool = False,
) -> AsyncIterator[Client]:
    """An error from the SDK, also inside the `with` block, is raised as a CommandError."""
    credentials = Credentials(address)
    client_for = partial(
        Client,
        address,
        name=name or "",
        ca_file=ca_file_for(address, language),
        language=language,
        patience=patience,
        on_outage=on_outage,
        by_program=by_program,
    )
    token = _token(language)
    try:
        async with AsyncExitStack() as stack:
            try:
                client = await (
                    stack.enter_async_context(client_for(token=token))
                    if token
                    else _sign_in(client_for, credentials, stack, may_be_new, language)
                )
            except UnavailableError as error:
                if error.reason != "UNAVAILABLE":
                    raise
                raise absent(address, language) from None
            except OSError as error:
                raise _home_unusable(credentials, error, language) from None
            if client is None:
                raise CommandError(_STRANGER.say(language, address=address), "NOT_SIGNED_IN")
            if name is not None and name != client.player.display_name:
                await client.rename(name)
            yield client
    except HeartsError as error:
        needs_a_token = error.reason == "GUESTS_OFF" or (token and error.reason.startswith("TOKEN_"))
        advice = f" {_ABOUT_THE_TOKEN.say(language)}" if needs_a_token else ""
        raise CommandError(error.message + advice, error.reason) from None


def absent(address: str, language: Language) -> CommandError:
    words = _UNTRUSTED if address.startswith("tls://") else _ABSENT
    return CommandError(words.say(language, address=address), "UNAVAILABLE")


def ca_file_for(address: str, language: Language) -> str | None:
    ca_file = os.environ.get("HEARTS_TLS_CA")
    if not (ca_file and address.startswith("tls://")):
        return None
    try:
        ssl.create_default_context(cafile=ca_file)
    except OSError:
        raise CommandError(_BAD_CA.say(language), "INVALID_SETTING") from None
    return ca_file


def _token(language: Language) -> str:
    token = os.environ.get("HEARTS_TOKEN", "").strip()
    if not (token.isascii() and token.isprintable()):
        raise CommandError(_BAD_TOKEN.say(language), "INVALID_SETTING")
    return token


async def forget(address: str, credential: str, language: Language) -> None:
    credentials = Credentials(address)
    try:
        async with credentials.locked():
            credentials.forget(credential)
    except OSError as error:
        raise _home_unusable(credentials, error, language) from None


def _home_unusable(credentials: Credentials, error: OSError, language: Language) -> CommandError:
    message = _CANNOT_KEEP.say(language, folder=credentials.path.parent, cause=error.strerror)
    return CommandError(message, "HOME_UNUSABLE")


async def _sign_in(
    client_for: partial[Client],
    credentials: Credentials,
    stack: AsyncExitStack,
    may_be_new: bool,
    language: Language,
) -> Client | None:
    async def first_known(candidates: list[str]) -> Client | None:
        for credential in candidates:
            try:
                return await stack.enter_async_context(client_for(credential=credential))
            except RefusedError as error:
                if error.reason != "CREDENTIAL_INVALID":
                    raise
        return None

    tried = credentials.kept()
    if client := await first_known(tried):
        return client
    if line := credentials.damaged_line():  # it may have been this server's
        raise CommandError(_DAMAGED.say(language, path=credentials.path, line=line), "SIGN_IN_DAMAGED")
    if not may_be_new:
        return None
    async with credentials.locked():
        # Another command may have signed in while this one waited, and they are to be one player.
        if client := await first_known([each for each in credentials.kept() if each not in tried]):
            return client
        client = await stack.enter_async_context(client_for())
        credentials.keep(client.credential)
        if tried:
            print(_NEW_HERE.say(language, path=credentials.path), file=sys.stderr)
        return client
