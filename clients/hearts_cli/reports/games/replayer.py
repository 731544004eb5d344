"""Replays, read from a file or fetched from the server, and shown one by one."""

import asyncio
import json
from dataclasses import dataclass

from hearts.v1.table_service_pb2 import ReplayGameResponse
from hearts_cli.display.console import plain_console
from hearts_cli.reports.games.fault import Fault
from hearts_cli.reports.games.replay import Replay
from hearts_cli.reports.games.replay_page import ReplayPage
from hearts_cli.reports.games.stored_game import replay_of
from hearts_engine.record import RecordError, read_records
from hearts_locales import Language, Message

_NO_SUCH_PLAY = Message("--at is {cards}, but the game has only {played} plays.")


@dataclass
class Replayer:
    """Each method returns whether everything could be shown."""

    server: str
    language: Language
    at: int | None
    """The number of cards after which to stop, and show the position."""
    legal: bool
    as_json: bool

    def replay_game(self, game_id: str) -> bool:
        return self._show(replay_of(asyncio.run(self._fetch(game_id)), self.language), number=1)

    def replay_file(self, data: bytes) -> bool:
        all_good = True
        for number, read in enumerate(read_records(data), 1):
            game = (
                Fault.of(read, self.language) if isinstance(read, RecordError) else Replay.of_a_record(read)
            )
            all_good &= self._show(game, number)
        return all_good

    async def _fetch(self, game_id: str) -> ReplayGameResponse:
        from hearts_cli.account.sign_in import signed_in  # gRPC is slow to import, and a file needs none

        async with signed_in(self.server, self.language) as client:
            return await client.replay(game_id)

    def _show(self, game: Replay | Fault, number: int) -> bool:
        if isinstance(game, Replay) and self.at is not None:
            game = self._wound_back(game, self.at)
        if isinstance(game, Fault):
            game.show(self.as_json)
            return False
        position = self.at is not None
        if self.as_json:
            print(json.dumps(game.as_json(legal=self.legal, position=position)))
        else:
            plain_console().print(ReplayPage(game, number, self.language, self.legal, position))
        return True

    def _wound_back(self, game: Replay, cards: int) -> Replay | Fault:
        if cards > game.cards_played:
            return Fault(
                "NO_SUCH_PLAY", _NO_SUCH_PLAY.say(self.language, cards=cards, played=game.cards_played)
            )
        return game.after(cards)
