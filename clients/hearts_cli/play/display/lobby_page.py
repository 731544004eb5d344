"""What the lobby of a shared table shows."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, timedelta

from rich.console import Console, ConsoleOptions, RenderableType
from rich.text import Text

from hearts_cli.display.layout import Heading, Unbroken, banner
from hearts_cli.display.text import plain
from hearts_cli.options import DEFAULT_SERVER
from hearts_cli.play.display import presence, prompts, shared_table
from hearts_cli.play.display.scene import Scene
from hearts_engine.play.seats import SEATS
from hearts_locales import Message

FULL = len(SEATS)

_TITLE = Message("Waiting room")
_QUICK = Message("Quick match")
_REMATCH = Message("The rematch starts by itself once the others accept. It waits for nobody who declines.")
_FRIEND_TYPES = Message("A friend joins with:")
_ON_THIS_MACHINE = Message(
    "On this machine they add --as NAME, or they are you. From another they need this machine's address, "
    "and `hearts up --lan`."
)
_SPECTATOR_TYPES = Message("Anyone can watch with:")
_HERE = Message("At the table: {names}")
_TO_TYPE = Message("Type say to greet the others, or help for more.")
_HOST_TYPES = Message("Type move or remove to arrange your table, say to greet the others, or help.")
_ENTER_STARTS = Message("Enter starts the game, with bots in the free seats.")
_STARTS_WITH = Message("The game starts once {people} people sit.")
_STARTS_NOW = Message("The game is about to start.")
_STARTS_IN = Message("The game starts in {span}.")
_AWAITS_HOST = Message("Waiting for {name} to start the game.")
_HOST_IS_AWAY = Message("{name} is away, so the table will soon pass to someone who is here.")
_ANYONE_STARTS = Message("{name} has not started the game for a while, so now you can: press Enter.")
_TO_GO = Message("Ctrl-C gives up your seat.")


def welcome(scene: Scene, server: str) -> Iterator[RenderableType]:
    view, language = scene.view, scene.language
    yield Heading((_TITLE if view.lobby.HasField("host_seat") else _QUICK).say(language))
    yield from shared_table.terms(scene)
    if scene.is_host:
        code = plain(view.lobby.invite_code)
        yield banner(Text.assemble(presence.CODE.say(language), (code, "bold")), "green")
        yield _FRIEND_TYPES.say(language)
        yield _command("--join", code, server)
        if server.removeprefix("tls://").startswith(("127.", "localhost:", "[::1]:")):
            yield Text(_ON_THIS_MACHINE.say(language), "dim")
    if not scene.only_watching:
        yield _SPECTATOR_TYPES.say(language)
        yield _command("--watch", view.game_id, server)
    yield ""
    yield _HERE.say(language, names=", ".join(scene.marked_names[seat] for seat in scene.people))
    if view.lobby.invitees and not view.lobby.HasField("start_time"):
        yield _REMATCH.say(language)
    if scene.has_keyboard and not scene.only_watching:
        yield Text((_HOST_TYPES if scene.is_host else _TO_TYPE).say(language), "dim")


def _command(option: str, value: str, server: str) -> Unbroken:
    """A command for someone else to paste, so it relies on none of this user's settings."""
    where = [] if server == DEFAULT_SERVER else ["--server", server]
    return Unbroken(f"  {shlex.join(['hearts', 'play', option, plain(value), *where])}")


def how_it_starts(scene: Scene, enough: int, can_type: bool) -> Text:
    lobby, language = scene.view.lobby, scene.language
    if lobby.HasField("start_time"):
        left = max(lobby.start_time.ToDatetime(UTC) - scene.now, timedelta())
        said = (
            _STARTS_IN.say(language, span=shared_table.span(left, language))
            if left
            else _STARTS_NOW.say(language)
        )
    elif scene.may_start and not scene.is_host:
        said = _ANYONE_STARTS.say(language, name=scene.names[lobby.host_seat])
    elif not scene.is_host:
        is_away = scene.view.occupants[lobby.host_seat].away and bool(scene.people_present)
        said = (_HOST_IS_AWAY if is_away else _AWAITS_HOST).say(language, name=scene.names[lobby.host_seat])
    elif len(scene.people_present) >= enough:
        said = _STARTS_NOW.say(language)
    elif can_type and enough == FULL:
        said = _ENTER_STARTS.say(language)
    else:
        said = _STARTS_WITH.say(language, people=enough)
    return Text.assemble((said, "bold"), ("" if scene.only_watching else f" {_TO_GO.say(language)}", "dim"))


@dataclass
class SeatList:
    """Drawn afresh each time, since it may count down. `typed` is None where nobody types."""

    scene: Scene
    enough: int
    typed: str | None

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[RenderableType]:
        scene = self.scene
        if not scene.view.HasField("lobby"):
            return
        yield ""
        yield from presence.seats(scene)
        yield ""
        yield from presence.answers(scene.view.lobby, scene.own_id, scene.language)
        if scene.only_watching:
            yield presence.watching(scene)
        status = how_it_starts(scene, self.enough, self.typed is not None)
        yield prompts.typing(status.append(" ›"), self.typed) if self.typed else status
