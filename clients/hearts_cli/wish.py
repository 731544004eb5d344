"""Which game `hearts play` was asked for."""

from typing import NamedTuple

from hearts.v1.game_pb2 import MODE_DAILY, GameSummary
from hearts_cli.failure import CommandError
from hearts_client import Client, Game
from hearts_engine.language import Language, Words
from hearts_engine.players import Level
from hearts_wire.enums import LEVELS

_NO_GAME = Words(
    "You have no unfinished game; `hearts play` starts a new one.",
    "Yarım kalan oyunun yok; `hearts play` yeni bir oyun başlatır.",
)
_NO_ATTEMPT = Words(
    "You have no such daily to go on with; `hearts play --daily` starts today's.",
    "Devam edilecek böyle bir günlük oyunun yok; `hearts play --daily` bugününkini başlatır.",
)


class Wish(NamedTuple):
    level: Level
    daily: bool
    date: str
    """Empty for today's deal or, when resuming, for any day's."""
    resume: bool

    async def game(self, client: Client, language: Language) -> Game:
        if self.resume:
            return await self._resumed(client, language)
        return await (
            client.start_daily(self.date) if self.daily else client.create_game(LEVELS.numbers[self.level])
        )

    async def _resumed(self, client: Client, language: Language) -> Game:
        unfinished = [game async for game in client.games(unfinished_only=True) if self._covers(game)]
        if not unfinished:
            raise CommandError((_NO_ATTEMPT if self.daily else _NO_GAME).say(language), "NOTHING_TO_RESUME")
        last_played = max(unfinished, key=lambda game: game.update_time.ToNanoseconds())
        return await client.open_game(last_played.game_id)

    def _covers(self, game: GameSummary) -> bool:
        return not self.daily or (game.mode == MODE_DAILY and self.date in ("", game.daily.day.date))
