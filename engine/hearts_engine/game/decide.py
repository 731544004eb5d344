"""The referee: a command gives the events that follow from it, or a refusal."""

from typing import TypeAlias

from hearts_engine.commands import (
    AddEntropy,
    Command,
    GiveHint,
    Move,
    PassCards,
    PlayCard,
    StartDeal,
    move_of,
)
from hearts_engine.events import (
    CardPlayed,
    CardsPassed,
    DealEnded,
    DealStarted,
    EntropyAdded,
    Event,
    GameEnded,
    HintGiven,
    PassesExchanged,
)
from hearts_engine.game.evolve import fold
from hearts_engine.game.seating import MISSES, decide_seating, leaving
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.cards import DECK, Cards
from hearts_engine.play.deal import Deal
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import BySeat, Seat

Decision: TypeAlias = list[Event] | Refusal


def decide(game: Game, command: Command) -> Decision:
    match command:
        case PlayCard() | PassCards():
            return _move(game, command)
        case StartDeal():
            return _start_deal(game, command)
        case GiveHint():
            return _give_hint(game, command)
        case AddEntropy():
            return _add_entropy(game, command)
        case _:
            return decide_seating(game, command)


def advance(game: Game, command: Command) -> Game | Refusal:
    """`decide` and `evolve` in one step, for a caller that keeps no events."""
    decision = decide(game, command)
    return decision if isinstance(decision, Refusal) else fold(decision, game)


def against_a_hint(game: Game, seat: Seat, turn: int) -> Refusal | None:
    """What can be checked before anyone has thought of the advice."""
    if not game.hints_allowed:
        return Refusal.HINTS_NOT_ALLOWED
    deal = _deal_at(game, turn)
    if isinstance(deal, Refusal):
        return deal
    legal, against_the_rest = game.options(seat)
    return None if legal else against_the_rest


def _deal_at(game: Game, turn: int) -> Deal | Refusal:
    """The deal under way, if this is the turn that it waits for."""
    if game.phase is Phase.ENDED:
        return Refusal.GAME_OVER
    if turn < game.turn:
        return Refusal.TURN_OVER
    if game.deal is None:
        return Refusal.GAME_NOT_STARTED
    if turn > game.turn or game.phase is Phase.DEALING:
        return Refusal.TURN_NOT_REACHED
    return game.deal


def _move(game: Game, move: Move) -> Decision:
    deal = _deal_at(game, move.turn)
    if isinstance(deal, Refusal):
        return deal
    if not move.author.bot and game.occupants[move.seat].bot:
        return Refusal.SEAT_KEPT_BY_BOT
    events = _pass_cards(deal, move) if isinstance(move, PassCards) else _play_card(game, deal, move)
    if isinstance(events, Refusal) or not move.author.timed_out:
        return events
    game = fold(events, game)
    has_gone = game.table and game.table.misses[move.seat] >= MISSES and game.phase is not Phase.ENDED
    return events + leaving(game, move.seat) if has_gone else events


def _add_entropy(game: Game, command: AddEntropy) -> Decision:
    """A seat's first share stands, so that whoever is told that theirs was taken can check for it."""
    if game.phase is Phase.ENDED:
        return Refusal.GAME_OVER
    if game.daily or game.next_shuffle is None or game.next_shuffle.seed_hash != command.seed_hash:
        return Refusal.SEED_HASH_STALE
    if game.next_shuffle.entropy[command.seat]:
        return Refusal.ENTROPY_ALREADY_ADDED
    return [EntropyAdded(command.seat, command.entropy)]


def _give_hint(game: Game, command: GiveHint) -> Decision:
    """A turn has one piece of advice, however often it is asked for."""
    if refusal := against_a_hint(game, command.seat, command.turn):
        return refusal
    followed = decide(game, move_of(command.seat, command.turn, command.advice.cards))
    if isinstance(followed, Refusal):
        return followed
    hint = HintGiven(command.seat, command.turn, command.advice, command.author)
    return [game.hint_this_turn(command.seat) or hint]


def _start_deal(game: Game, command: StartDeal) -> Decision:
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


def _pass_cards(deal: Deal, command: PassCards) -> Decision:
    cards = Cards.of(command.cards)
    if deal.board is not None:
        return Refusal.NOT_PASSING
    if deal.passes[command.seat]:
        return Refusal.ALREADY_PASSED
    if len(command.cards) != 3:
        return Refusal.PASS_NEEDS_THREE_CARDS
    if len(cards) != 3:
        return Refusal.CARD_REPEATED
    if not cards <= deal.hands[command.seat]:
        return Refusal.CARD_NOT_HELD
    passed = CardsPassed(command.seat, cards, command.author)
    return [passed, PassesExchanged()] if deal.waiting_for == (command.seat,) else [passed]


def _play_card(game: Game, deal: Deal, command: PlayCard) -> Decision:
    hand = deal.hands[command.seat]
    if deal.board is None:
        return Refusal.STILL_PASSING
    if command.seat != deal.board.trick.to_play:
        return Refusal.NOT_YOUR_TURN
    if command.card not in hand:
        return Refusal.CARD_NOT_HELD
    options = deal.board.options(hand)
    if command.card not in options.legal:
        return options.against_the_rest

    events: list[Event] = [CardPlayed(command.seat, command.card, command.author)]
    is_last_card = len(hand) == 1 and len(deal.board.trick.cards) == 3
    if is_last_card:
        events.append(DealEnded(deal.board.after(command.card).points))
        totals = fold(events, game).totals
        if game.daily:
            events.append(GameEnded(_alone_in_the_lead(totals)))
        elif (winner := game.rules.winner(totals)) is not None:
            events.append(GameEnded(winner))
    return events


def _alone_in_the_lead(totals: BySeat[int]) -> Seat | None:
    return totals.index(min(totals)) if totals.count(min(totals)) == 1 else None
