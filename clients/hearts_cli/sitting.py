"""A game as it unfolds: each update shown at a pace that a person can follow."""

import asyncio

from hearts.v1.update_pb2 import CardPlayed, Update
from hearts_cli.choosers import Chooser
from hearts_cli.display import story
from hearts_cli.display.scene import Scene
from hearts_cli.display.screen import Screen
from hearts_cli.keyboard import Keyboard
from hearts_client import Game

BEFORE_A_CARD, OVER_A_TRICK, OVER_A_SCORE = 0.5, 1.1, 2.5
GLANCE = 0.1


class Sitting:
    def __init__(self, game: Game, chooser: Chooser, screen: Screen, keyboard: Keyboard) -> None:
        self._game, self._chooser, self._screen, self._keyboard = game, chooser, screen, keyboard
        self._scene = Scene(game.view, screen.language)
        self._told_of_hearts = game.view.deal.hearts_broken

    async def run(self, teaching: bool, par: int | None) -> None:
        """Until the game ends or the player leaves."""
        self._screen.tell(*story.welcome(self._scene, teaching, par))
        updates = self._game.updates()
        while True:
            self._set_the_table()
            if (turn := self._game.turn) and not await self._chooser.answer(turn):
                return
            if (update := await anext(updates, None)) is None:
                return
            await self._show(update)

    async def _show(self, update: Update) -> None:
        scene, screen = self._scene, self._screen
        match update.WhichOneof("event"):
            case "deal_started":
                self._told_of_hearts = False
                screen.tell(*story.deal_opens(scene))
            case "passes_exchanged":
                screen.tell(*story.exchange(scene))
                await self._linger(OVER_A_TRICK)
            case "card_played":
                await self._show_card(update.card_played)
            case "deal_ended":
                screen.tell(*story.deal_closes(scene))
                await self._linger(OVER_A_SCORE)
            case "game_ended":
                screen.tell(*story.ending(scene))

    async def _show_card(self, played: CardPlayed) -> None:
        if played.seat != self._game.view.seat:
            await self._pause(BEFORE_A_CARD)
        if not played.trick.HasField("winner"):
            return
        if len(self._game.view.deal.tricks) == 13:
            await self._chooser.see_last_trick()
        if self._screen.is_live:
            self._screen.stage(self._scene.table(taken=played.trick))
        await self._pause(OVER_A_TRICK)
        self._screen.tell(story.trick_taken(self._scene, len(self._game.view.deal.tricks)))
        if played.hearts_broken and not self._told_of_hearts:
            self._told_of_hearts = True
            self._screen.tell(story.hearts_break(self._scene))

    def _set_the_table(self) -> None:
        if self._screen.is_live:
            self._screen.stage(*([self._scene.table()] if self._game.view.hand.cards else []))

    async def _linger(self, seconds: float) -> None:
        self._set_the_table()
        await self._pause(seconds)

    async def _pause(self, seconds: float) -> None:
        """Not on a pipe, and not for a player who is already typing."""
        remaining = seconds * self._screen.pace if self._screen.is_live else 0
        while remaining > 0 and not self._keyboard.is_ahead:
            await asyncio.sleep(min(remaining, GLANCE))
            remaining -= GLANCE
