"""The player's own seat: giving it up, taking it back, and losing it."""

import asyncio
from contextlib import suppress

from rich.text import Text

from hearts.v1.game_pb2 import ADMISSION_EXPECTED, ADMISSION_REMOVED
from hearts.v1.update_pb2 import SEAT_CHANGE_ABSENT, SEAT_CHANGE_LEFT, SEAT_CHANGE_REMOVED, Update
from hearts_cli.errors import CommandError
from hearts_cli.play.display.scene import Scene
from hearts_cli.play.display.screen import Screen
from hearts_client import Game, HeartsError, RefusedError
from hearts_locales import Message

LEAVING_SECONDS = 3.0

_DEPARTURES = (SEAT_CHANGE_LEFT, SEAT_CHANGE_REMOVED, SEAT_CHANGE_ABSENT)
"""A player whom the host moves is without a seat for a moment, but has not lost it."""

_REMOVED = Message("The host has removed you from this table.")
_LEFT_OUT = Message("You were away, so the game has started without you.")


class PlayerQuit(Exception):  # noqa: N818 (nothing has gone wrong)
    """The player is going before the game is over."""


async def leave(game: Game) -> None:
    """Leaves the game, and waits until the view shows the result."""
    try:
        last = await game.leave()
    except RefusedError as refusal:
        if refusal.reason not in ("GAME_OVER", "NOT_SEATED"):
            raise
        return
    await catch_up(game, last)


async def free_the_seat(game: Game) -> None:
    """Someone who wants to go is not held up by a server that is away."""
    with suppress(TimeoutError, HeartsError):
        async with asyncio.timeout(LEAVING_SECONDS):
            await leave(game)


async def take_seat_back(game: Game) -> int:
    """Returns the number of the update that shows the seat taken back, or 0 if the game has ended."""
    try:
        return await game.take_seat_back()
    except RefusedError as refusal:
        if refusal.reason != "GAME_OVER":
            raise
        return 0


async def catch_up(game: Game, update_number: int) -> None:
    while game.view.update_number < update_number:
        await anext(game.updates())


async def notice_a_lost_seat(
    update: Update, game: Game, scene: Scene, screen: Screen, can_type: bool
) -> None:
    """A person at a terminal watches on. A script or a bot sits down again if it may, and otherwise fails."""
    view, change = game.view, update.seat_changed.change
    is_snapshot = update.WhichOneof("event") is None
    if scene.only_watching or view.HasField("seat") or not (is_snapshot or change in _DEPARTURES):
        return
    admission = view.hosting.admission if is_snapshot else None
    is_removed = change == SEAT_CHANGE_REMOVED or admission == ADMISSION_REMOVED
    if not (is_removed or change == SEAT_CHANGE_ABSENT or admission == ADMISSION_EXPECTED):
        raise PlayerQuit  # given up from another device
    words = (_REMOVED if is_removed else _LEFT_OUT).say(scene.language)
    if not view.HasField("hosting") or (is_removed and not can_type):
        raise CommandError(words, "REMOVED" if is_removed else "LEFT_OUT")
    screen.print(Text(words, "bold yellow"))
    if can_type:
        scene.only_watching = True
    else:
        await catch_up(game, await game.take_seat())
