"""A game that is being followed, and what a player does at its table."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from datetime import UTC, timedelta
from uuid import uuid4

from hearts.v1 import table_service_pb2 as api
from hearts.v1.game_pb2 import (
    PHASE_DEALING,
    PHASE_LOBBY,
    GameView,
    OpenDeal,
    Phrase,
)
from hearts.v1.notification_pb2 import NOTIFICATION_KIND_REMATCH_OFFERED
from hearts.v1.player_service_pb2 import WatchNotificationsRequest
from hearts.v1.update_pb2 import Update
from hearts_client import _streams
from hearts_client._errors import HeartsError, RefusedError
from hearts_client._game import views
from hearts_client._game.entropy import EntropySender
from hearts_client._game.fairness import FairnessCheck
from hearts_client._game.turn import Turn
from hearts_client._game.watcher import Watcher
from hearts_client._links import code_in
from hearts_client._public import public
from hearts_client._reasons import Reason
from hearts_client._transport.session import Session


@public
class Game:
    """Updates arrive in the background. One loop, over `turns` or `updates`, applies them to `view`."""

    def __init__(self, session: Session, view: GameView) -> None:
        self._session, self._connection, self._view = session, session.connection, view
        self._answered: int | None = None
        self._offered: Game | None = None
        self._entropy = EntropySender(session, view)
        self._watcher = Watcher(session, view, self._entropy.on_received)
        settings = self._connection.settings
        self._fairness = (
            FairnessCheck(view, self._entropy.acknowledged, settings.message_language)
            if settings.fair_deals and not view.HasField("origin")  # practice is not shuffled
            else None
        )

    @property
    def id(self) -> str:
        return self._view.game_id

    @property
    def view(self) -> GameView:
        """The game as of the last update applied. It changes in place, and only when the loop goes round."""
        return self._view

    @property
    def turn(self) -> Turn | None:
        """The turn that waits for the player, once every update has been applied."""
        view, watcher = self._view, self._watcher
        is_waiting = view.HasField("seat") and view.seat in view.turn.seats and not self.kept_by_bot
        if not is_waiting or view.turn.number == self._answered or watcher.backlog or watcher.has_stopped:
            return None
        return Turn(self._session, view, watcher, self._note_the_answer)

    @property
    def kept_by_bot(self) -> bool:
        """Whether a bot plays the player's seat, because they left or let their time run out too often."""
        return self._view.HasField("seat") and bool(self._view.occupants[self._view.seat].bot_level)

    @property
    def is_host(self) -> bool:
        """Whether the player may start the game, and move, remove or replace people. It can change."""
        view = self._view
        return (
            view.HasField("seat")
            and view.hosting.HasField("host_seat")
            and view.hosting.host_seat == view.seat
        )

    def lacks_own_share(self, deal: OpenDeal) -> bool:
        """Whether the server declined this client's randomness for a deal, which is then less of a proof."""
        return self._entropy.was_left_out_of(deal)

    @property
    def time_left(self) -> timedelta | None:
        """For the turn in `view`, whoever's it is, by the server's clock. Full while scores are read.

        None without a clock, and during an outage, which costs nobody time.
        """
        turn, latest = self._view.turn, self._watcher.latest.turn
        if latest.number == turn.number:  # the clock may be extended while the player thinks
            turn = latest
        if not turn.HasField("deadline_time") or self._connection.in_outage:
            return None
        left = max(turn.deadline_time.ToDatetime(UTC) - self._connection.clock.now(), timedelta())
        return min(left, self._view.turn_time.ToTimedelta() or left)

    async def updates(self) -> AsyncIterator[Update]:
        """Each update, once and in order, until the game ends. One without an event means: redraw `view`."""
        while update := await self._apply_next():
            yield update

    async def turns(self) -> AsyncIterator[Turn]:
        """Each turn that waits for the player, until the game ends. One left unanswered comes again."""
        while True:
            if turn := self.turn:
                yield turn
                if self._answered != turn.number:
                    await asyncio.sleep(0)  # a loop that never answers must not starve the other games
            elif not await self._apply_next():
                return

    async def wait_for_update(self) -> None:
        """Returns once an update waits to be applied, or none will come. It leaves `view` as it is."""
        await self._watcher.until(lambda: bool(self._watcher.backlog))

    async def wait_for_start(self) -> bool:
        """Applies updates until cards are dealt. False if the table closes, or the seat is lost, first."""
        view, was_seated = self._view, self._view.HasField("seat")
        while view.phase in (PHASE_LOBBY, PHASE_DEALING) or self._watcher.backlog:
            if not (update := await self._apply_next()):
                return False
            if was_seated and views.leaves_without_a_seat(update):
                return False
        return view.HasField("deal")

    async def start(self) -> None:
        """As the host, has the cards dealt, with bots in the free seats. It is no error if they have been."""
        await self._entropy.wait_until_sent()
        request = api.StartGameRequest(request_id=uuid4().hex, game_id=self.id)
        try:
            await self._connection.call(lambda channel: channel.table.StartGame, request)
        except RefusedError as error:
            if error.reason != Reason.GAME_ALREADY_STARTED:
                raise

    async def move_player(self, player_id: str, seat: int) -> int:
        """As the host of a waiting room, seats a person elsewhere. Whoever sat there takes their old seat.

        This and the next four methods give the number of the last update that they caused.
        """
        request = api.MovePlayerRequest(
            request_id=uuid4().hex, game_id=self.id, player_id=player_id, seat=seat
        )
        return (await self._connection.call(lambda channel: channel.table.MovePlayer, request)).update_number

    async def remove_player(self, player_id: str) -> int:
        """As the host, removes a person, who can never sit at this table again."""
        request = api.RemovePlayerRequest(request_id=uuid4().hex, game_id=self.id, player_id=player_id)
        return (
            await self._connection.call(lambda channel: channel.table.RemovePlayer, request)
        ).update_number

    async def give_seat_to_bot(self, player_id: str) -> int:
        """As the host of a game with no clock, has a bot keep the seat of a person who is away or stalls."""
        request = api.GiveSeatToBotRequest(request_id=uuid4().hex, game_id=self.id, player_id=player_id)
        return (
            await self._connection.call(lambda channel: channel.table.GiveSeatToBot, request)
        ).update_number

    async def say(self, phrase: Phrase.ValueType) -> int:
        """Says one of `server_options().phrases`. Too many at once are refused with "TOO_MANY_PHRASES"."""
        request = api.SayRequest(request_id=uuid4().hex, game_id=self.id, phrase=phrase)
        return (await self._connection.call(lambda channel: channel.table.Say, request)).update_number

    async def leave(self) -> int:
        """Frees the seat in a lobby, and later hands it to a bot. The last person to leave ends the game.

        At a table from `wait_for_rematch`, it declines.
        """
        request = api.LeaveGameRequest(request_id=uuid4().hex, game_id=self.id)
        return (await self._connection.call(lambda channel: channel.table.LeaveGame, request)).update_number

    async def take_seat_back(self) -> int:
        """From the bot that keeps it. Gives the number of an update by which the seat is the player's."""
        return await self.take_seat()

    async def take_seat(self, invite_code: str = "") -> int:
        """As `take_seat_back`, for a spectator. `view.hosting.admission` says if it needs the code."""
        request = api.JoinGameRequest(
            request_id=uuid4().hex, game_id=self.id, by_program=self._connection.settings.by_program
        )
        if invite_code:
            request.invite_code = code_in(invite_code)
        joined = await self._connection.call(
            lambda channel: channel.table.JoinGame, request, waits_out_limits=not invite_code
        )
        return joined.game.update_number

    async def wait_for_rematch(self) -> "Game":
        """Waits until someone else asks for a rematch, and follows the new table without a seat there.

        Its `view.lobby.invitees` says who has asked, is awaited or has gone, and its `leave` declines. To
        accept, stop any loop over it and call this game's `rematch`.
        """
        notifications = _streams.notifications(self._connection, WatchNotificationsRequest())
        async with aclosing(notifications):
            async for each in notifications:
                is_offer = each.kind == NOTIFICATION_KIND_REMATCH_OFFERED and not each.outdated
                if is_offer and each.rematch_of_game_id == self.id:
                    break
        request = api.GetGameRequest(game_id=each.game.game_id)
        offered = await self._connection.call(lambda channel: channel.table.GetGame, request)
        self._stop_following_the_offer()
        self._offered = await follow(self._session, offered.game)
        return self._offered

    async def rematch(self) -> "Game":
        """Once this game has ended, a seat at the next. All its people who ask come to the same table.

        After a game from `Client.try_again`, it is another try at the same decision.

        If that has started, the seat is a bot's, or else the RefusedError's `metadata` has its "game_id".
        """
        request = api.RematchRequest(
            request_id=uuid4().hex, game_id=self.id, by_program=self._connection.settings.by_program
        )
        again = await self._connection.call(lambda channel: channel.table.Rematch, request)
        table = self._offered
        if not table or table.id != again.game.game_id or table._watcher.has_stopped:
            self._stop_following_the_offer()
            return await follow(self._session, again.game)
        # A second Game at that table would compete with this one to send the seat's randomness.
        while table.view.update_number < again.game.update_number and await table._apply_next():
            pass
        await table._entropy.wait_until_sent()
        self._offered = None
        return table

    def close(self) -> None:
        """Stops following a game before its end. The seat is kept, and `Client.open_game` returns to it."""
        self._watcher.stop()

    def _note_the_answer(self, turn: int) -> None:
        self._answered = turn

    def _stop_following_the_offer(self) -> None:
        if self._offered:
            self._offered.close()

    async def _apply_next(self) -> Update | None:
        backlog, view = self._watcher.backlog, self._view
        await self.wait_for_update()
        if not backlog:
            return None
        if isinstance(received := backlog[0], GameView):
            backlog.popleft()
            return self._apply_snapshot(received)
        if self._fairness:
            self._fairness.check_update(received, view)  # if it raises, the next loop still gets this update
        backlog.popleft()
        if received.HasField("seat_changed") and self.kept_by_bot:
            self._answered = None  # a move that was refused for the bot's sake may be wanted after all
        views.apply(view, received)
        return received

    def _apply_snapshot(self, snapshot: GameView) -> Update:
        self._view.CopyFrom(snapshot)
        self._answered = None
        if self._fairness:
            self._fairness.start_from(snapshot)
        return views.as_update(snapshot)


async def follow(session: Session, view: GameView) -> Game:
    """Starts to follow a game. First learns the server's time and, in a lobby, sends the randomness."""
    game = Game(session, view)
    try:
        with suppress(HeartsError):  # the game's own loop retries, or raises the error
            await session.sync_clock()
        if view.phase == PHASE_LOBBY:
            await game._entropy.wait_until_sent()
    except asyncio.CancelledError:
        game.close()
        raise
    return game
