"""Checks a stored game against the card rules: the shuffles, every move, the points, and when it ends.

Policy is taken as stored: who may sit, host or take a hint, what is rated, how many missed turns mean
leaving, and the ranks. It changes between releases, and must not condemn the games before it.
"""

from collections.abc import Sequence
from enum import Enum, auto

from hearts_engine import events
from hearts_engine.commands import StartDeal
from hearts_engine.events import Decision, Ending, Event
from hearts_engine.game import dealer, moves
from hearts_engine.game.ending import stops_short
from hearts_engine.game.evolve import evolve, fold
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import SEATS


class Breach(Enum):
    """What is wrong with an event that no rule refuses."""

    NO_CREATION = auto()
    UNEXPECTED = auto()
    DIFFERENT = auto()
    MISSING = auto()


class BrokenStreamError(Exception):
    """The rules would not have made this event. It names no card, so it is safe in a log."""

    def __init__(self, version: int, kind: type[Event] | None, breach: Breach | Refusal) -> None:
        super().__init__(version, kind, breach)
        self.version = version
        self.kind = kind
        self.breach = breach


def audited(stream: Sequence[Event]) -> Game:
    """The game, if the card rules allow each of its events. Raises BrokenStreamError."""
    if not stream or not isinstance(stream[0], events.GameCreated) or len(stream[0].occupants) != len(SEATS):
        raise BrokenStreamError(1, None, Breach.NO_CREATION)
    game = fold(stream[:1])
    expected: list[Event] = []
    for version, event in enumerate(stream[1:], 2):
        decision = expected or _starting_with(event, game)
        if isinstance(decision, Refusal):
            raise BrokenStreamError(version, type(event), decision)
        if not decision:
            raise BrokenStreamError(version, type(event), Breach.UNEXPECTED)
        due, *expected = decision
        # Games are compared, since an older event may leave unsaid what a newer one says.
        after = evolve(game, due)
        if event != due and (type(event) is not type(due) or evolve(game, event) != after):
            raise BrokenStreamError(version, type(event), Breach.DIFFERENT)
        game = after
    if expected or _must_end(game):
        raise BrokenStreamError(
            len(stream) + 1, type(expected[0]) if expected else events.GameEnded, Breach.MISSING
        )
    return game


def _starting_with(event: Event, game: Game) -> Decision:
    """The event and those that must come right after it; or none, if it cannot happen now."""
    if game.ending:
        return Refusal.GAME_OVER
    finishes = isinstance(event, events.GameEnded) and event.ending is Ending.FINISHED
    if finishes != _must_end(game) or getattr(event, "seat", 0) not in SEATS:
        return []
    match event:
        case events.CardPlayed() | events.CardsPassed() | events.MoonChosen():
            return _move_again(event, game)
        case events.DealStarted(direction, hands, shuffle):
            return dealer.start_deal(game, StartDeal(direction, hands, shuffle))
        case events.SeedCommitted():
            return [] if game.next_shuffle else [event]
        case events.EntropyAdded(seat, entropy):
            promise = game.next_shuffle
            return dealer.add_entropy(game, seat, promise.seed_hash, entropy) if promise else []
        case events.GameStarted() | events.InviteeChanged():
            return [event] if game.lobby else []
        case events.PlayerJoined(seat):
            return [event] if game.table and not game.occupants[seat].player_id else []
        case events.PlayerLeft() | events.PlayerReturned() | events.PresenceChanged() | events.PhraseSaid():
            return [event] if game.table and game.occupants[event.seat].player_id else []
        case events.HostChanged():
            return [event] if game.hosting else []
        case events.GameEnded(ending=Ending.FINISHED):
            return [event] if _names_the_lowest_total(event, game) else []
        case events.GameCreated() | events.PassesExchanged() | events.DealEnded():
            return []
        case _:
            return [event]


def _move_again(move: events.MoveEvent, game: Game) -> Decision:
    deal = moves.deal_at(game, game.turn)
    if isinstance(deal, Refusal):
        return deal
    if isinstance(move, events.CardPlayed):
        return moves.play_card(deal, move.seat, move.card, move.author)
    if isinstance(move, events.MoonChosen):
        return moves.choose_moon(deal, move.seat, move.moon, move.author)
    return moves.pass_cards(deal, move.seat, tuple(move.cards), move.author)


def _names_the_lowest_total(ended: events.GameEnded, game: Game) -> bool:
    """Whether a leaver can win is policy. Only a game of a fixed length can end in a tie."""
    totals, leavers = game.totals, ended.standings.leavers if ended.standings else ()
    stayed = [totals[seat] for seat in SEATS if seat not in leavers]
    if stops_short(game):
        return ended.winner is None
    if ended.winner is None:
        return bool(game.deal_count) and stayed.count(min(stayed, default=0)) > 1
    return ended.winner in SEATS and all(totals[ended.winner] <= total for total in stayed)


def _must_end(game: Game) -> bool:
    return game.phase is Phase.DEALING and game.is_decided
