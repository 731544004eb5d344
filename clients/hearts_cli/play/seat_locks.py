"""The seats that a running command's program plays.

The server cannot tell two such commands apart, and takes a while to miss one that was killed.
"""

import fcntl
import os
import zlib

from hearts.v1.game_pb2 import GameView
from hearts_cli.account.alias import credentials_folder
from hearts_cli.errors import CommandError
from hearts_locales import Language, Message

_PLAYED_ALREADY = Message(
    "A program already plays as this player at this table. "
    "Give each program a name of its own with --as NAME."
)


def hold(view: GameView, language: Language) -> None:
    """The player's seat, if they have one, until this process ends. Raises if another command holds it."""
    if not view.HasField("seat"):
        return
    # Each seat has one byte of the file, so that no file is left behind for each.
    # Players who sign in with HEARTS_TOKEN share the file.
    place = zlib.crc32(f"{view.game_id} {view.occupants[view.seat].player_id}".encode())
    folder = credentials_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # It stays open, since closing it would end all this process's locks.
        descriptor = os.open(folder / "seats", os.O_CREAT | os.O_WRONLY, 0o600)
        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, place)
    except BlockingIOError:
        raise CommandError(_PLAYED_ALREADY.say(language), "ALREADY_SEATED") from None
    except OSError:
        pass  # a home that cannot be written is no reason not to play
