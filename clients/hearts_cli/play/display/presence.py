"""Who is at a shared table: present, away or played by a bot."""

from collections.abc import Iterator

from rich.text import Text

from hearts.v1 import update_pb2 as updates
from hearts.v1.game_pb2 import (
    ADMISSION_EXPECTED,
    ADMISSION_WITH_CODE,
    ANSWER_ASKED,
    ANSWER_AWAITED,
    ANSWER_GONE,
    PHASE_LOBBY,
    Lobby,
)
from hearts_cli.display import scores
from hearts_cli.display.text import plain
from hearts_cli.play.display.scene import Scene
from hearts_locales import Language, Message

CODE = Message("Invite code: ")
BOT_KEEPS_YOURS = Message("A bot now keeps your seat.")
SAT_DOWN = Message("{name} sat down.")
TO_RETURN = Message("Press Enter to take your seat back.")

_HOST = Message("host")
_A_BOT = Message("a bot")
_FREE = Message("free, or a bot ({level})")
_WATCHING = Message("You are only watching.")
_MAY_SIT = Message("You are only watching. Type sit to take a seat.")
_SEATED = Message("You have a seat.")
_TOOK_OVER = Message("The game has already started, so you take over from a bot.")
_IS_BACK = Message("{name} is back.")
_YOU_HOST, _HOSTS = Message("You are the host now."), Message("{name} is the host now.")
_WAS_REMOVED = Message("The host removed {name}.")
_BY_PROGRAM = Message("{name} is played by a program.")
_BOT_KEEPS = Message("{name} has gone, and a bot keeps the seat.")

# For each change: what is said of the player, what of anyone else, and in which style.
_News = dict[updates.SeatChange.ValueType, tuple[Message | None, Message, str]]
_ALWAYS: _News = {
    updates.SEAT_CHANGE_WENT_AWAY: (None, Message("{name} is away."), "yellow"),
    updates.SEAT_CHANGE_CAME_BACK: (None, _IS_BACK, "green"),
    updates.SEAT_CHANGE_REMOVED: (None, _WAS_REMOVED, "yellow"),
}
_WHILE_WAITING: _News = _ALWAYS | {
    updates.SEAT_CHANGE_JOINED: (None, SAT_DOWN, "green"),
    updates.SEAT_CHANGE_LEFT: (None, Message("{name} left."), "yellow"),
    updates.SEAT_CHANGE_ABSENT: (None, Message("{name} is away, so the game starts without them."), "yellow"),
    updates.SEAT_CHANGE_MOVED: (
        Message("You now have seat {seat}."),
        Message("{name} now has seat {seat}."),
        "",
    ),
}
_IN_PLAY: _News = _ALWAYS | {
    updates.SEAT_CHANGE_JOINED: (None, Message("{name} has taken over from a bot."), "green"),
    updates.SEAT_CHANGE_LEFT: (BOT_KEEPS_YOURS, _BOT_KEEPS, "yellow"),
    updates.SEAT_CHANGE_ABSENT: (BOT_KEEPS_YOURS, _BOT_KEEPS, "yellow"),
    updates.SEAT_CHANGE_RETURNED: (Message("Your seat is yours again."), _IS_BACK, "green"),
    updates.SEAT_CHANGE_HELPED: (None, Message("{name} took a hint."), "dim"),
}
_MARKING = (updates.SEAT_CHANGE_JOINED, updates.SEAT_CHANGE_HELPED)
_ANSWERS = {
    ANSWER_ASKED: (Message("Asked for a rematch: {names}"), "green"),
    ANSWER_AWAITED: (Message("Yet to answer: {names}"), ""),
    ANSWER_GONE: (Message("Gone: {names}"), "yellow"),
}


