"""The SDK's `Operator`, at the server that an operator's command means."""

import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

import typer

from hearts_cli.account.saved import QUESTION_PATIENCE, ca_file_for
from hearts_cli.errors import CommandError
from hearts_cli.options import DEFAULT_SERVER, server_address
from hearts_client import HeartsError, Operator
from hearts_launcher.errors import LaunchError
from hearts_launcher.folder import DataFolder
from hearts_launcher.running import RunningSystem
from hearts_locales import Language, Message

T = TypeVar("T")

_BAD_KEY = Message("{variable} will not do: a key is one line of printable ASCII.")
_BAD_SERVER = Message("HEARTS_SERVER will not do: {reason}")
_NO_KEY = Message(
    "Set HEARTS_OPERATOR_KEY, HEARTS_BACKEND_KEY or HEARTS_SUPPORT_KEY for {address}, "
    "or name its --data folder."
)
_STARTING = Message("The `hearts up` in {folder} is still starting.")


class OperatorsServer(NamedTuple):
    addresses: list[str]
    """One for each table replica that is known."""
    key: str
    system: RunningSystem | None = None
    """Its processes, if it is a `hearts up` on this machine."""
    second_key: str = ""
    """The support key, if `key` is the backend's. Each may do things that the other may not."""


async def ask_as_operator(
    data: Path | None, language: Language, question: Callable[[Operator], Awaitable[T]]
) -> T:
    """An error from the SDK is raised as a CommandError."""
    server = operators_server(data, language)
    address = server.addresses[0]

    async def ask_with(key: str) -> T:
        ca_file = ca_file_for(address, language)
        try:
            async with Operator(
                address, key=key, ca_file=ca_file, language=language, patience=QUESTION_PATIENCE
            ) as operator:
                return await question(operator)
        except HeartsError as error:
            raise CommandError(error.message, error.reason) from None

    try:
        return await ask_with(server.key)
    except CommandError as error:
        if error.code != "NOT_OPERATOR" or not server.second_key:
            raise
    return await ask_with(server.second_key)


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
    if key := _key_in("HEARTS_OPERATOR_KEY", language):
        return OperatorsServer([named or DEFAULT_SERVER], key)
    backend, support = _key_in("HEARTS_BACKEND_KEY", language), _key_in("HEARTS_SUPPORT_KEY", language)
    if backend or support:
        return OperatorsServer([named or DEFAULT_SERVER], backend or support, second_key=backend and support)
    if named is None:
        return _in_folder(None, language)
    # The folder's key is for the folder's server, and must not be sent to another.
    with suppress(CommandError, LaunchError):
        local = _in_folder(None, language)
        if named.replace("localhost:", "127.0.0.1:") == local.addresses[0]:
            return local
    raise CommandError(_NO_KEY.say(language, address=named), "NOT_OPERATOR")


def _key_in(variable: str, language: Language) -> str:
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise CommandError(_BAD_KEY.say(language, variable=variable), "INVALID_SETTING")
    return key


def _in_folder(data: Path | None, language: Language) -> OperatorsServer:
    folder = DataFolder(data)
    system = RunningSystem.find(folder)
    tables = [entry.target for entry in system.entries if entry.name == "table"]
    if not tables:
        raise CommandError(_STARTING.say(language, folder=folder.path), "UNAVAILABLE")
    return OperatorsServer(tables, folder.kept_secret("operator_key"), system)
