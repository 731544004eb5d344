"""Coming to someone else's table: by a code, a link or an id, and perhaps too late for a seat."""

import re

from rich.text import Text

from hearts_cli.account.saved import SavedSignIns
from hearts_cli.account.sign_in import reaching, signed_in
from hearts_cli.display.next_steps import command_line
from hearts_cli.display.text import plain
from hearts_cli.errors import CommandError
from hearts_cli.play import seat_locks
from hearts_cli.play.display import prompts
from hearts_cli.play.display.screen import Screen
from hearts_cli.play.keyboard import Keyboard
from hearts_cli.play.seat import PlayerQuit, catch_up
from hearts_cli.play.typed_words import YES, folded
from hearts_client import Client, Game, RefusedError
from hearts_locales import Language, Message

_NO_SEAT = ("TABLE_FULL", "GAME_ALREADY_STARTED", "REMOVED", "NOT_SEATED")
_GAME_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)

_WATCH = Message("Watch the game instead? Type yes, or Enter to stop ›")
_SEATED_ALREADY = Message(
    "You sit at this table yourself. To give your program a seat of its own, add --as NAME. "
    "To let it play your seat, use --game {game_id} in place of --join."
)
_TO_WATCH = Message("To watch: `{command}`")


class NoSeatError(Exception):
    """The table has no seat for the player, but they can watch it."""

    def __init__(self, table: Game, refusal: RefusedError) -> None:
        self.table, self.refusal = table, refusal


def game_id_in(typed: str) -> str | None:
    """It may be part of the address of the web page."""
    found = _GAME_ID.search(typed)
    return found[0] if found else None


async def refuse_a_dead_code(code: str, server: str, language: Language) -> None:
    """Before a guest is made for nothing."""
    saved = SavedSignIns(server, language)
    async with reaching(saved):
        try:
            await saved.client().check_invite(code)
        except RefusedError as refusal:
            if refusal.reason != "RATE_LIMITED":
                raise


async def refuse_to_displace_the_user(invitation: str, server: str, language: Language) -> None:
    """Before a program is given a seat that the user or another program plays, and the user its name."""
    game_id = game_id_in(invitation)
    try:
        async with signed_in(server, language, may_be_new=False) as client:
            view = (await (client.open_game(game_id) if game_id else client.open_invite(invitation))).view
    except CommandError:
        return  # the user is new here, or else joining will say what is wrong
    seat_locks.hold(view, language)
    own = view.occupants[view.seat]
    if view.HasField("seat") and not (
        own.by_program or own.away or own.bot_level or view.HasField("outcome")
    ):
        raise CommandError(_SEATED_ALREADY.say(language, game_id=plain(view.game_id)), "ALREADY_SEATED")


async def join(client: Client, invitation: str) -> Game:
    """A game's id leads only to a seat that the player has, or that the table expects them in."""
    game_id = game_id_in(invitation)
    table = await client.open_game(game_id) if game_id else None
    try:
        if table is None:
            return await client.join_game(invitation)
        await catch_up(table, await table.take_seat())
    except RefusedError as refusal:
        if refusal.reason not in _NO_SEAT:
            raise
        raise NoSeatError(table or await client.open_invite(invitation), refusal) from None
    return table


async def rematch(client: Client, ended: Game) -> Game:
    try:
        return await ended.rematch()
    except RefusedError as refusal:
        if "game_id" not in refusal.metadata:
            raise
        raise NoSeatError(await client.open_game(refusal.metadata["game_id"]), refusal) from None


async def watch_instead(no_seat: NoSeatError, server: str, screen: Screen, keyboard: Keyboard) -> Game:
    """Offers it. A script is told how, and fails."""
    game, refusal, language = no_seat.table, no_seat.refusal, screen.language
    if not (keyboard.by_key and screen.is_live):
        how = _TO_WATCH.say(language, command=command_line(server, "play", "--watch", plain(game.id)))
        raise CommandError(f"{refusal.message} {how}", refusal.reason)
    screen.print(Text(plain(refusal.message), "yellow"))
    asked = Text(_WATCH.say(language), "bold")
    if (
        folded(await keyboard.line(lambda: screen.draw(prompts.typing(asked, keyboard.typed))) or "")
        not in YES
    ):
        raise PlayerQuit
    return game
