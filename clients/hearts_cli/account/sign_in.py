"""The SDK, signed in with HEARTS_TOKEN or else as the player that this user was last time."""

import os
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from hearts_cli.account.alias import ALIAS
from hearts_cli.account.saved import QUESTION_PATIENCE, SavedSignIns
from hearts_cli.display.next_steps import command_line
from hearts_cli.display.text import plain
from hearts_cli.errors import CommandError
from hearts_client import Client, HeartsError, RefusedError, UnavailableError
from hearts_locales import Language, Message

STRANGER = Message("You have no sign-in that the server at {address} knows.")

_ABSENT = Message(
    "No Hearts server answers at {address}; start one with `hearts up`, or name another with --server."
)
_UNTRUSTED = Message(
    "No Hearts server with a trusted certificate answers at {address}; "
    "HEARTS_TLS_CA names an authority to trust."
)
_BAD_TOKEN = Message("HEARTS_TOKEN must be one line of printable ASCII.")
_ABOUT_THE_TOKEN = Message("Set HEARTS_TOKEN to a fresh token from this server's sign-in service.")
_TOKEN_NOT_ALIAS = Message("Leave out --as, and set HEARTS_TOKEN to a token of that player's own.")
_TOKEN_COMES_FIRST = Message("While HEARTS_TOKEN is set, it is used in place of any saved sign-in.")
_LOG_IN = Message("Run `{command}`.")
_ASK_THE_OPERATOR = Message(
    "To appeal, to get your data or to be erased, give the operator your player id: {id}"
)
_NEW_HERE = Message("This server knows no sign-in in {path}, so you are a new guest here. They are all kept.")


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
    saved = SavedSignIns(
        address, language, patience=patience, name=name or "", on_outage=on_outage, by_program=by_program
    )
    token = provider_token(language)
    async with AsyncExitStack() as stack:
        async with reaching(saved):
            client = await (
                stack.enter_async_context(saved.client(token=token))
                if token
                else _sign_in(saved, stack, may_be_new)
            )
        try:
            if name is not None and name != client.player.display_name:
                await client.rename(name)
            yield client
        except HeartsError as error:
            raise await _with_advice(error, saved) from None


@asynccontextmanager
async def reaching(saved: SavedSignIns) -> AsyncIterator[None]:
    """Raises an error from the SDK as a CommandError, for a server that may not be there at all."""
    try:
        yield
    except HeartsError as error:
        if isinstance(error, UnavailableError) and error.reason == "UNAVAILABLE":
            raise absent(saved.address, saved.language) from None
        raise await _with_advice(error, saved) from None


def absent(address: str, language: Language) -> CommandError:
    words = _UNTRUSTED if address.startswith("tls://") else _ABSENT
    return CommandError(words.say(language, address=address), "UNAVAILABLE")


def provider_token(language: Language) -> str:
    """It is the user's own, so it does not stand for a player whom `--as` names."""
    token = "" if ALIAS.get() else os.environ.get("HEARTS_TOKEN", "").strip()
    if not (token.isascii() and token.isprintable()):
        raise CommandError(_BAD_TOKEN.say(language), "INVALID_SETTING")
    return token


def note_the_token(language: Language) -> None:
    """For a command that has changed the saved sign-in."""
    if provider_token(language):
        print(_TOKEN_COMES_FIRST.say(language), file=sys.stderr)


async def _with_advice(error: HeartsError, saved: SavedSignIns) -> CommandError:
    language, has_token = saved.language, bool(provider_token(saved.language))
    if error.reason in ("GUESTS_OFF", "SIGN_IN_NEEDED"):
        can_log_in = not has_token and await _has_accounts(saved)
        about_tokens = _TOKEN_NOT_ALIAS if ALIAS.get() else _ABOUT_THE_TOKEN
        advice = _log_in(saved) if can_log_in else about_tokens.say(language)
    elif has_token and error.reason.startswith("TOKEN_"):
        advice = _ABOUT_THE_TOKEN.say(language)
    elif error.reason == "BANNED" and "player_id" in error.metadata:
        advice = _ASK_THE_OPERATOR.say(language, id=plain(error.metadata["player_id"]))
    else:
        return CommandError(error.message, error.reason)
    return CommandError(f"{error.message} {advice}", error.reason)


def _log_in(saved: SavedSignIns) -> str:
    return _LOG_IN.say(saved.language, command=command_line(saved.address, "login"))


async def _has_accounts(saved: SavedSignIns) -> bool:
    with suppress(HeartsError):
        return (await saved.client().server_options()).accounts
    return False


async def _sign_in(saved: SavedSignIns, stack: AsyncExitStack, may_be_new: bool) -> Client:
    async def first_known(candidates: list[str]) -> Client | None:
        for credential in candidates:
            try:
                return await stack.enter_async_context(saved.client(credential=credential))
            except RefusedError as error:
                if error.reason != "CREDENTIAL_INVALID":
                    raise
        return None

    tried = saved.kept()
    if client := await first_known(tried):
        return client
    saved.refuse_damage()
    if client := await first_known([each.credential for each in await saved.guests_again()]):
        return client
    if not may_be_new:
        advice = f" {_log_in(saved)}" if await _has_accounts(saved) else ""
        raise CommandError(STRANGER.say(saved.language, address=saved.address) + advice, "NOT_SIGNED_IN")
    async with saved.changing() as credentials:
        # Another command may have signed in while this one waited, and they are to be one player.
        if client := await first_known([each for each in credentials.kept() if each not in tried]):
            return client
        client = await stack.enter_async_context(saved.client())
        credentials.keep(client.credential)
    if tried:
        print(_NEW_HERE.say(saved.language, path=saved.path), file=sys.stderr)
    return client
