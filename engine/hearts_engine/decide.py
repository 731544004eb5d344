"""The referee: a command gives the events that follow from it, or a refusal."""

from typing import TypeAlias

from hearts_engine.cards import DECK, Cards
from hearts_engine.commands import Command, GiveHint, PassCards, PlayCard, StartDeal, move_of
from hearts_engine.deal import Deal
from hearts_engine.events import (
    CardPlayed,
    CardsPassed,
    DealEnded,
    DealStarted,
    Event,
    GameEnded,
    HintGiven,
    PassesExchanged,
)
from hearts_engine.game import Game, Phase, fold
from hearts_engine.refusal import Refusal
from hearts_engine.seats import Seat

Decision: TypeAlias = list[Event] | Refusal


def decide(game: Game, command: Command) -> Decision:
    if isinstance(command, StartDeal):
        return _start_deal(game, command)
    if isinstance(command, GiveHint):
        return _give_hint(game, command)
    deal = _deal_at(game, command.turn)
    if isinstance(deal, Refusal):
        return deal
    if isinstance(command, PassCards):
        return _pass_cards(deal, command)
    return _play_card(game, deal, command)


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
    return None if seat in deal.waiting_for else deal.options(seat).against_the_rest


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
