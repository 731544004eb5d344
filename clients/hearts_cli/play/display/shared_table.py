"""What is told of the other people at a table, and of its clock."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, timedelta
from math import ceil

from rich.console import Console, ConsoleOptions, RenderableType
from rich.text import Text

from hearts_cli.display.house_rules import house_rules
from hearts_cli.play.display import presence, prompts
from hearts_cli.play.display.scene import Scene
from hearts_client import Game
from hearts_engine.game.hosting import HOLD_UP
from hearts_engine.play.seats import Seat
from hearts_locales import Language, Message

HURRY = timedelta(seconds=10)

_SECONDS = Message("{seconds} s")
_MINUTES = Message("{minutes} min {seconds} s")
_HOURS = Message("{hours} h {minutes} min", context="on a clock")
_LEFT = Message("{span} left")
_A_MOVE = Message("{span} a move")
_NO_CLOCK = Message("no clock")
_HINTS, _NO_HINTS = Message("hints allowed"), Message("no hints")
_RATED = Message("rated")
_LATE_SEATS = Message("latecomers may sit")

_AWAITED = Message("Waiting for {names}")
_NOT_YOUR_TURN = Message("It is not your turn yet.")
_ONLY_WATCHING = Message("You are only watching. Type score or quit.")
_YOUR_TIME = Message("Your time ran out, so a bot chose for you: ")
_THEIR_TIME = Message("{name} ran out of time, so a bot chose.")
_MORE_TIME = Message("A connection or the server was in trouble, so the clock begins again.")
_TO_PLAY_ON = Message("To play on without {name}, type: bot {seat}")


def span(time: timedelta, language: Language) -> str:
    minutes, seconds = divmod(ceil(time.total_seconds()), 60)
    if minutes >= 60:
        return _HOURS.say(language, hours=minutes // 60, minutes=minutes % 60)
    return (_MINUTES if minutes else _SECONDS).say(language, minutes=minutes, seconds=seconds)


def terms(scene: Scene) -> Iterator[Text]:
    """How this table differs from a standard game against bots."""
    view, language = scene.view, scene.language
    if scene.is_shared:
        clock = _A_MOVE.filled(span=span(view.turn_time.ToTimedelta(), language))
        parts = [
            clock if view.HasField("turn_time") else _NO_CLOCK,
            _HINTS if view.hints_allowed else _NO_HINTS,
        ]
        parts += [_RATED] * view.rated + [_LATE_SEATS] * view.hosting.late_seats
        yield Text(" · ".join(part.say(language) for part in parts), "cyan")
    if rules := house_rules(view.rules, language):
        yield Text(rules, "cyan")


@dataclass
class WithClock:
    """A line that starts with the time left for the turn, read anew at each drawing."""

    line: Text
    game: Game
    language: Language

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        if (left := self.game.time_left) is None:
            yield self.line
        else:
            clock = f"[{_LEFT.say(self.language, span=span(left, self.language))}] "
            yield Text.assemble((clock, "bold red" if left <= HURRY else "cyan"), self.line)


@dataclass
class HowToPlayOn:
    """Whose seats the player can give to a bot, read anew at each drawing."""

    scene: Scene

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        scene, view = self.scene, self.scene.view
        is_held_up = view.update_time.ToDatetime(UTC) + HOLD_UP <= scene.now
        for seat in scene.people_awaited:
            if scene.is_host:
                may_give = is_held_up or view.occupants[seat].away
            else:
                may_give = is_held_up and view.occupants[seat].player_id == scene.host_id
            if may_give:
                yield Text(_TO_PLAY_ON.say(scene.language, name=scene.names[seat], seat=seat), "yellow")


def awaited(scene: Scene) -> Text:
    names = ", ".join(scene.names[seat] for seat in scene.people_awaited)
    return Text(f"{_AWAITED.say(scene.language, names=names)}…", "dim")


def between_turns(scene: Scene, game: Game, typed: str) -> Iterator[RenderableType]:
    """The table, and under it what it waits for."""
    if scene.has_cards_to_show:
        yield scene.table()
    if game.kept_by_bot and not scene.only_watching:
        words = (presence.BOT_KEEPS_YOURS, presence.TO_RETURN)
        yield Text(" ".join(each.say(scene.language) for each in words), "bold yellow")
    if scene.people_awaited:
        yield WithClock(awaited(scene), game, scene.language)
    if scene.has_keyboard and not (
        scene.only_watching or game.kept_by_bot or scene.view.HasField("turn_time")
    ):
        yield HowToPlayOn(scene)
    if scene.only_watching:
        yield presence.watching(scene)
    if typed:
        yield prompts.typing(Text("›"), typed)


def not_now(scene: Scene) -> Text:
    return Text((_ONLY_WATCHING if scene.only_watching else _NOT_YOUR_TURN).say(scene.language), "yellow")


def timed_out(scene: Scene, seat: Seat, chosen: Text) -> Text:
    if scene.is_you(seat):
        return Text.assemble((_YOUR_TIME.say(scene.language), "yellow"), chosen)
    return Text(_THEIR_TIME.say(scene.language, name=scene.names[seat]), "dim")


def more_time(scene: Scene) -> Text:
    return Text(_MORE_TIME.say(scene.language), "dim")
