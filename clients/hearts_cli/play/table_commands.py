"""What a person can type about the other people at a shared table, in its waiting room or in play."""

from rich.text import Text

from hearts_cli.display.layout import Flow
from hearts_cli.display.text import plain
from hearts_cli.play import typed_words as words
from hearts_cli.play.display import presence
from hearts_cli.play.display.scene import Scene
from hearts_cli.play.display.screen import Screen
from hearts_cli.play.phrases import EVERYONE, Phrases
from hearts_cli.play.seat import catch_up
from hearts_cli.play.typed_words import folded, meant_by
from hearts_client import Game, RefusedError
from hearts_engine.play.seats import SEATS, Seat
from hearts_locales import Message

_WHOM = Message("Name one person, or the number of their seat. Type who to see them.")
_WHICH_PHRASE = Message("Type say and a phrase's number, or its first letters.")
_HOW_TO_MOVE = Message("Type move, a person and a seat from 0 to 3, like move Ada 2.")
_ONLY_THE_HOST = Message("Only the host can do that.")
_REMOVAL_IS_FOR_GOOD = Message("{name} could never sit at this table again. Type the same again to do so.")
_ALL_MUTED = Message("You will see nobody's phrases, until you type unmute.")
_MUTED = Message("You will not see what {name} says, until you type unmute.")
_ALL_HEARD = Message("You will see everyone's phrases.")
_HEARD = Message("You will see what {name} says.")
_ALL_STILL_MUTED = Message("Everyone is muted. Type unmute alone to see phrases again.")
_ALREADY_SEATED = Message("You have a seat already.")


class _UnclearError(Exception):
    def __init__(self, why: Message) -> None:
        self.why = why


class TableCommands:
    def __init__(self, game: Game, scene: Scene, screen: Screen, phrases: Phrases) -> None:
        self._game, self._scene, self._screen, self._phrases = game, scene, screen, phrases
        self._to_be_removed = ""

    async def obey(self, line: str) -> Text | None:
        """Gives a remark, perhaps an empty one, or None if the line is none of these commands."""
        first, _, rest = line.strip().partition(" ")
        commands = {
            words.WHO: self._who,
            words.SIT: self._sit,
            words.SAY: self._say,
            words.MUTE: self._mute,
            words.UNMUTE: self._unmute,
            words.MOVE: self._move,
            words.REMOVE: self._remove,
            words.BOT: self._give_to_a_bot,
        }
        if folded(first) not in words.REMOVE:
            self._to_be_removed = ""
        command = next((each for names, each in commands.items() if folded(first) in names), None)
        if command is None or not self._scene.is_shared:
            return None
        try:
            remark = await command(rest.strip())
        except _UnclearError as unclear:
            remark = unclear.why.say(self._scene.language)
        except RefusedError as refusal:
            remark = plain(refusal.message)
        return Text(remark or "", "yellow")

    async def _who(self, _: str) -> None:
        self._screen.print(*presence.seats(self._scene), *presence.invitation(self._scene))

    async def _sit(self, _: str) -> None:
        scene = self._scene
        if not scene.only_watching:
            raise _UnclearError(_ALREADY_SEATED)
        await catch_up(self._game, await self._game.take_seat(scene.invite_code))
        scene.only_watching = False
        self._screen.print(presence.seated(scene))

    async def _say(self, typed: str) -> str | None:
        phrases = await self._phrases.by_number()
        texts = {number: plain(each.text) for number, each in phrases.items()}
        if (number := meant_by(typed, texts)) is not None:
            await self._game.say(phrases[number].phrase)
            return None
        listed = [Text.assemble((f"{number} ", "dim"), text) for number, text in texts.items()]
        self._screen.print(Flow([Text(), *listed], indent=2))
        return _WHICH_PHRASE.say(self._scene.language)

    async def _mute(self, typed: str) -> str:
        if not typed:
            self._phrases.muted.add(EVERYONE)
            return _ALL_MUTED.say(self._scene.language)
        player_id, name = self._person(typed)
        self._phrases.muted.add(player_id)
        return _MUTED.say(self._scene.language, name=name)

    async def _unmute(self, typed: str) -> str:
        muted = self._phrases.muted
        if not typed:
            muted.clear()
            return _ALL_HEARD.say(self._scene.language)
        player_id, name = self._person(typed)
        muted.discard(player_id)
        return (_ALL_STILL_MUTED if EVERYONE in muted else _HEARD).say(self._scene.language, name=name)

    async def _move(self, typed: str) -> None:
        person, _, seat = typed.rpartition(" ")
        if not person or seat not in map(str, SEATS):
            raise _UnclearError(_HOW_TO_MOVE)
        player_id, _ = self._person(person.strip())
        await self._game.move_player(player_id, int(seat))

    async def _remove(self, typed: str) -> str | None:
        warned_of, self._to_be_removed = self._to_be_removed, ""
        if not self._game.is_host:
            raise _UnclearError(_ONLY_THE_HOST)
        player_id, name = self._person(typed)
        view = self._scene.view
        owner_id = (
            view.occupants[view.hosting.owner_seat].player_id if view.hosting.HasField("owner_seat") else ""
        )
        if player_id not in (
            warned_of,
            self._scene.own_id,
            owner_id,
        ):  # of the last two, the server says why not
            self._to_be_removed = player_id
            return _REMOVAL_IS_FOR_GOOD.say(self._scene.language, name=name)
        await self._game.remove_player(player_id)
        return None

    async def _give_to_a_bot(self, typed: str) -> None:
        player_id, _ = self._person(typed)
        await self._game.give_seat_to_bot(player_id)

    def _person(self, typed: str) -> tuple[str, str]:
        """Their id and name."""
        occupants, names = self._scene.view.occupants, self._scene.names
        people: dict[Seat, str] = {seat: names[seat] for seat in SEATS if occupants[seat].player_id}
        seat = meant_by(typed, people)
        if seat is None:  # the player's own name is shown as "You"
            seat = meant_by(typed, {each: plain(occupants[each].display_name) for each in people})
        if seat is None:
            raise _UnclearError(_WHOM)
        return occupants[seat].player_id, names[seat]
