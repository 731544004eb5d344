"""Puts a stored stream before the referee again."""

from collections.abc import Sequence
from datetime import UTC, datetime

from hearts_engine.commands import (
    AddEntropy,
    GiveHint,
    Join,
    Leave,
    PassCards,
    PlayCard,
    Return,
    StartDeal,
    StartGame,
)
from hearts_engine.events import (
    AlreadySo,
    CardPlayed,
    CardsPassed,
    ClockExtended,
    DealStarted,
    Ending,
    EntropyAdded,
    Event,
    GameCreated,
    GameEnded,
    GameStarted,
    HintGiven,
    PlayerJoined,
    PlayerLeft,
    PlayerReturned,
    SeedCommitted,
)
from hearts_engine.game.decide import Decision, decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.seating import LAST_CALL
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import SEATS

_ANY_TIME = datetime.fromtimestamp(0, UTC)


class BrokenStreamError(Exception):
    """The rules would not have made these events. The message names no card, so it is safe in a log."""

    def __init__(self, version: int, event: Event | None, fault: str) -> None:
        super().__init__(f"event {version}{f' ({type(event).__name__})' if event else ''} {fault}")


def audited(events: Sequence[Event]) -> Game:
    """The game, if each run of its events is just what `decide` gives. Raises BrokenStreamError."""
    if not events or not isinstance(events[0], GameCreated) or len(events[0].occupants) != len(SEATS):
        raise BrokenStreamError(1, None, "does not create a game for four")
    game, done = fold(events[:1]), 1
    while done < len(events):
        decision = _decided_again(game, events[done])
        if isinstance(decision, Refusal):
            raise BrokenStreamError(done + 1, events[done], f"is refused: {decision.name}")
        if not decision:
            raise BrokenStreamError(done + 1, events[done], "follows from nothing")
        for done, due in enumerate(decision, done + 1):  # noqa: B020 (it goes on from where it stood)
            if done > len(events):
                raise BrokenStreamError(done, due, "is missing")
            if events[done - 1] != due:
                raise BrokenStreamError(done, events[done - 1], "is not what the rules give")
        game = fold(decision, game)
    return game


def _decided_again(game: Game, event: Event) -> Decision:
    """What comes of the command that must have caused this event."""
    if game.phase is Phase.ENDED:
        return Refusal.GAME_OVER
    if getattr(event, "seat", 0) not in SEATS:
        return []
    match event:
        case CardPlayed(seat, card, author):
            return decide(game, PlayCard(seat, game.turn, card, author))
        case CardsPassed(seat, cards, author):
            return decide(game, PassCards(seat, game.turn, tuple(cards), author))
        case HintGiven(seat, turn, advice, author):
            return decide(game, GiveHint(seat, turn, advice, author))
        case DealStarted(direction, hands, shuffle):
            return decide(game, StartDeal(direction, hands, shuffle))
        case EntropyAdded(seat, entropy) if game.next_shuffle:
            return decide(game, AddEntropy(seat, game.next_shuffle.seed_hash, entropy))
        case PlayerJoined(seat, player_id, starts_at):
            return decide(game, Join(player_id, starts_at - LAST_CALL if starts_at else _ANY_TIME, seat))
        case PlayerLeft(seat):
            return decide(game, Leave(seat))
        case PlayerReturned(seat) if game.occupants[seat].player_id:
            return decide(game, Return(seat))
        case GameStarted():
            return decide(game, StartGame())
        # The rest are the server's own doing, which needs no command.
        case AlreadySo(seat) if game.occupants[seat].player_id:
            return [event]
        case SeedCommitted() if game.next_shuffle is None:
            return [event]
        case ClockExtended() if game.table and game.table.clocked:
            return [event]
        case GameEnded(None, Ending.ABORTED):
            return [event]
        case GameEnded(None, Ending.ABANDONED) if game.lobby or not game.table:
            return [event]
    return []
