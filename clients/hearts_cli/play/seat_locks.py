"""The games in which a running command's program plays as this player.

The server cannot tell two such commands apart, and takes a while to miss one that was killed.
"""

import fcntl
import os
import zlib
from contextlib import suppress
from pathlib import Path

from hearts_cli.account.alias import credentials_folder


def hold(game_id: str) -> None:
    """Until this process ends. A home that cannot be written is no reason not to play."""
    with suppress(OSError):
        _file().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _lock(os.open(_file(), os.O_CREAT | os.O_WRONLY, 0o600), game_id)


def is_held(game_id: str) -> bool:
    """Ask before any `hold`, since closing the file ends this process's locks."""
    try:
        with _file().open("r+b") as file:
            _lock(file.fileno(), game_id)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def _file() -> Path:
    return credentials_folder() / "seats"


def _lock(descriptor: int, game_id: str) -> None:
    """Each game has one byte of the file, so that no file is left behind for each."""
    fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, zlib.crc32(game_id.encode()))
