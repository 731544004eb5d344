"""A game as it unfolds: each update shown at a pace that a person can follow."""

import asyncio
from datetime import UTC

from rich.text import Text

from hearts.v1.game_pb2 import MOVER_PERSON, MOVER_TIMEOUT
from hearts.v1.update_pb2 import SEAT_CHANGE_ABSENT, CardPlayed, CardsPassed, MoonChosen, SeatChanged, Update
from hearts_cli.display.cards import cards_of, listed
from hearts_cli.play.choosers import Chooser
from hearts_cli.play.display import moon_choice, narration, presence, shared_table
from hearts_cli.play.display.scene import Scene
from hearts_cli.play.display.screen import Screen
from hearts_cli.play.keyboard import Keyboard
from hearts_cli.play.phrases import Phrases
from hearts_cli.play.race import race
from hearts_cli.play.seat import notice_a_lost_seat, take_seat_back
from hearts_cli.play.typed_commands import TypedCommands
from hearts_client import Game
from hearts_locales import Message

BEFORE_A_CARD, OVER_A_TRICK, OVER_A_SCORE = 0.5, 1.1, 2.5
KEY_CHECK_SECONDS = 0.1
LONGEST_LAG, LAG_PER_TURN_TIME = 6.0, 0.15
"""How far the display may fall behind a shared table, whose clock keeps running."""
SECONDS_BEFORE_SAYING_WHO_IS_AWAITED = 1.0

_SHARE_DECLINED = Message(
    "That deal was shuffled without your randomness: it came too late, or another device's was taken."
)


