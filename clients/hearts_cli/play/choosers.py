"""Who answers the turns of the player's seat."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from rich.console import RenderableType
from rich.text import Text

from hearts.v1.advice_pb2 import Advice
from hearts_arena.players import Bot, Player
from hearts_cli.display.cards import cards_of
from hearts_cli.play.display import daily_terms, moon_choice, prompts, shared_table
from hearts_cli.play.display.scene import Scene
from hearts_cli.play.display.screen import Screen
from hearts_cli.play.keyboard import Keyboard
from hearts_cli.play.race import race
from hearts_cli.play.typed_cards import meanings
from hearts_cli.play.typed_commands import TypedCommands
from hearts_cli.play.typed_words import ADD, HINT, SUBTRACT, folded
from hearts_client import Game, RefusedError, Turn
from hearts_engine.play.cards import Card
from hearts_engine.play.rules import Moon
from hearts_engine.play.seat_view import PlayView
from hearts_locales import Message
from hearts_wire.positions import view_in

_MOONS = dict.fromkeys({"1", *ADD}, Moon.ADDS) | dict.fromkeys({"2", *SUBTRACT}, Moon.SUBTRACTS)


class Chooser(Protocol):
    async def answer(self, turn: Turn) -> None:
        """Raises PlayerQuit if the player goes instead. It may leave the turn open, to be asked again."""

    def take_in_news(self) -> None:
        """Called after each update."""

    async def see_last_trick(self) -> None:
        """Called after a deal's last trick, which no turn follows, before the next deal replaces it."""


@dataclass
class Hints:
    """The hints of one game."""

    at_every_turn: bool
    has_advised: bool = False
    """Set as soon as a hint arrives, which is before the game's view shows it."""

    async def advise(self, turn: Turn) -> Advice | None:
        advice = await turn.hint()
        self.has_advised |= advice is not None
        return advice


class Autopilot:
    """Plays the seat for `--auto`: with a bot or an engine, or else by following the hints."""

    def __init__(self, scene: Scene, screen: Screen, hints: Hints, player: Player | None) -> None:
        self._screen, self._hints, self._player = screen, hints, player
        self._scene = scene

    async def answer(self, turn: Turn) -> None:
        advice = await self._hints.advise(turn) if self._hints.at_every_turn else None
        if advice and (len(turn.legal) != 1 or advice.warning or advice.lesson_steps):
            self._screen.print(self._scene.teacher_advises(advice))
        if self._player:
            await self._let_it_move(self._player, turn)
        elif advice:
            await (turn.choose_moon(advice.moon) if advice.moon else _send(turn, cards_of(advice.cards)))

    async def _let_it_move(self, player: Player, turn: Turn) -> None:
        """In a thread, so that the stream's heartbeats are read while an engine thinks."""
        view = view_in(self._scene.view)
        if turn.moon_options and self._scene.is_tournament and isinstance(player, Bot):
            await turn.choose_moon(Moon.SUBTRACTS)  # only the seat's own points are compared
        elif turn.moon_options and isinstance(view, PlayView):
            await turn.choose_moon(await asyncio.to_thread(player.choose_moon, view))
        else:
            await _send(turn, await asyncio.to_thread(player.choose, view))

    def take_in_news(self) -> None:
        """It never leaves a turn open."""

    async def see_last_trick(self) -> None:
        if self._player:
            await asyncio.to_thread(self._player.show, view_in(self._scene.view))


@dataclass
class _Question:
    """A turn, and what has been said about it so far."""

    turn: Turn
    hand: list[Card]
    remark: Text = field(default_factory=Text)
    advice: Advice | None = None
    is_warned: bool = False
    is_drawn: bool = False
    is_asked: bool = False

    @property
    def advised(self) -> list[Card]:
        return cards_of(self.advice.cards) if self.advice else []

    @property
    def advised_moon(self) -> str:
        return self.advice.moon if self.advice else ""

    @property
    def on_enter(self) -> list[Card]:
        return cards_of(self.turn.legal) if len(self.turn.legal) == 1 else self.advised


