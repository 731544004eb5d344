"""What the lobby of a shared table shows."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, timedelta

from rich.console import Console, ConsoleOptions, RenderableType
from rich.text import Text

from hearts_cli.display import scores
from hearts_cli.display.layout import Heading, Unbroken, banner
from hearts_cli.display.text import plain
from hearts_cli.options import DEFAULT_SERVER
from hearts_cli.play.display import prompts, shared_table
from hearts_cli.play.display.scene import Scene
from hearts_engine.play.seats import SEATS, Seat
from hearts_locales import Message

FULL = len(SEATS)

_TITLE = Message("Waiting room")
_QUICK = Message("Quick match")
_REMATCH = Message("The rematch starts by itself once all the others have asked for it too.")
_CODE = Message("Invite code: ")
_FRIEND_TYPES = Message("A friend joins with:")
_ON_THIS_MACHINE = Message(
    "On this machine they need a HEARTS_HOME of their own, or they are you. From another they need this "
    "machine's address, and `hearts up --lan`."
)
_SPECTATOR_TYPES = Message("Anyone can watch with:")
_HERE = Message("At the table: {names}")
_CAME = Message("{name} sat down.")
_WENT = Message("{name} left.")
_YOU_HOST = Message("You are the host now.")
_HOST = Message("host")
_FREE = Message("free, or a bot ({level})")
_ENTER_STARTS = Message("Enter starts the game, with bots in the free seats.")
_STARTS_WITH = Message("The game starts once {people} people sit.")
_STARTS_NOW = Message("The game is about to start.")
_STARTS_IN = Message("The game starts in {span}.")
_AWAITS_HOST = Message("Waiting for {name} to start the game.")
_TO_GO = Message("Ctrl-C gives up your seat.")


def welcome(scene: Scene, server: str, is_rematch: bool) -> Iterator[RenderableType]:
    view, language = scene.view, scene.language
    yield Heading((_TITLE if view.lobby.HasField("host_seat") else _QUICK).say(language))
    yield from shared_table.terms(scene)
    if scene.is_host:
        code = plain(view.lobby.invite_code)
        yield banner(Text.assemble(_CODE.say(language), (code, "bold")), "green")
        yield _FRIEND_TYPES.say(language)
        yield _command("--join", code, server)
        if server.removeprefix("tls://").startswith(("127.", "localhost:", "[::1]:")):
            yield Text(_ON_THIS_MACHINE.say(language), "dim")
    if not scene.only_watching:
        yield _SPECTATOR_TYPES.say(language)
        yield _command("--watch", view.game_id, server)
    yield ""
    yield _HERE.say(language, names=", ".join(scene.names[seat] for seat in scene.people))
    if is_rematch and not view.lobby.HasField("start_time"):
        yield _REMATCH.say(language)


def _command(option: str, value: str, server: str) -> Unbroken:
    """A command for someone else to paste, so it relies on none of this user's settings."""
    where = [] if server == DEFAULT_SERVER else ["--server", server]
    return Unbroken(f"  {shlex.join(['hearts', 'play', option, plain(value), *where])}")


def movement(scene: Scene, seat: Seat, names_before: Sequence[str]) -> Iterator[Text]:
    if seat in scene.people:
        yield Text(_CAME.say(scene.language, name=scene.names[seat]), "green")
    elif scene.only_watching or scene.view.HasField("seat"):
        yield Text(_WENT.say(scene.language, name=names_before[seat]), "yellow")


def new_host(scene: Scene) -> Text:
    return Text(_YOU_HOST.say(scene.language), "bold")


def how_it_starts(scene: Scene, enough: int, can_type: bool) -> Text:
    lobby, language = scene.view.lobby, scene.language
    if lobby.HasField("start_time"):
        left = max(lobby.start_time.ToDatetime(UTC) - scene.now, timedelta())
        said = (
            _STARTS_IN.say(language, span=shared_table.span(left, language))
            if left
            else _STARTS_NOW.say(language)
        )
    elif not scene.is_host:
        said = _AWAITS_HOST.say(language, name=scene.names[lobby.host_seat])
    elif len(scene.people) >= enough:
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
        scene, lobby, language = self.scene, self.scene.view.lobby, self.scene.language
        if not scene.view.HasField("lobby"):
            return
        level = scores.LEVELS[lobby.level].say(language) if lobby.level in scores.LEVELS else "?"
        yield ""
        for seat in SEATS:
            if seat in scene.people:
                is_host = lobby.HasField("host_seat") and lobby.host_seat == seat
                role = f" ({_HOST.say(language)})" if is_host else ""
                yield Text.assemble("  ", (scene.names[seat], "bold"), (role, "dim"))
            else:
                yield Text(f"  {_FREE.say(language, level=level)}", "dim")
        yield ""
        status = how_it_starts(scene, self.enough, self.typed is not None)
        yield prompts.typing(status.append(" ›"), self.typed) if self.typed else status
