"""The referee: a command gives the events that follow from it, or a refusal."""

from typing import TypeAlias

from hearts_engine.cards import DECK, Cards
from hearts_engine.commands import Command, PassCards, PlayCard, StartDeal
from hearts_engine.deal import Deal
from hearts_engine.events import (
    CardPlayed,
    CardsPassed,
    DealEnded,
    DealStarted,
    Event,
    GameEnded,
    PassesExchanged,
)
from hearts_engine.game import Game, Phase, fold
from hearts_engine.refusal import Refusal

Decision: TypeAlias = list[Event] | Refusal


def decide(game: Game, command: Command) -> Decision:
    if game.phase is Phase.ENDED:
        return Refusal.GAME_OVER
    if isinstance(command, StartDeal):
        return _start_deal(game, command)
    if command.turn < game.turn:
        return Refusal.TURN_OVER
    if game.deal is None:
        return Refusal.GAME_NOT_STARTED
    if command.turn > game.turn or game.phase is Phase.DEALING:
        return Refusal.TURN_NOT_REACHED
    if isinstance(command, PassCards):
        return _pass_cards(game.deal, command)
    return _play_card(game, game.deal, command)


def advance(game: Game, command: Command) -> Game | Refusal:
    """`decide` and `evolve` in one step, for a caller that keeps no events."""
    decision = decide(game, command)
    return decision if isinstance(decision, Refusal) else fold(decision, game)


def _start_deal(game: Game, command: StartDeal) -> Decision:
    if game.phase is not Phase.DEALING:
        return Refusal.DEAL_UNFINISHED
    starts_the_cycle = game.deal is None and game.rules.passing
    if command.direction is not game.next_direction and not starts_the_cycle:
        return Refusal.WRONG_PASS_DIRECTION
    every_card = Cards.of(card for hand in command.hands for card in hand)
    if [len(hand) for hand in command.hands] != [13] * 4 or every_card != DECK:
        return Refusal.INVALID_HANDS
    return [DealStarted(command.direction, command.hands, command.seed)]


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
        if (winner := game.rules.winner(fold(events, game).totals)) is not None:
            events.append(GameEnded(winner))
    return events
