"""An update and a stored event in the same terms, without the table's code for turning one into the other."""

from datetime import UTC, datetime
from typing import NamedTuple, get_args

from hearts.v1.game_pb2 import MOVER_BOT, MOVER_PERSON, MOVER_TIMEOUT
from hearts.v1.update_pb2 import Update
from hearts_engine import events
from hearts_table.games.history import Moment
from tests.chaos.journal import SPECTATOR
from tests.chaos.store import cards_of

_KINDS: dict[type, str] = {
    events.GameCreated: "game_created",
    events.GameStarted: "game_started",
    **dict.fromkeys(get_args(events.SeatEvent), "seat_changed"),
    events.HintGiven: "seat_changed",
    events.ClockExtended: "clock_extended",
    events.SeedCommitted: "seed_committed",
    events.DealStarted: "deal_started",
    events.CardsPassed: "cards_passed",
    events.PassesExchanged: "passes_exchanged",
    events.CardPlayed: "card_played",
    events.DealEnded: "deal_ended",
    events.GameEnded: "game_ended",
}


class Fact(NamedTuple):
    kind: str | None
    at: datetime
    turn: int
    waiting_for: tuple[int, ...]
    hand: frozenset[str]
    move: tuple[int, frozenset[str], int] | None
    """The seat, such cards as the viewer may see, and who chose them."""


def shown_fact(update: Update) -> Fact:
    move = None
    if update.HasField("card_played"):
        move = update.card_played.seat, frozenset([update.card_played.card]), update.card_played.mover
    elif update.HasField("cards_passed"):
        move = update.cards_passed.seat, frozenset(update.cards_passed.cards), update.cards_passed.mover
    kind, at, turn = update.WhichOneof("event"), update.event_time.ToDatetime(UTC), update.turn
    return Fact(kind, at, turn.number, tuple(turn.seats), frozenset(update.hand.cards), move)


def stored_fact(moment: Moment, viewer: int) -> Fact:
    event, game, move = moment.event, moment.game, None
    if isinstance(event, events.CardPlayed | events.CardsPassed):
        is_hidden = isinstance(event, events.CardsPassed) and event.seat != viewer
        mover = MOVER_TIMEOUT if event.author.timed_out else MOVER_BOT if event.author.bot else MOVER_PERSON
        move = event.seat, frozenset() if is_hidden else cards_of(event), mover
    hand = frozenset(game.deal.hands[viewer].codes if game.deal and viewer != SPECTATOR else ())
    return Fact(_KINDS[type(event)], moment.at, game.turn, game.waiting_for, hand, move)
