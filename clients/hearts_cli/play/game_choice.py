"""Which game `hearts play` was asked for."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from hearts.v1.game_pb2 import MODE_DAILY, PHASE_LOBBY, GameSummary, TableOptions
from hearts_cli.account.shown_deals import ShownDeals
from hearts_cli.display.text import plain
from hearts_cli.errors import CommandError
from hearts_cli.play.lobby import LEAVING_SECONDS, free_the_seat
from hearts_cli.play.typed_commands import catch_up, take_seat_back
from hearts_cli.play.unfinished_games import choose
from hearts_client import Client, Game, HeartsError
from hearts_locales import Language, Message

_NO_GAME = Message("You have no unfinished game; `hearts play` starts a new one.")
_NO_ATTEMPT = Message("You have no such daily to go on with; `hearts play --daily` starts today's.")


class GameChoice(NamedTuple):
    options: TableOptions
    daily: bool
    date: str
    """Empty for today's deal or, when resuming, for any day's."""
    resume: bool
    host: bool
    quick: bool
    join: str | None
    rematch: str | None
    watch: str | None
    players: int | None

    async def game(self, client: Client, language: Language, can_ask: bool) -> Game:
        """If it is interrupted, a seat that the server has already given is freed again."""
        if self.resume:
            return await self._resumed(client, language, can_ask)
        seating = asyncio.create_task(self._game(client))
        try:
            return await asyncio.shield(seating)
        except asyncio.CancelledError:
            with suppress(TimeoutError, HeartsError, CommandError):
                game = await asyncio.wait_for(seating, LEAVING_SECONDS)
                if game.view.phase == PHASE_LOBBY and self.watch is None:
                    await free_the_seat(game)
            raise

    async def _game(self, client: Client) -> Game:
        if self.join is not None:
            return await client.join_game(plain(self.join))
        if self.watch is not None:
            return await client.open_game(plain(self.watch).strip())
        if self.rematch is not None:
            return await (await client.open_game(plain(self.rematch).strip())).rematch()
        if self.host:
            return await client.host_game(self.options)
        if self.quick:
            return await client.quick_match()
        if self.daily:
            return await client.start_daily(self.date, seen_dates=(await ShownDeals.of(client)).to_others())
        return await client.create_game(self.options.level, rules=self.options.rules)

    async def _resumed(self, client: Client, language: Language, can_ask: bool) -> Game:
        unfinished = [game async for game in client.games(unfinished_only=True) if self._covers(game)]
        if not unfinished:
            raise CommandError((_NO_ATTEMPT if self.daily else _NO_GAME).say(language), "NOTHING_TO_RESUME")
        unfinished.sort(key=lambda game: game.update_time.ToNanoseconds(), reverse=True)
        chosen = await choose(unfinished, language) if can_ask and len(unfinished) > 1 else unfinished[0]
        game = await client.open_game(chosen.game_id)
        if game.kept_by_bot:
            await catch_up(game, await take_seat_back(game))
        return game

    def _covers(self, game: GameSummary) -> bool:
        return not self.daily or (game.mode == MODE_DAILY and self.date in ("", game.daily.day.date))