class Person:
    def __init__(
        self,
        game: Game,
        scene: Scene,
        screen: Screen,
        keyboard: Keyboard,
        hints: Hints,
        commands: TypedCommands,
    ) -> None:
        self._game, self._scene, self._screen, self._keyboard = game, scene, screen, keyboard
        self._hints, self._commands = hints, commands
        self._question: _Question | None = None

    async def answer(self, turn: Turn) -> None:
        """Gives way to each update, so that the table's news is shown while the player thinks."""
        question = await self._question_for(turn)
        while True:
            lines, _ = await race(self._ask(question), self._game.wait_for_update())
            if not lines:
                return
            remark = await self._commands.obey(lines[0])
            if remark is None and (remark := await self._act_on(lines[0] or "", question)) is None:
                break
            question.remark, question.is_asked = remark, False
        self._question = None
        self._screen.end_alert()

    def take_in_news(self) -> None:
        """The question is withdrawn if the clock, a bot or another device has answered it."""
        view, question = self._scene.view, self._question
        is_waited_for = view.HasField("seat") and view.seat in view.turn.seats and not self._game.kept_by_bot
        if question and not (is_waited_for and view.turn.number == question.turn.number):
            self._question, self._keyboard.typed = None, ""
            self._screen.end_alert()

    async def _question_for(self, turn: Turn) -> _Question:
        scene, question = self._scene, self._question
        if question is None:
            self._question = question = _Question(turn, cards_of(scene.view.hand.cards))
            if scene.has_company:
                self._screen.alert(prompts.YOUR_TURN.say(scene.language))
            if self._hints.at_every_turn:
                question.remark = await self._teach(question)
        return question

    async def see_last_trick(self) -> None:
        """The screen shows it."""

    async def _ask(self, question: _Question) -> str | None:
        scene, screen, keyboard = self._scene, self._screen, self._keyboard
        prompt = (
            moon_choice.question(scene, bool(question.advised_moon))
            if question.turn.moon_options
            else prompts.question(scene, question.turn, question.on_enter)
        )
        advice = [scene.teacher_advises(question.advice)] if question.advice else []
        remarks = [question.remark] if question.remark else []

        def echo() -> None:
            if screen.is_live:
                readings = meanings(keyboard.typed, question.hand, _wanted(question.turn))
                table = self._table(question, readings[0] if len(readings) == 1 else ())
                asked = shared_table.WithClock(
                    prompts.typing(prompt, keyboard.typed), self._game, scene.language
                )
                screen.draw(table, *(advice + remarks or [Text()]), asked, ticks=scene.has_clock)

        if not (screen.is_live or question.is_asked):
            table = [] if question.is_drawn else [self._table(question), *advice]
            screen.print(*table, *remarks, shared_table.WithClock(prompt, self._game, scene.language))
            question.is_drawn = question.is_asked = True
        return await keyboard.line(echo)

    def _table(self, question: _Question, picked: Sequence[Card] = ()) -> RenderableType:
        if question.turn.moon_options:
            return moon_choice.options(self._scene, question.turn.moon_options, question.advised_moon)
        return self._scene.table(picked, advised=question.advised)

    async def _act_on(self, line: str, question: _Question) -> Text | None:
        """Gives a remark to ask again with, or None once the turn is answered."""
        word, scene, turn, hand = folded(line), self._scene, question.turn, question.hand
        if word in HINT:
            return await self._hint(question)
        if turn.moon_options:
            return await self._choose_moon(word, question)
        readings = meanings(line, hand, _wanted(turn)) if word else [tuple(question.on_enter)]
        if complaint := _complaint(word, readings, turn):
            return scene.teacher_says(complaint.say(scene.language, typed=line.strip()[:30], held=len(hand)))
        try:
            await _send(turn, readings[0])
        except RefusedError as refusal:
            return scene.teacher_says(refusal.message)
        return None

    async def _choose_moon(self, word: str, question: _Question) -> Text | None:
        moon = _MOONS.get(word) if word else question.advised_moon
        if not moon:
            return self._scene.teacher_says(moon_choice.HOW_TO_CHOOSE.say(self._scene.language))
        await question.turn.choose_moon(moon)
        return None

    async def _teach(self, question: _Question) -> Text:
        """Even with `--teach`, ask before the first hint, since it stops a daily attempt from counting."""
        if self._hints.has_advised or not daily_terms.is_at_stake(self._scene):
            return await self._advise(question)
        return self._warn(question) if len(question.turn.legal) > 1 else Text()

    def _warn(self, question: _Question) -> Text:
        question.is_warned = True
        warning = daily_terms.HINT_WARNING if self._scene.is_daily else prompts.HINT_WARNING
        return self._scene.teacher_says(warning.say(self._scene.language))

    async def _hint(self, question: _Question) -> Text:
        scene = self._scene
        can_count = daily_terms.is_at_stake(scene) if scene.is_daily else not scene.is_practice
        if can_count and scene.view.hints_allowed and not self._hints.has_advised:
            if len(question.turn.legal) == 1:
                return scene.teacher_says(prompts.NO_HINT_NEEDED.say(scene.language))
            if not question.is_warned:
                return self._warn(question)
        return await self._advise(question)

    async def _advise(self, question: _Question) -> Text:
        try:
            question.advice = question.advice or await self._hints.advise(question.turn)
        except RefusedError as refusal:
            return self._scene.teacher_says(refusal.message)
        question.is_drawn = False
        return Text()


def _complaint(word: str, readings: list[tuple[Card, ...]], turn: Turn) -> Message | None:
    """What is wrong with the typing. Whether a move is legal is for the server to say."""
    if not readings:
        return prompts.NO_SUCH_NUMBER if word.replace(" ", "").isdecimal() else prompts.NOT_A_CARD
    if len(readings) > 1:
        return prompts.AMBIGUOUS
    if not readings[0]:
        return prompts.HOW_TO_PASS if turn.passing else prompts.HOW_TO_PLAY
    return prompts.ONE_AT_A_TIME if len(readings[0]) > 1 and not turn.passing else None


def _wanted(turn: Turn) -> int:
    return 3 if turn.passing else 1


async def _send(turn: Turn, cards: Sequence[Card]) -> None:
    await (turn.pass_cards(card.code for card in cards) if turn.passing else turn.play(cards[0].code))
