"""The dealer, who draws each seed a deal ahead and deals in the commit that makes a deal due.

So no stored game is ever between deals.
"""

import secrets

from hearts_engine.commands import Command, StartDeal
from hearts_engine.events import DealEnded, Event, GameCreated, GameStarted, SeedCommitted
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.refusal import Refusal
from hearts_runtime.rpc.refusals import RefusedError


def new_seed() -> SeedCommitted:
    return SeedCommitted(secrets.token_bytes(32))


def opening(created: GameCreated) -> list[Event]:
    """A new game's first events. One without a lobby is dealt at once."""
    return _and_deal(Game(), [created, new_seed()])


def carried_out(game: Game, command: Command) -> list[Event]:
    """Raises RefusedError if the rules say no."""
    events = decide(game, command)
    if isinstance(events, Refusal):
        board = game.deal.board if game.deal else None
        raise RefusedError.by_the_rules(events, board.trick.led if board else None)
    deal_may_be_due = any(isinstance(event, (DealEnded, GameStarted)) for event in events)
    return _and_deal(game, events) if deal_may_be_due else events


def _and_deal(game: Game, events: list[Event]) -> list[Event]:
    game = fold(events, game)
    if game.phase is not Phase.DEALING:
        return events
    shuffle = game.next_shuffle
    assert shuffle is not None
    return [*events, *carried_out(game, StartDeal(game.next_direction, shuffle.hands, shuffle)), new_seed()]