class SeatNews:
    """Tells of each change of a seat. It remembers who was there, since the view shows only who is."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._names, self._programs, self.host_id = scene.names, _programs_in(scene), scene.host_id

    def of(self, changed: updates.SeatChanged, says_how_to_return: bool = False) -> list[Text]:
        scene = self._scene
        news = list(self._about_the_seat(changed, says_how_to_return))
        is_news = changed.change in _MARKING and changed.occupant.player_id not in self._programs
        if is_news and changed.occupant.by_program and not scene.is_you(changed.seat):
            news.append(Text(_BY_PROGRAM.say(scene.language, name=scene.names[changed.seat]), "cyan"))
        self._names, self._programs = scene.names, _programs_in(scene)
        # While people are being moved, the host's seat may be empty or still another's.
        if changed.change != updates.SEAT_CHANGE_MOVED and scene.host_id not in ("", self.host_id):
            self.host_id = scene.host_id
            news.append(Text(scene.about(scene.view.hosting.host_seat, _YOU_HOST, _HOSTS), "bold"))
        return news

    def _about_the_seat(self, changed: updates.SeatChanged, says_how_to_return: bool) -> Iterator[Text]:
        scene, seat, has_person = self._scene, changed.seat, bool(changed.occupant.player_id)
        known = _WHILE_WAITING if scene.view.phase == PHASE_LOBBY else _IN_PLAY
        is_half_a_move = changed.change == updates.SEAT_CHANGE_MOVED and not has_person
        is_no_hint = changed.change == updates.SEAT_CHANGE_HELPED and not changed.occupant.assisted
        if changed.change not in known or is_half_a_move or is_no_hint:
            return
        own, anothers, style = known[changed.change]
        is_you = (
            scene.is_you(seat) if has_person else not (scene.only_watching or scene.view.HasField("seat"))
        )
        if words := own if is_you else anothers:
            said = words.say(
                scene.language, name=(scene.names if has_person else self._names)[seat], seat=seat
            )
            how = (
                f" {TO_RETURN.say(scene.language)}" if says_how_to_return and words is BOT_KEEPS_YOURS else ""
            )
            yield Text(said + how, style)


def _programs_in(scene: Scene) -> set[str]:
    return {occupant.player_id for occupant in scene.view.occupants if occupant.by_program}


def seats(scene: Scene) -> Iterator[Text]:
    view, language = scene.view, scene.language
    for seat, occupant in enumerate(view.occupants):
        number = (f"  {seat}  ", "dim")
        if occupant.player_id or occupant.bot_level:
            is_host = bool(occupant.player_id) and occupant.player_id == scene.host_id
            state = scene.absence(seat) if occupant.player_id else _A_BOT.say(language)
            notes = ", ".join(filter(None, [_HOST.say(language) * is_host, state]))
            yield Text.assemble(number, (scene.marked_names[seat], "bold"), (notes and f" ({notes})", "dim"))
        else:
            level = (
                scores.LEVELS[view.lobby.level].say(language) if view.lobby.level in scores.LEVELS else "?"
            )
            yield Text.assemble(number, (_FREE.say(language, level=level), "dim"))


def invitation(scene: Scene) -> Iterator[Text]:
    if code := plain(scene.view.hosting.invite_code):
        yield Text.assemble(CODE.say(scene.language), (code, "bold"))


def answers(lobby: Lobby, own_id: str, language: Language) -> Iterator[Text]:
    """Where the others stand on a rematch."""
    for answer, (words, style) in _ANSWERS.items():
        people = [each for each in lobby.invitees if each.answer == answer and each.player_id != own_id]
        if people:
            yield Text(
                words.say(language, names=", ".join(plain(each.display_name) for each in people)), style
            )


def watching(scene: Scene) -> Text:
    admission = scene.view.hosting.admission
    may_sit = admission == ADMISSION_EXPECTED or (admission == ADMISSION_WITH_CODE and scene.invite_code)
    return Text((_MAY_SIT if may_sit and scene.has_keyboard else _WATCHING).say(scene.language), "cyan")


def seated(scene: Scene) -> Text:
    return Text((_SEATED if scene.view.phase == PHASE_LOBBY else _TOOK_OVER).say(scene.language), "green")
