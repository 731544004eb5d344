"""The SDK's `Operator`, at the server that an operator's command means."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import typer

from hearts_cli.account.sign_in import QUESTION_PATIENCE, ca_file_for
from hearts_cli.errors import CommandError
from hearts_cli.options import DEFAULT_SERVER, server_address
from hearts_client import HeartsError, Operator
from hearts_launcher.errors import LaunchError
from hearts_launcher.folder import DataFolder
from hearts_launcher.running import RunningSystem
from hearts_locales import Language, Message

_BAD_KEY = Message("HEARTS_OPERATOR_KEY will not do: an operator's key is one line of printable ASCII.")
_BAD_SERVER = Message("HEARTS_SERVER will not do: {reason}")
_NO_KEY = Message("Set HEARTS_OPERATOR_KEY for {address}, or name its --data folder.")
_STARTING = Message("The `hearts up` in {folder} is still starting.")


class OperatorsServer(NamedTuple):
    addresses: list[str]
    """One for each table replica that is known."""
    key: str
    system: RunningSystem | None = None
    """Its processes, if it is a `hearts up` on this machine."""


@asynccontextmanager
async def as_operator(data: Path | None, language: Language) -> AsyncIterator[Operator]:
    """An error from the SDK, also inside the `with` block, is raised as a CommandError."""
    (address, *_), key, _ = operators_server(data, language)
    try:
        operator = Operator(
            address, key=key, ca_file=ca_file_for(address, language), patience=QUESTION_PATIENCE
        )
    except ValueError:
        raise CommandError(_BAD_KEY.say(language), "INVALID_SETTING") from None
    try:
        async with operator:
            yield operator
    except HeartsError as error:
        raise CommandError(error.message, error.reason) from None


def operators_server(data: Path | None, language: Language) -> OperatorsServer:
    """A folder named with --data comes first, then the settings, then the default folder."""
    if data is not None:
        return _in_folder(data, language)
    try:
        named = server_address(typed) if (typed := os.environ.get("HEARTS_SERVER")) else None
    except typer.BadParameter as error:
        raise CommandError(_BAD_SERVER.say(language, reason=error.message), "INVALID_SETTING") from None
    if named is None and os.environ.get("HEARTS_DATA"):  # a key alone names no server
        return _in_folder(None, language)
    if key := os.environ.get("HEARTS_OPERATOR_KEY"):
        return OperatorsServer([named or DEFAULT_SERVER], key)
    if named is None:
        return _in_folder(None, language)
    # The folder's key is for the folder's server, and must not be sent to another.
    with suppress(CommandError, LaunchError):
        local = _in_folder(None, language)
        if named.replace("localhost:", "127.0.0.1:") == local.addresses[0]:
            return local
    raise CommandError(_NO_KEY.say(language, address=named), "NOT_OPERATOR")


def _in_folder(data: Path | None, language: Language) -> OperatorsServer:
    folder = DataFolder(data)
    system = RunningSystem.find(folder)
    tables = [entry.target for entry in system.entries if entry.name == "table"]
    if not tables:
        raise CommandError(_STARTING.say(language, folder=folder.path), "UNAVAILABLE")
    return OperatorsServer(tables, folder.kept_secret("operator_key"), system)
