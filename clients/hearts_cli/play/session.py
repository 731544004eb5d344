"""One run of `hearts play`, from signing in to saying goodbye."""

import asyncio
import secrets
from contextlib import suppress
from datetime import date

from hearts.v1.game_pb2 import ENDING_FINISHED, MODE_DAILY, PHASE_DEALING, PHASE_LOBBY, DealScore, GameView
from hearts.v1.scoring_service_pb2 import GetDailyResponse
from hearts_arena.errors import EngineError
from hearts_arena.players import Player
from hearts_arena.protocol.outside_engine import OutsideEngine
from hearts_cli.account.marks import Marks
from hearts_cli.account.shown_deals import ShownDeals, note_if_public
from hearts_cli.display import next_steps
from hearts_cli.display.console import plain_console, waiting
from hearts_cli.display.house_rules import rules_as_json
from hearts_cli.display.scores import moon_seat
from hearts_cli.display.text import json_name, plain
from hearts_cli.errors import CommandError
from hearts_cli.play import invitations, rematch, seat_locks
from hearts_cli.play.display import goodbye, lobby_page, presence, second_try_page
from hearts_cli.play.game_choice import GameChoice
from hearts_cli.play.invitations import NoSeatError
from hearts_cli.play.lobby import Lobby
from hearts_cli.play.outages import check_on_the_server
from hearts_cli.play.phrases import Phrases
from hearts_cli.play.race import race
from hearts_cli.play.seat import PlayerQuit, free_the_seat
from hearts_cli.play.table_session import TableSession
from hearts_cli.play.unfinished_games import unfinished_games
from hearts_cli.reports.daily import standing_page
from hearts_cli.reports.daily.attempts import Attempt, Standing, figures_for
from hearts_cli.reports.operator.game_list import tournament_deal_as_json
from hearts_client import Client, Game, UnavailableError
from hearts_locales import Language, Message
from hearts_wire.enums import ENDINGS

PAR_PATIENCE = 120.0

_NO_HINTS = Message("This table allows no hints, which --teach and --auto hints need.")


