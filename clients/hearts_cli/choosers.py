"""Who answers the turns of the player's seat."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Protocol

from rich.text import Text

from hearts_ai.bots import choose
from hearts_cli.display import prompts
from hearts_cli.display.scene import Scene
from hearts_cli.display.screen import Screen
from hearts_cli.keyboard import Keyboard
from hearts_cli.typed_cards import folded, meanings
from hearts_client import Game, RefusedError, Turn
from hearts_engine.cards import Card
from hearts_engine.language import Words
from hearts_engine.players import Level
from hearts_wire.positions import view_in

_HELP = ("help", "?", "yardim", "rules", "kurallar")
_SCORE = ("score", "scores", "puan", "skor")
_QUIT = ("quit", "q", "exit", "cik", "cikis")


class Chooser(Protocol):
    async def answer(self, turn: Turn) -> bool:
        """False to leave the table instead."""


class Autopilot:
    def __init__(self, game: Game, level: Level) -> None:
        self._game, self._level = game, level

    async def answer(self, turn: Turn) -> bool:
        await _send(turn, choose(view_in(self._game.view), self._level, secrets.randbits(63)).cards)
        return True


class Person:
    def __init__(self, game: Game, screen: Screen, keyboard: Keyboard) -> None:
        self._screen, self._keyboard = screen, keyboard
        self._scene = Scene(game.view, screen.language)

    async def answer(self, turn: Turn) -> bool:
        """The question is withdrawn if another device answers it first."""
        hand = [Card.parse(code) for code in self._scene.view.hand.cards]
        remark = None
        while True:
            asking = asyncio.create_task(self._ask(turn, hand, remark))
            closing = asyncio.create_task(turn.wait_closed())
            try:
                await asyncio.wait((asking, closing), return_when=asyncio.FIRST_COMPLETED)
            finally:
                asking.cancel()
                closing.cancel()
            if not asking.done():
                closing.result()
                self._keyboard.typed = ""
                return True
            line = asking.result()
            if line is None or folded(line) in _QUIT:
                return False
            remark = await self._act_on(line, turn, hand)
            if remark is None:
                return True

    async def _ask(self, turn: Turn, hand: list[Card], remark: Text | None) -> str | None:
        screen, keyboard, question = self._screen, self._keyboard, prompts.question(self._scene, turn)

        def echo() -> None:
            if screen.is_live:
                readings = meanings(keyboard.typed, hand, _wanted(turn))
                table = self._scene.table(picked=readings[0] if len(readings) == 1 else ())
                screen.stage(table, remark or Text(), prompts.typing(question, keyboard.typed))

        if not screen.is_live:
            screen.tell(self._scene.table() if remark is None else remark, question)
        return await keyboard.line(echo)

    async def _act_on(self, line: str, turn: Turn, hand: list[Card]) -> Text | None:
        """Gives a remark to ask again with, or None once the turn is answered."""
        word, scene = folded(line), self._scene
        if word in _HELP or word in _SCORE:
            self._screen.tell(prompts.help_page(scene.language) if word in _HELP else scene.score_sheet())
            return Text()
        readings = meanings(turn.legal[0] if not word and len(turn.legal) == 1 else line, hand, _wanted(turn))
        if complaint := _complaint(word, readings, turn):
            return scene.hops_says(complaint.say(scene.language, typed=line.strip()[:30], held=len(hand)))
        try:
            await _send(turn, readings[0])
        except RefusedError as refusal:
            return scene.hops_says(refusal.message)
        return None


def _complaint(word: str, readings: list[tuple[Card, ...]], turn: Turn) -> Words | None:
    """Only about the typing. What the rules forbid is for the server to say."""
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
