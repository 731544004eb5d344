"""The sign-ins that this user has saved for one server, and whose they are."""

import os
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple

from hearts.v1.player_service_pb2 import Player
from hearts_cli.account.alias import ALIAS
from hearts_cli.account.credentials import Credentials
from hearts_cli.errors import CommandError
from hearts_client import Client, RefusedError
from hearts_locales import Language, Message

QUESTION_PATIENCE = 5.0
"""Seconds to keep retrying. A report fails soon in an outage, whereas a game waits much longer."""

SHUT_OUT = ("SIGN_IN_NEEDED", "GUESTS_OFF", "BANNED")
"""The server knows such a credential, so it is no reason to make a new guest."""

_BAD_CA = Message("HEARTS_TLS_CA must name a readable file of PEM certificates.")
_CANNOT_KEEP = Message(
    "Your sign-in cannot be kept in {folder} ({cause}); set HEARTS_HOME to a folder of yours."
)
_DAMAGED = Message(
    "Your saved sign-in, {path}, is damaged at line {line}. Put back a copy of the file, "
    "or move it away to start as a new guest."
)


class Saved(NamedTuple):
    """One that the server knows. It names its player, or else why it is shut out."""

    credential: str
    player: Player | None = None
    refusal: RefusedError | None = None

    @property
    def is_guest(self) -> bool:
        return not self.player.account_id if self.player else not self.needs_sign_in

    @property
    def needs_sign_in(self) -> bool:
        return self.refusal is not None and self.refusal.reason == "SIGN_IN_NEEDED"


class SavedSignIns:
    """The first that the server knows is the one in use.

    A guest who became an account's player and then logged out is a former guest. The server refuses their
    credential, so it counts only once a restore from before the login has made them a guest again.
    """

    def __init__(
        self,
        address: str,
        language: Language,
        *,
        patience: float = QUESTION_PATIENCE,
        name: str = "",
        on_outage: Callable[[bool], None] | None = None,
        by_program: bool = False,
    ) -> None:
        self.address, self.language, self._credentials = address, language, Credentials(address)
        self._former_guests = Credentials(address, ".former-guests")
        self.path = self._credentials.path
        self.client = partial(
            Client,
            address,
            name=name or ALIAS.get(),
            ca_file=ca_file_for(address, language),
            language=language,
            patience=patience,
            on_outage=on_outage,
            by_program=by_program,
            away_when_closed=True,
        )

    def kept(self) -> list[str]:
        """Those of every server on the host."""
        return self._read(self._credentials)

    async def known(self) -> list[Saved]:
        return await self._known_among(self.kept()) + await self.guests_again()

    async def former_guests(self) -> list[Saved]:
        kept = self.kept()
        return await self._known_among([each for each in self._read(self._former_guests) if each not in kept])

    async def guests_again(self) -> list[Saved]:
        return [each for each in await self.former_guests() if each.is_guest]

    async def look_up(self, credential: str) -> Saved | None:
        try:
            async with self.client(credential=credential) as client:
                return Saved(credential, client.player)
        except RefusedError as error:
            if error.reason in SHUT_OUT:
                return Saved(credential, refusal=error)
            if error.reason != "CREDENTIAL_INVALID":
                raise
        return None

    def refuse_damage(self) -> None:
        """For when the server knows none: the damaged one may have been its own."""
        if line := self._credentials.damaged_line():
            raise CommandError(_DAMAGED.say(self.language, path=self.path, line=line), "SIGN_IN_DAMAGED")

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Credentials]:
        try:
            async with self._credentials.locked():
                yield self._credentials
        except OSError as error:
            raise self._unusable(error) from None

    async def forget_if_ended(self, saved: Saved) -> bool:
        """Only the server's word that it no longer knows a credential makes it safe to forget."""
        if await self.look_up(saved.credential):
            return False
        async with self.changing() as credentials:
            credentials.forget(saved.credential)
            self._former_guests.forget(saved.credential)
        return True

    async def keep_as_former_guest(self, saved: Saved) -> None:
        async with self.changing() as credentials:
            self._former_guests.keep(saved.credential)
            credentials.forget(saved.credential)

    async def _known_among(self, credentials: list[str]) -> list[Saved]:
        return [saved for credential in credentials if (saved := await self.look_up(credential))]

    def _read(self, credentials: Credentials) -> list[str]:
        try:
            return credentials.kept()
        except OSError as error:
            raise self._unusable(error) from None

    def _unusable(self, error: OSError) -> CommandError:
        message = _CANNOT_KEEP.say(self.language, folder=self.path.parent, cause=error.strerror)
        return CommandError(message, "HOME_UNUSABLE")


def ca_file_for(address: str, language: Language) -> str | None:
    ca_file = os.environ.get("HEARTS_TLS_CA")
    if not (ca_file and address.startswith("tls://")):
        return None
    try:
        ssl.create_default_context(cafile=ca_file)
    except OSError:
        raise CommandError(_BAD_CA.say(language), "INVALID_SETTING") from None
    return ca_file
