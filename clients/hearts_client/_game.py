"""A game that is being followed, and the turns in it that wait for the player."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import aclosing
from uuid import uuid4

from hearts.v1.advice_pb2 import Advice
from hearts.v1.game_pb2 import PHASE_ENDED, PHASE_PASSING, GameView
from hearts.v1.table_service_pb2 import (
    HintRequest,
    PassCardsRequest,
    PlayCardRequest,
    SessionCommand,
    WatchRequest,
)
from hearts.v1.update_pb2 import Update
from hearts_client import _views
from hearts_client._connection import Retries
from hearts_client._errors import HeartsError, RefusedError
from hearts_client._session import Session

# The game is no longer where the move expected it, and updates that say so are on their way.
_OVERTAKEN = ("TURN_OVER", "ALREADY_PASSED", "GAME_OVER", "TURN_NOT_REACHED")


class Game:
    """Updates gather in the background, and one loop, over `turns` or `updates`, takes them in."""

    def __init__(self, session: Session, view: GameView) -> None:
        self._session = session
        self._view = view
        self._backlog: deque[Update | GameView] = deque()
        self._latest = _heading(view)
        self._answered: int | None = None
        self._news = asyncio.Event()
        self._follower = session.connection.spawn(self._follow())
        self._follower.add_done_callback(self._stopped_following)

    @property
    def id(self) -> str:
        return self._view.game_id

    @property
    def view(self) -> GameView:
        """The game as of the last update taken in. It changes in place, and only when the loop goes round."""
        return self._view

    @property
    def turn(self) -> Turn | None:
        """The turn that waits for the player, once every update has been taken in."""
        view = self._view
        is_waiting = view.HasField("seat") and view.seat in view.turn.seats
        if not is_waiting or view.turn.number == self._answered or self._backlog or self._follower.done():
            return None
        return Turn(self)

    async def updates(self) -> AsyncIterator[Update]:
        """Each update, once and in order, until the game ends. One without an event means: redraw `view`."""
        while update := await self._take_in():
            yield update

    async def turns(self) -> AsyncIterator[Turn]:
        """Each turn that waits for the player, until the game ends. One left unanswered comes again."""
        while True:
            if turn := self.turn:
                yield turn
                if self._answered != turn.number:
                    await asyncio.sleep(0)  # a loop that never answers must not starve the other games
            elif not await self._take_in():
                return

    def close(self) -> None:
        """Stops following a game before its end. The seat is kept, and `Client.open_game` returns to it."""
        self._follower.cancel()

    async def _take_in(self) -> Update | None:
        await self._until(lambda: bool(self._backlog))
        if not self._backlog:
            return None
        news = self._backlog.popleft()
        if isinstance(news, Update):
            _views.apply(self._view, news)
            return news
        self._view.CopyFrom(news)
        self._answered = None
        return _heading(news)

    async def _until(self, condition: Callable[[], bool]) -> None:
        """Also returns when no more news will come, and raises if that is because of a failure."""
        while not condition():
            if self._follower.done():
                if not self._follower.cancelled():
                    self._follower.result()
                return
            self._news.clear()
            await self._news.wait()

    async def _follow(self) -> None:
        retries = Retries(self._session.connection)
        while self._latest.phase != PHASE_ENDED:
            try:
                await self._watch(retries)
            except HeartsError as error:
                await retries.recover_from(error)

    def _stopped_following(self, follower: asyncio.Task[None]) -> None:
        self._news.set()
        if not follower.cancelled():
            follower.exception()  # the loop over this game raises it; asyncio need not log it too

    async def _watch(self, retries: Retries) -> None:
        request = WatchRequest(game_id=self.id, after_update=self._latest.number)
        while True:
            try:
                return await self._gather(request, retries)
            except RefusedError as error:
                if error.reason != "SNAPSHOT_NEEDED":
                    raise
                request.ClearField("after_update")

    async def _gather(self, request: WatchRequest, retries: Retries) -> None:
        async with aclosing(self._session.watch(request)) as watch:
            async for news in watch:
                retries.succeeded()
                if news.HasField("snapshot"):
                    self._backlog.append(news.snapshot)
                    self._latest = _heading(news.snapshot)
                if news.updates:
                    self._backlog.extend(news.updates)
                    self._latest = news.updates[-1]
                self._news.set()
                if self._latest.phase == PHASE_ENDED:
                    return

    async def _answer(self, turn: int, command: SessionCommand) -> int | None:
        try:
            result = await self._session.connection.persist(lambda: self._session.ask(command))
        except RefusedError as error:
            if error.reason not in _OVERTAKEN:
                raise
            stored_as = None
        else:
            stored_as = result.play_card.update_number or result.pass_cards.update_number
        self._answered = turn
        return stored_as


class Turn:
    """A move that the game waits for. Cards are written as the API writes them: "QS", "TH"."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.number: int = game.view.turn.number
        self.passing: bool = game.view.phase == PHASE_PASSING
        """Whether it asks for three cards to pass, rather than one to play."""
        self.legal: tuple[str, ...] = tuple(game.view.hand.legal_cards)
        """The cards to choose from, sorted."""

    async def play(self, card: str) -> int | None:
        """Gives the number of the last update that the move caused, or None if the turn was already over.

        Raises RefusedError for a card that the rules forbid, and the turn stays open.
        """
        request = PlayCardRequest(request_id=uuid4().hex, game_id=self._game.id, turn=self.number, card=card)
        return await self._game._answer(self.number, SessionCommand(play_card=request))

    async def pass_cards(self, cards: Iterable[str]) -> int | None:
        """As `play`, for three cards."""
        request = PassCardsRequest(
            request_id=uuid4().hex, game_id=self._game.id, turn=self.number, cards=cards
        )
        return await self._game._answer(self.number, SessionCommand(pass_cards=request))

    async def hint(self) -> Advice | None:
        """The strongest bot's move and its reason, or None if the turn is over. The game is then assisted."""
        request = HintRequest(request_id=uuid4().hex, game_id=self._game.id, turn=self.number)
        try:
            return (await self._game._session.connection.call(lambda line: line.table.Hint, request)).advice
        except RefusedError as error:
            if error.reason not in (*_OVERTAKEN, "NOT_YOUR_TURN"):
                raise
            return None

    async def wait_closed(self) -> None:
        """Returns once the turn has been answered, perhaps from another device: time to stop asking."""
        game = self._game
        await game._until(
            lambda: game._latest.turn.number != self.number or game.view.seat not in game._latest.turn.seats
        )


def _heading(view: GameView) -> Update:
    """A view as an update without an event."""
    hand = view.hand if view.HasField("hand") else None
    return Update(number=view.update_number, phase=view.phase, turn=view.turn, hand=hand)