class PlaySession(TableSession):
    def __init__(
        self,
        choice: GameChoice,
        server: str,
        language: Language,
        *,
        auto: str | None,
        teach: bool | None,
        rings: bool,
        as_json: bool,
    ) -> None:
        super().__init__(server, language, auto=auto, teach=bool(teach), rings=rings, as_json=as_json)
        self._choice, self._teach, self._taught_games = choice, teach, Marks("teaching")
        self._scene.only_watching, self._scene.invite_code = choice.watch is not None, choice.invite_code
        self._figures = GetDailyResponse()
        self._has_seen_the_end = self._came_late = False

    def _seed(self) -> int:
        return secrets.randbits(63)

    async def _play(self, name: str | None, player: Player | None) -> None:
        if self._choice.invite_code:
            await invitations.refuse_a_dead_code(self._choice.invite_code, self._server, self._language)
        if self._auto and self._choice.join:
            invitation = plain(self._choice.join).strip()
            await invitations.refuse_to_displace_the_user(invitation, self._server, self._language)
        async with self._signed_in(name) as client:
            # An engine that fails at once must not take a seat from a friend.
            if isinstance(player, OutsideEngine) and (rules := await self._choice.shared_rules(client)):
                await asyncio.to_thread(player.try_out, rules)
            try:
                game = await self._first_game(client)
            except PlayerQuit:
                return
            if game.view.HasField("daily"):
                await self._note_the_deal(client, game.view.daily.day.date)
            else:
                await note_if_public(client, game.view)
            try:
                await (
                    self._play_daily(client, game, player)
                    if self._standing
                    else self._play_games(client, game, player)
                )
            except (asyncio.CancelledError, UnavailableError, EngineError):
                self._say_goodbye()
                raise
            self._say_goodbye()

    async def _first_game(self, client: Client) -> Game:
        choice = self._choice
        may_be_late = choice.join is not None or choice.rematch is not None
        own_games = [each.game_id for each in await unfinished_games(client)] if may_be_late else []
        try:
            game = await choice.game(client, self._language, self._has_a_person)
        except NoSeatError as no_seat:
            with self._keyboard, self._screen:
                game = await self._watch_instead(no_seat)
        self._sit_at(game, is_a_new_seat=may_be_late and game.id not in own_games)
        return game

    async def _watch_instead(self, no_seat: NoSeatError) -> Game:
        game = await invitations.watch_instead(no_seat, self._server, self._screen, self._keyboard)
        self._scene.only_watching = True
        return game

    def _sit_at(self, game: Game, is_a_new_seat: bool) -> None:
        scene, hints = self._scene, self._hints
        scene.view, hints.has_advised, self._has_seen_the_end = game.view, False, False
        self._came_late = is_a_new_seat and game.view.phase != PHASE_LOBBY and not scene.only_watching
        if self._auto and scene.is_shared and not scene.only_watching:
            seat_locks.hold(game.view, self._language)
        if self._teach is None and self._auto is None:
            hints.at_every_turn |= game.view.lesson or game.id in self._taught_games
        elif self._teach is False:
            self._taught_games.discard(game.id)

    async def _note_the_deal(self, client: Client, day: str) -> None:
        shown = await ShownDeals.of(client)
        self._scene.was_shown_to_another = day in shown.to_others()
        shown.add(date.fromisoformat(day), today=self._scene.now.date())

    async def _play_games(self, client: Client, game: Game, player: Player | None) -> None:
        phrases = Phrases(client)
        with suppress(PlayerQuit), self._keyboard, self._screen:
            while True:
                await self._begin_teaching(game)
                await self._wait_for_the_deal(game, phrases)
                await race(self._play_out(game, player, phrases), check_on_the_server(client, game))
                self._has_seen_the_end = True
                self._taught_games.discard(game.id)
                if not await self._wants_a_rematch(game):
                    return
                own_games = [each.game_id for each in await unfinished_games(client)]
                try:
                    game = await invitations.rematch(client, game)
                except NoSeatError as no_seat:
                    game = await self._watch_instead(no_seat)
                self._scene.invite_code = ""
                self._sit_at(game, is_a_new_seat=game.id not in own_games)

    async def _begin_teaching(self, game: Game) -> None:
        if not self._hints.at_every_turn or self._scene.only_watching:
            return
        if not game.view.hints_allowed:
            if game.view.phase == PHASE_LOBBY or self._came_late:
                await free_the_seat(game)
            raise CommandError(_NO_HINTS.say(self._language), "HINTS_NOT_ALLOWED")
        if self._auto is None:
            self._taught_games.add(game.id)

    async def _wait_for_the_deal(self, game: Game, phrases: Phrases) -> None:
        scene, screen = self._scene, self._screen
        if self._came_late:
            screen.print(presence.seated(scene))
        if game.view.phase != PHASE_LOBBY:
            return
        # A program that is left with someone else's table does not shut the others out.
        starts_early = self._auto and self._choice.join is None
        enough = self._choice.players or (2 if starts_early else lobby_page.FULL)
        room = Lobby(game, scene, screen, None if self._auto else self._keyboard, phrases, enough)
        # Even with nothing else to show, a host must learn the code.
        console = plain_console(stderr=True) if screen.console.quiet and scene.is_host else screen.console
        await room.run(console, self._server)
        while game.view.phase == PHASE_DEALING:
            await anext(game.updates())

    async def _play_out(self, game: Game, player: Player | None, phrases: Phrases) -> None:
        # At a daily a person is asked before the first hint, so the attempt may yet count.
        is_asked = self._standing is not None and self._auto is None
        try:
            await self._game_loop(game, player, phrases).run(
                teaching=self._hints.at_every_turn and not is_asked,
                par=self._standing.par if self._standing else None,
            )
        except (EngineError, asyncio.CancelledError):
            if self._auto and self._scene.has_company:  # a bot keeps the seat, so that nobody waits for it
                await free_the_seat(game)
            raise

    async def _wants_a_rematch(self, game: Game) -> bool:
        scene = self._scene
        can_answer = (self._has_a_person or self._choice.stay) and not scene.only_watching
        if not (can_answer and scene.is_shared and scene.view.outcome.ending == ENDING_FINISHED):
            return False
        if self._auto:
            self._print_summary()
            return await rematch.is_asked_for(game, self._screen)
        return await rematch.RematchQuestion(game, scene, self._screen, self._keyboard).is_accepted()

    async def _play_daily(self, client: Client, game: Game, player: Player | None) -> None:
        self._figures = await figures_for(client, game.view)
        await self._play_games(client, game, player)
        if attempt := Attempt.seen_in(game.view):
            with waiting(standing_page.WAITING_FOR_PAR.say(self._language)):
                self._figures = await figures_for(client, game.view, PAR_PATIENCE)
            scene = self._scene
            page = standing_page.result_page(
                Standing(self._figures, attempt), scene.teacher, scene.now, self._language
            )
            self._screen.console.print(page, crop=False)

    @property
    def _standing(self) -> Standing | None:
        """How the attempt stands on its day. None unless this is a daily and the user is playing it."""
        view = self._scene.view
        if view.mode != MODE_DAILY or self._scene.only_watching:
            return None
        return Standing(self._figures, Attempt.seen_in(view))

    def _summary(self) -> dict[str, object]:
        view, standing = self._scene.view, self._standing
        return {
            "game_id": view.game_id,
            "seat": view.seat if view.HasField("seat") else None,
            "totals": list(view.totals),
            "winner": view.outcome.winner if view.outcome.HasField("winner") else None,
            "assisted": self._scene.is_practice or self._hints.has_advised,
            "finished": view.HasField("outcome"),
            "ending": json_name(ENDINGS.members.get(view.outcome.ending)),
            "rated": view.rated,
            "programs": [seat for seat, each in enumerate(view.occupants) if each.by_program],
            "rules": rules_as_json(view.rules),
            "ranks": list(view.outcome.ranks) or None,
            "deals": [_score_as_json(score) for score in view.scores],
            **({"origin": _origin_as_json(view)} if view.HasField("origin") else {}),
            **(
                {"tournament": tournament_deal_as_json(view.tournament)}
                if view.HasField("tournament")
                else {}
            ),
            **({"practice": view.daily.practice} | standing.as_json() if standing else {}),
        }

    def _say_goodbye(self) -> None:
        scene, console = self._scene, self._screen.console
        self._screen.print(*goodbye.last_words(scene, self._has_seen_the_end))
        steps = goodbye.steps_to_offer(scene, self._standing, self._hints.at_every_turn, self._auto)
        next_steps.offer(console, steps, self._server, self._language)


def _score_as_json(score: DealScore) -> dict[str, object]:
    return {"points": list(score.points), "moon_seat": moon_seat(score), "moon": score.moon or None}


def _origin_as_json(view: GameView) -> dict[str, object]:
    origin = view.origin
    return {
        "game_id": origin.game_id or None,
        "deal": origin.deal,
        "trick": origin.trick,
        "cards": list(origin.cards),
        "points": list(origin.points),
        "totals": list(origin.totals),
        "points_saved": second_try_page.points_saved(view) if view.scores else None,
    }
