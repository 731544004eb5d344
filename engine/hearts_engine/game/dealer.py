"""Dealing. The dealer binds itself to each seed a deal ahead, so that players can add randomness to it."""

from hearts_engine.commands import StartDeal
from hearts_engine.events import (
    DealEnded,
    DealStarted,
    Decision,
    EntropyAdded,
    Event,
    GameCreated,
    GameStarted,
    SeedCommitted,
)
from hearts_engine.game.evolve import fold
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.cards import DECK, Cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import PassDirection, Seat

_BEFORE_A_DEAL = {GameCreated, GameStarted, DealEnded}


def with_next_deal(
    game: Game, events: list[Event], seed: bytes | None, direction: PassDirection | None = None
) -> list[Event]:
    """The events, then the deal that they make due, then `seed` as the promise for the deal after that."""
    if seed is None or _BEFORE_A_DEAL.isdisjoint(map(type, events)):
        return events
    game = fold(events, game)
    if game.phase is not Phase.DEALING or game.next_shuffle is None:
        return events
    dealt = DealStarted(direction or game.next_direction, game.next_shuffle.hands, game.next_shuffle)
    is_last_deal = len(game.scored) + 1 == game.deal_count
    return [*events, dealt] if is_last_deal else [*events, dealt, SeedCommitted(seed)]


def start_deal(game: Game, command: StartDeal) -> Decision:
    """Checks a deal that someone else made. A game's first deal may start anywhere in the cycle of passes."""
    if game.phase is Phase.ENDED:
        return Refusal.GAME_OVER
    if game.phase is Phase.LOBBY:
        return Refusal.GAME_NOT_STARTED
    if game.phase is not Phase.DEALING:
        return Refusal.DEAL_UNFINISHED
    starts_the_cycle = game.deal is None and game.rules.passing
    if command.direction is not game.next_direction and not starts_the_cycle:
        return Refusal.WRONG_PASS_DIRECTION
    every_card = Cards.of(card for hand in command.hands for card in hand)
    if [len(hand) for hand in command.hands] != [13] * 4 or every_card != DECK:
        return Refusal.INVALID_HANDS
    breaks_the_promise = game.next_shuffle not in (None, command.shuffle)
    if breaks_the_promise or (command.shuffle and command.shuffle.hands != command.hands):
        return Refusal.WRONG_SHUFFLE
    return [DealStarted(command.direction, command.hands, command.shuffle)]


def add_entropy(game: Game, seat: Seat, seed_hash: bytes, entropy: bytes) -> Decision:
    """A seat's first contribution stands, so that whoever is told that theirs was taken can check for it."""
    if game.ending:
        return Refusal.GAME_OVER
    if game.next_shuffle is None or game.next_shuffle.seed_hash != seed_hash:
        return Refusal.SEED_HASH_STALE
    if game.next_shuffle.entropy[seat]:
        return Refusal.ENTROPY_ALREADY_ADDED
    return [EntropyAdded(seat, entropy)]
