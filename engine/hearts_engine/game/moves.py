"""The card rules of a move: whose turn it is, and what they may pass, play or choose."""

from hearts_engine.commands import ChooseMoon, Move, PassCards
from hearts_engine.events import CardPlayed, CardsPassed, DealEnded, Decision, MoonChosen, PassesExchanged
from hearts_engine.game.players import Author
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.deal import Deal
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import Moon
from hearts_engine.play.seats import Seat


def deal_at(game: Game, turn: int) -> Deal | Refusal:
    """The deal under way, if this is the turn that it waits for."""
    if game.ending:
        return Refusal.GAME_OVER
    if turn < game.turn:
        return Refusal.TURN_OVER
    if game.deal is None:
        return Refusal.GAME_NOT_STARTED
    if turn > game.turn or game.phase is Phase.DEALING:
        return Refusal.TURN_NOT_REACHED
    return game.deal


def make_move(deal: Deal, seat: Seat, move: Move) -> Decision:
    if isinstance(move, PassCards):
        return pass_cards(deal, seat, move.cards, move.author)
    if isinstance(move, ChooseMoon):
        return choose_moon(deal, seat, move.moon, move.author)
    return play_card(deal, seat, move.card, move.author)


def pass_cards(deal: Deal, seat: Seat, chosen: tuple[Card, ...], author: Author) -> Decision:
    cards = Cards.of(chosen)
    if deal.board is not None:
        return Refusal.NOT_PASSING if deal.chooser is None else Refusal.STILL_CHOOSING
    if deal.passes[seat]:
        return Refusal.ALREADY_PASSED
    if len(chosen) != 3:
        return Refusal.PASS_NEEDS_THREE_CARDS
    if len(cards) != 3:
        return Refusal.CARD_REPEATED
    if not cards <= deal.hands[seat]:
        return Refusal.CARD_NOT_HELD

    passed = CardsPassed(seat, cards, author)
    is_last_pass = deal.waiting_for == (seat,)
    return [passed, PassesExchanged()] if is_last_pass else [passed]


def play_card(deal: Deal, seat: Seat, card: Card, author: Author) -> Decision:
    hand, board = deal.hands[seat], deal.board
    if board is None:
        return Refusal.STILL_PASSING
    if deal.chooser is not None:
        return Refusal.STILL_CHOOSING
    if seat != board.trick.to_play:
        return Refusal.NOT_YOUR_TURN
    if card not in hand:
        return Refusal.CARD_NOT_HELD
    options = board.options(hand)
    if card not in options.legal:
        return options.against_the_rest

    played = CardPlayed(seat, card, author)
    is_last_card = len(board.tricks) == 12 and len(board.trick.cards) == 3
    if not is_last_card:
        return [played]
    deal = deal.after_play(seat, card)
    return [played, DealEnded(deal.points, board.after(card).shooter)] if deal.is_finished else [played]


def choose_moon(deal: Deal, seat: Seat, moon: Moon, author: Author) -> Decision:
    if deal.chooser is None:
        return Refusal.NOT_CHOOSING
    if seat != deal.chooser:
        return Refusal.NOT_YOUR_TURN
    if moon not in deal.rules.moons:
        return Refusal.INVALID_MOON
    return [MoonChosen(seat, moon, author), DealEnded(deal.after_moon(moon).points, seat)]
