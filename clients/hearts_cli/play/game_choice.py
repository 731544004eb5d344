"""Which game `hearts play` was asked for."""

import asyncio
import shlex
from contextlib import suppress
from typing import NamedTuple

from hearts.v1.game_pb2 import MODE_DAILY, PHASE_LOBBY, GameSummary, TableOptions
from hearts_cli.account.shown_deals import ShownDeals
from hearts_cli.display.text import plain
from hearts_cli.errors import CommandError
from hearts_cli.play import invitations
from hearts_cli.play.invitations import NoSeatError, game_id_in
from hearts_cli.play.seat import LEAVING_SECONDS, catch_up, free_the_seat, take_seat_back
from hearts_cli.play.second_try import SecondTry
from hearts_cli.play.unfinished_games import choose, command_for, unfinished_games
from hearts_client import Client, Game, HeartsError
from hearts_engine.play.rules import Rules
from hearts_locales import Language, Message
from hearts_wire.rules import rules_from

_NO_GAME = Message("You have no unfinished game; `hearts play` starts a new one.")
_NOT_UNFINISHED = Message("That is not one of your unfinished games; `hearts games` lists them.")
_ONLY_TOURNAMENTS = Message("Only a tournament's deal is unfinished; `{command}` goes on with it.")
_NO_ATTEMPT = Message("You have no such daily to go on with; `hearts play --daily` starts today's.")


class GameChoice(NamedTuple):
    options: TableOptions = TableOptions()
    daily: bool = False
    date: str = ""
    """Empty for today's deal or, when resuming, for any day's."""
    resume: bool = False
    game_id: str | None = None
    """The game to resume."""
    lesson: bool = False
    host: bool = False
    quick: bool = False
    join: str | None = None
    rematch: str | None = None
    watch: str | None = None
    players: int | None = None
    stay: bool = False
    """Whether a program stays for rematches."""
    second_try: SecondTry | None = None

    @property
    def invite_code(self) -> str:
        """Or a link that holds one. Empty if the table was named by its id, or not at all."""
        typed = plain(self.join or self.watch or "").strip()
        return "" if game_id_in(typed) else typed

    async def shared_rules(self, client: Client) -> Rules | None:
        """Those of the shared table at which `game` will take a seat. None for any other game."""
        if self.join is not None and self.invite_code:
            return rules_from((await client.open_invite(self.invite_code)).view.rules)
        if typed := self.join or self.rematch:
            return rules_from((await client.open_game(_game_id(typed))).view.rules)
        return rules_from(self.options.rules) if self.host or self.quick else None

    async def game(self, client: Client, language: Language, can_ask: bool) -> Game:
        """If it is interrupted, a seat that the server has already given is freed again."""
        if self.resume:
            return await self._resumed(client, language, can_ask)
        if self.second_try:
            return await self.second_try.start(client, language)
        seating = asyncio.create_task(self._game(client))
        try:
            return await asyncio.shield(seating)
        except asyncio.CancelledError:
            with suppress(TimeoutError, HeartsError, CommandError, NoSeatError):
                game = await asyncio.wait_for(seating, LEAVING_SECONDS)
                if game.view.phase == PHASE_LOBBY and self.watch is None:
                    await free_the_seat(game)
            raise

    async def _game(self, client: Client) -> Game:
        if self.join is not None:
            return await _in_own_hands(await invitations.join(client, plain(self.join).strip()))
        if self.invite_code:
            return await client.open_invite(self.invite_code)
        if self.watch is not None:
            return await client.open_game(_game_id(self.watch))
        if self.rematch is not None:
            ended = await client.open_game(_game_id(self.rematch))
            return await _in_own_hands(await invitations.rematch(client, ended))
        if self.lesson:
            return await client.start_lesson()
        if self.host:
            return await client.host_game(self.options)
        if self.quick:
            return await client.quick_match()
        if self.daily:
            return await client.start_daily(self.date, seen_dates=(await ShownDeals.of(client)).to_others())
        return await client.create_game(self.options.level, rules=self.options.rules)

    async def _resumed(self, client: Client, language: Language, can_ask: bool) -> Game:
        covered = list(filter(self._covers, await unfinished_games(client)))
        # A tournament's deal has to be asked for, or `--resume --auto` could spend a player's one attempt.
        unfinished = [game for game in covered if self.game_id is not None or not game.HasField("tournament")]
        if covered and not unfinished:
            command = shlex.join(["hearts", *await command_for(client, covered[0])])
            raise CommandError(_ONLY_TOURNAMENTS.say(language, command=command), "NOTHING_TO_RESUME")
        if not unfinished:
            words = _NOT_UNFINISHED if self.game_id is not None else _NO_ATTEMPT if self.daily else _NO_GAME
            raise CommandError(words.say(language), "NOTHING_TO_RESUME")
        chosen = await choose(unfinished, language) if can_ask and len(unfinished) > 1 else unfinished[0]
        return await _in_own_hands(await client.open_game(chosen.game_id))

    def _covers(self, game: GameSummary) -> bool:
        if self.game_id is not None:
            return game.game_id == _game_id(self.game_id).lower()
        if self.lesson:
            return game.lesson
        return not self.daily or (game.mode == MODE_DAILY and self.date in ("", game.daily.day.date))


def _game_id(typed: str) -> str:
    """What holds no id is sent as it is, for the server to refuse."""
    return game_id_in(typed) or plain(typed).strip()


async def _in_own_hands(game: Game) -> Game:
    if game.kept_by_bot:
        await catch_up(game, await take_seat_back(game))
    return game
