"""The decision that `hearts try-again` was asked to go back to."""

from typing import NamedTuple

import typer

from hearts.v1.game_pb2 import LEVEL_UNSPECIFIED
from hearts_cli.account.shown_deals import note_if_public
from hearts_cli.display.console import waiting
from hearts_cli.errors import CommandError
from hearts_cli.reports.games.fault import Fault
from hearts_cli.reports.games.reviewer import THINKING
from hearts_cli.reports.games.source import file_named, game_id_in
from hearts_client import Client, Game
from hearts_engine.game.players import Level
from hearts_engine.record import RecordError, read_records, write_record
from hearts_locales import Language, Message, Plural
from hearts_wire.enums import LEVELS

_ONLY_FOR_FILES = Message("it is for a file of records, not for a game's id.")
_WHICH_RECORD = Plural(
    "The file has {count} record, so --record must be 1.",
    "The file has {count} records. Name one with --record, from 1 to {count}.",
)
_NO_MISTAKE = Message(
    "The review found no mistake there. To try any decision again, give --deal and --trick."
)


class SecondTry(NamedTuple):
    game_id: str
    record: str
    """Empty if there is a game's id."""
    seat: int | None
    deal: int | None
    trick: int | None
    """None for the costliest mistake."""
    level: Level | None

    async def start(self, client: Client, language: Language) -> Game:
        deal, trick = self.deal, self.trick
        if deal is None or trick is None:
            deal, trick = await self._costliest_mistake(client, language)
        level = LEVELS.numbers[self.level] if self.level else LEVEL_UNSPECIFIED
        game = await client.try_again(
            self.game_id, record=self.record, seat=self.seat, deal=deal, trick=trick, level=level
        )
        if self.game_id:
            await note_if_public(client, await client.get_view(self.game_id))
        return game

    async def _costliest_mistake(self, client: Client, language: Language) -> tuple[int, int]:
        with waiting(THINKING.say(language)):
            review = await client.review(self.game_id, record=self.record, seat=self.seat, deal=self.deal)
        if not review.mistakes:
            raise CommandError(_NO_MISTAKE.say(language), "NO_MISTAKE")
        return review.mistakes[0].deal, review.mistakes[0].trick


def game_and_record(source: str, number: int | None, language: Language) -> tuple[str, str]:
    """The game's id, or else the file's record of that number. The other is empty."""
    if game_id := game_id_in(source):
        if number:
            raise typer.BadParameter(_ONLY_FOR_FILES.say(language), param_hint="--record")
        return game_id, ""
    games = list(read_records(file_named(source, language)))
    if len(games) < number if number else len(games) != 1:
        raise CommandError(_WHICH_RECORD.say(language, count=len(games)), "NO_SUCH_RECORD")
    game = games[(number or 1) - 1]
    if isinstance(game, RecordError):
        fault = Fault.of(game, language)
        raise CommandError(fault.located_message, fault.code)
    return "", write_record(game.rules, game.deals, game.start)