class GameLoop:
    """A bot has no `commands`."""

    def __init__(
        self,
        game: Game,
        scene: Scene,
        chooser: Chooser,
        commands: TypedCommands | None,
        screen: Screen,
        keyboard: Keyboard,
        phrases: Phrases,
    ) -> None:
        self._game, self._scene, self._chooser, self._commands = game, scene, chooser, commands
        self._screen, self._keyboard, self._phrases = screen, keyboard, phrases
        self._has_said_hearts_broken = game.view.deal.hearts_broken
        self._news = presence.SeatNews(scene)
        self._shown_at = scene.now
        self._has_timed_out = False
        self._extended_turn: int | None = None

    async def run(self, teaching: bool, par: int | None) -> None:
        """Until the game ends. Raises PlayerQuit if the player goes first."""
        view = self._game.view
        self._screen.print(*narration.welcome(self._scene, teaching, par))
        if self._scene.only_watching and not self._screen.is_live:
            self._screen.print(presence.watching(self._scene))
        while not view.HasField("outcome"):
            self._draw_table()
            if not self._scene.only_watching and (turn := self._game.turn):
                await self._chooser.answer(turn)
            await self._follow()
        self._screen.print(*narration.ending(self._scene))

    async def _follow(self) -> None:
        """Shows the next update, or does as the player says meanwhile."""
        updates, lines = await race(anext(self._game.updates()), self._meanwhile())
        for update in updates:
            self._chooser.take_in_news()
            await self._show(update)
            await notice_a_lost_seat(update, self._game, self._scene, self._screen, self._scene.has_keyboard)
        if self._commands and lines and not self._game.view.HasField("outcome"):
            await self._commands.obey_off_turn(lines[0])

    async def _meanwhile(self) -> str | None:
        if not self._screen.is_live and self._scene.people_awaited and not self._game.kept_by_bot:
            await asyncio.sleep(SECONDS_BEFORE_SAYING_WHO_IS_AWAITED)
            self._screen.print(
                shared_table.WithClock(shared_table.awaited(self._scene), self._game, self._scene.language)
            )
        return await (self._commands.read_off_turn() if self._commands else asyncio.Future[None]())

    async def _show(self, update: Update) -> None:
        scene, screen = self._scene, self._screen
        self._shown_at = update.event_time.ToDatetime(UTC)
        match update.WhichOneof("event"):
            case "deal_started":
                self._has_said_hearts_broken = False
                screen.print(*narration.deal_opens(scene))
            case "cards_passed":
                await self._note_the_mover(update.cards_passed, listed(cards_of(update.cards_passed.cards)))
            case "passes_exchanged":
                screen.print(*narration.exchange(scene))
                await self._draw_and_pause(OVER_A_TRICK)
            case "card_played":
                await self._note_the_mover(update.card_played, listed(cards_of([update.card_played.card])))
                await self._show_card(update.card_played)
            case "moon_chosen":
                await self._note_the_mover(
                    update.moon_chosen, moon_choice.answer(scene, update.moon_chosen.moon)
                )
            case "deal_ended":
                screen.print(*narration.deal_closes(scene))
                if self._game.lacks_own_share(update.deal_ended.deal):
                    screen.print(Text(_SHARE_DECLINED.say(scene.language), "yellow"))
                await self._draw_and_pause(OVER_A_SCORE)
            case "seat_changed":
                await self._show_seat(update.seat_changed)
            case "phrase_said":
                screen.print(*self._phrases.heard(scene, update.phrase_said))
            case "clock_extended" if update.turn.number != self._extended_turn:
                self._extended_turn = update.turn.number  # a long outage starts the clock more than once
                screen.print(shared_table.more_time(scene))

    async def _note_the_mover(self, move: CardPlayed | CardsPassed | MoonChosen, chosen: Text) -> None:
        is_late = move.mover == MOVER_TIMEOUT
        if is_late:
            self._screen.print(shared_table.timed_out(self._scene, move.seat, chosen))
        if self._scene.is_you(move.seat):
            self._has_timed_out = is_late
            if is_late:  # a card typed a moment too late must not answer the next turn
                await self._draw_and_pause(OVER_A_TRICK)
                self._keyboard.discard()

    async def _show_seat(self, changed: SeatChanged) -> None:
        is_person = self._commands is not None
        self._screen.print(*self._news.of(changed, says_how_to_return=is_person and not self._screen.is_live))
        # An engine that was too slow takes its seat back. A seat left from another device stays left.
        was_slow = self._has_timed_out or (
            changed.change == SEAT_CHANGE_ABSENT and self._scene.is_you(changed.seat)
        )
        if not is_person and self._game.kept_by_bot and was_slow:
            await take_seat_back(self._game)

    async def _show_card(self, played: CardPlayed) -> None:
        if played.mover != MOVER_PERSON:
            await self._pause(BEFORE_A_CARD)
        if not played.trick.HasField("winner"):
            return
        if not self._scene.only_watching and len(self._game.view.deal.tricks) == 13:
            await self._chooser.see_last_trick()
        if self._screen.is_live:
            self._screen.draw(self._scene.table(taken=played.trick))
        await self._pause(OVER_A_TRICK)
        self._screen.print(narration.trick_taken(self._scene, len(self._game.view.deal.tricks)))
        if played.hearts_broken and self._scene.hearts_need_breaking and not self._has_said_hearts_broken:
            self._has_said_hearts_broken = True
            self._screen.print(narration.hearts_break(self._scene))
        self._screen.print(*moon_choice.who_is_choosing(self._scene))

    def _draw_table(self) -> None:
        if self._screen.is_live:
            self._screen.draw(
                *shared_table.between_turns(self._scene, self._game, self._keyboard.typed),
                ticks=self._scene.has_clock or bool(self._scene.people_awaited),
            )

    async def _draw_and_pause(self, seconds: float) -> None:
        self._draw_table()
        await self._pause(seconds)

    async def _pause(self, seconds: float) -> None:
        """There is no pause on a pipe, or for a player who is already typing."""
        remaining = min(seconds * self._screen.pace, self._lag_to_spare()) if self._screen.is_live else 0
        while remaining > 0 and not self._keyboard.is_ahead:
            await asyncio.sleep(min(remaining, KEY_CHECK_SECONDS))
            remaining -= KEY_CHECK_SECONDS

    def _lag_to_spare(self) -> float:
        view = self._game.view
        if not (self._scene.is_shared or self._scene.only_watching):
            return LONGEST_LAG
        allowed = min(LAG_PER_TURN_TIME * view.turn_time.seconds or LONGEST_LAG, LONGEST_LAG)
        return allowed - (self._scene.now - self._shown_at).total_seconds()
