"""A turn that waits for the player, and the moves that answer it."""

from collections.abc import Callable, Iterable
from copy import copy
from uuid import uuid4

from hearts.v1 import table_service_pb2 as api
from hearts.v1.advice_pb2 import Advice
from hearts.v1.game_pb2 import PHASE_PASSING, GameView, MoonOption
from hearts_client._errors import RefusedError
from hearts_client._game.watcher import Watcher
from hearts_client._public import public
from hearts_client._reasons import Reason
from hearts_client._transport.session import Session

# The game is no longer where the move expected it, and updates that say so are on their way.
_STALE_MOVE = (
    Reason.NOT_SEATED,
    Reason.TURN_OVER,
    Reason.ALREADY_PASSED,
    Reason.GAME_OVER,
    Reason.TURN_NOT_REACHED,
    Reason.SEAT_KEPT_BY_BOT,
)


@public
class Turn:
    """A move that the game waits for. Cards are written as the API writes them: "QS", "TH"."""

    def __init__(
        self, session: Session, view: GameView, watcher: Watcher, on_answered: Callable[[int], None]
    ) -> None:
        self._session, self._watcher, self._on_answered = session, watcher, on_answered
        self._game_id, self._seat = view.game_id, view.seat
        self._by_program = session.connection.settings.by_program
        self.number: int = view.turn.number
        self.passing: bool = view.phase == PHASE_PASSING
        """Whether it asks for three cards to pass, rather than one to play."""
        self.legal: tuple[str, ...] = tuple(view.hand.legal_cards)
        """The cards to choose from, sorted."""
        self.moon_options: tuple[MoonOption, ...] = tuple(map(copy, view.turn.moon_options))
        """Empty unless it asks how the player's moon is scored, and so for no card."""

    async def play(self, card: str) -> int | None:
        """Gives the number of the last update that the move caused, or None if the turn was already over.

        Raises RefusedError for a card that the rules forbid, and the turn stays open.
        """
        request = api.PlayCardRequest(
            request_id=uuid4().hex,
            game_id=self._game_id,
            turn=self.number,
            card=card,
            by_program=self._by_program,
        )
        return await self._answer(api.SessionCommand(play_card=request))

    async def pass_cards(self, cards: Iterable[str]) -> int | None:
        """As `play`, for three cards."""
        request = api.PassCardsRequest(
            request_id=uuid4().hex,
            game_id=self._game_id,
            turn=self.number,
            cards=cards,
            by_program=self._by_program,
        )
        return await self._answer(api.SessionCommand(pass_cards=request))

    async def choose_moon(self, moon: str) -> int | None:
        """As `play`, for the `moon` of one of `moon_options`: "adds" or "subtracts"."""
        request = api.ChooseMoonRequest(
            request_id=uuid4().hex,
            game_id=self._game_id,
            turn=self.number,
            moon=moon,
            by_program=self._by_program,
        )
        return await self._answer(api.SessionCommand(choose_moon=request))

    async def hint(self) -> Advice | None:
        """The strongest bot's move and its reason, or None if the turn is over. The game is then assisted.

        For a shooter's choice it has a `moon` in place of `cards`.
        """
        request = api.HintRequest(request_id=uuid4().hex, game_id=self._game_id, turn=self.number)
        try:
            return (await self._session.connection.call(lambda channel: channel.table.Hint, request)).advice
        except RefusedError as error:
            if error.reason not in (*_STALE_MOVE, Reason.NOT_YOUR_TURN):
                raise
            return None

    async def wait_closed(self) -> None:
        """Returns once the turn has been answered, perhaps by another device or the clock: stop asking."""

        def is_closed() -> bool:
            latest = self._watcher.latest
            return (
                latest.turn.number != self.number
                or self._seat not in latest.turn.seats
                or not latest.HasField("hand")
            )

        await self._watcher.until(is_closed)

    async def _answer(self, command: api.SessionCommand) -> int | None:
        try:
            result = await self._session.command(command)
        except RefusedError as error:
            if error.reason not in _STALE_MOVE:
                raise
            stored_as = None
        else:
            answers = (result.play_card, result.pass_cards, result.choose_moon)
            stored_as = max(answer.update_number for answer in answers)
        self._on_answered(self.number)
        return stored_as
