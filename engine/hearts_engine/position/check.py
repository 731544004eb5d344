"""A position to a seat's view, if and only if some deal reaches it with that seat on turn."""

from typing import NamedTuple

from hearts_engine.play.board import Board
from hearts_engine.play.cards import TWO_OF_CLUBS, Card, Cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import Rules
from hearts_engine.play.seat_view import PassView, PlayView, SeatView
from hearts_engine.play.seats import SEATS, BySeat, PassDirection, Seat
from hearts_engine.position import faults
from hearts_engine.position.faults import ImpossiblePositionError
from hearts_engine.position.hidden import HiddenHands
from hearts_locales import Language, Words
from hearts_text.refusals import explain

HIGHEST_TOTAL = 9999


class Position(NamedTuple):
    """As it was told, so any of it may be wrong."""

    rules: Rules
    seat: int
    direction: PassDirection | None
    dealt: tuple[Card, ...]
    given: tuple[Card, ...]
    received: tuple[Card, ...]
    first_leader: int | None
    plays: tuple[Card, ...]
    totals: tuple[int, ...]


def checked_view(position: Position) -> SeatView:
    """Raises ImpossiblePositionError."""
    seat, direction, totals = _seat("seat", position.seat), _direction(position), _totals(position)
    dealt = _cards("dealt_cards", position.dealt, 13)
    if direction is not PassDirection.NONE and not position.given and not position.received:
        if position.plays:
            raise ImpossiblePositionError(faults.PLAYS_BEFORE_PASS)
        return PassView(seat, position.rules, direction, dealt, totals)

    passed = 0 if direction is PassDirection.NONE else 3
    given = _cards("given_cards", position.given, passed)
    received = _cards("received_cards", position.received, passed)
    if strays := given - dealt:
        raise ImpossiblePositionError(faults.GIVEN_NOT_DEALT, card=min(strays))
    if doubles := received & dealt:
        raise ImpossiblePositionError(faults.RECEIVED_AND_DEALT, card=min(doubles))
    hand = (dealt - given) | received
    board = _replay(position, hand, HiddenHands(seat, hand, direction.receiver(seat), given))
    return PlayView(seat, board, direction, hand - board.played, given, received, totals)


def _seat(field: str, seat: int) -> Seat:
    if seat not in SEATS:
        raise ImpossiblePositionError(faults.SEAT, field=field, seat=seat)
    return seat


def _direction(position: Position) -> PassDirection:
    if position.direction is None:
        raise ImpossiblePositionError(faults.DIRECTION)
    if position.direction is not PassDirection.NONE and not position.rules.passing:
        raise ImpossiblePositionError(faults.TABLE_WITHOUT_PASSING)
    return position.direction


def _totals(position: Position) -> BySeat[int] | None:
    if not (totals := position.totals):
        return None
    if len(totals) != 4 or not all(0 <= total <= HIGHEST_TOTAL for total in totals):
        raise ImpossiblePositionError(faults.TOTALS, highest=HIGHEST_TOTAL)
    if position.rules.winner(totals) is not None:
        raise ImpossiblePositionError(faults.GAME_OVER)
    return totals


def _cards(field: str, cards: tuple[Card, ...], wanted: int) -> Cards:
    if len(cards) != wanted:
        raise ImpossiblePositionError(faults.COUNT, field=field, wanted=wanted, count=len(cards))
    for card in cards:
        if cards.count(card) > 1:
            raise ImpossiblePositionError(faults.REPEATED, field=field, card=card)
    return Cards.of(cards)


def _replay(position: Position, hand: Cards, hidden: HiddenHands) -> Board:
    if len(position.plays) >= 52:
        raise ImpossiblePositionError(faults.DEAL_OVER, count=len(position.plays))
    if position.plays and position.first_leader is None:
        raise ImpossiblePositionError(faults.NO_FIRST_LEADER)
    if not position.plays and TWO_OF_CLUBS not in hand:
        raise ImpossiblePositionError(faults.NOT_THE_OPENER)
    leader = position.seat if position.first_leader is None else position.first_leader
    board = Board.opened_by(_seat("first_leader", leader), position.rules)

    for number, card in enumerate(position.plays, 1):
        seat = board.trick.to_play
        if card in board.played:
            fault: Words | None = faults.PLAYED_TWICE
        elif number == 1 and card is not TWO_OF_CLUBS:
            fault = _rule(Refusal.MUST_LEAD_TWO_OF_CLUBS, board)
        elif seat == position.seat:
            fault = _against_own(card, hand - board.played, board)
        else:
            fault = hidden.against(seat, card)
            hidden.note(board, card, number)
        if fault:
            words = Words(*(play + why for play, why in zip(faults.PLAY, fault, strict=True)))
            raise ImpossiblePositionError(words, number=number, seat=seat, card=card)
        board = board.after(card)

    if board.trick.to_play != position.seat:
        raise ImpossiblePositionError(faults.NOT_ON_TURN, to_play=board.trick.to_play, seat=position.seat)
    hidden.require_an_arrangement()
    return board


def _against_own(card: Card, hand: Cards, board: Board) -> Words | None:
    if card not in hand:
        return faults.NOT_HELD
    legal, refusal = board.options(hand)
    return None if card in legal else _rule(refusal, board)


def _rule(refusal: Refusal, board: Board) -> Words:
    return Words(*(explain(refusal, language, board.trick.led) for language in Language))
