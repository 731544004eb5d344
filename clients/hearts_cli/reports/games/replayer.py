"""Replays, read from a file or fetched from the server, and shown one by one."""

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from hearts.v1.table_service_pb2 import ReplayGameResponse
from hearts_cli.display.console import plain_console
from hearts_cli.reports.games.fault import Fault
from hearts_cli.reports.games.notes import Notes
from hearts_cli.reports.games.replay import Replay
from hearts_cli.reports.games.replay_page import ReplayPage
from hearts_cli.reports.games.stored_game import replay_of
from hearts_engine.record import RecordError, read_records_with_json
from hearts_locales import Language, Message

if TYPE_CHECKING:
    from hearts_client import Client, Operator

_NO_SUCH_PLAY = Message("--at is {cards}, but the game has only {played} plays.")


class Stored(NamedTuple):
    replay: ReplayGameResponse
    notes: Notes


async def fetch(reader: "Client | Operator", game_id: str) -> Stored:
    replay = await reader.replay(game_id)
    if not any(deal.HasField("score") for deal in replay.deals):  # then it has no record
        return Stored(replay, Notes())
    return Stored(replay, Notes.in_record(json.loads(await reader.export(game_id))))


async def fetch_as_player(server: str, game_id: str, language: Language) -> Stored:
    # gRPC is slow to import, and a file needs none.
    from hearts_cli.account.shown_deals import note_if_public
    from hearts_cli.account.sign_in import signed_in

    async with signed_in(server, language) as client:
        stored = await fetch(client, game_id)
        await note_if_public(client, stored.replay.game)
        return stored


@dataclass
class Replayer:
    """Each method returns whether everything could be shown."""

    language: Language
    at: int | None
    """The number of cards after which to stop, and show the position."""
    legal: bool
    as_json: bool

    def replay_game(self, stored: Stored) -> bool:
        game = replay_of(stored.replay, self.language)
        return self._show(game._replace(notes=stored.notes) if isinstance(game, Replay) else game, number=1)

    def replay_file(self, data: bytes) -> bool:
        all_good = True
        for number, (read, record) in enumerate(read_records_with_json(data), 1):
            game = (
                Fault.of(read, self.language)
                if isinstance(read, RecordError)
                else Replay.of_a_record(read)._replace(notes=Notes.in_record(record))
            )
            all_good &= self._show(game, number)
        return all_good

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
