"""A position to a seat's view, if and only if some deal reaches it with that seat on turn."""

from typing import NamedTuple

from hearts_engine.play.board import Board
from hearts_engine.play.cards import DECK, TWO_OF_CLUBS, Card, Cards
from hearts_engine.play.rules import Rules
from hearts_engine.play.seat_view import PassView, PlayView, SeatView
from hearts_engine.play.seats import SEATS, BySeat, PassDirection, Seat
from hearts_engine.position.errors import Conflict, Fault, ImpossiblePositionError, Objection
from hearts_engine.position.hidden import HiddenHands


class Position(NamedTuple):
    """As the caller gave it, so any of it may be wrong."""

    rules: Rules
    seat: int
    direction: PassDirection | None
    dealt: tuple[Card, ...]
    given: tuple[Card, ...]
    received: tuple[Card, ...]
    first_leader: int | None
    plays: tuple[Card, ...]
    totals: tuple[int, ...]
    deals_played: int = 0


def checked_view(position: Position) -> SeatView:
    """Raises ImpossiblePositionError."""
    seat, direction, totals = _seat("seat", position.seat), _direction(position), _totals(position)
    dealt = _cards("dealt_cards", position.dealt, 13)
    if direction is not PassDirection.NONE and not position.given and not position.received:
        if position.plays:
            raise ImpossiblePositionError(Fault.PLAYS_BEFORE_PASS)
        return PassView(seat, position.rules, direction, dealt, totals, position.deals_played)

    passed = 0 if direction is PassDirection.NONE else 3
    given = _cards("given_cards", position.given, passed)
    received = _cards("received_cards", position.received, passed)
    if strays := given - dealt:
        raise ImpossiblePositionError(Fault.GIVEN_NOT_DEALT, card=min(strays))
    if doubles := received & dealt:
        raise ImpossiblePositionError(Fault.RECEIVED_AND_DEALT, card=min(doubles))
    hand = (dealt - given) | received
    board = _replay(position, hand, HiddenHands(seat, hand, direction.receiver(seat), given))
    return PlayView(
        seat, board, direction, hand - board.played, given, received, totals, position.deals_played
    )


def _seat(field: str, seat: int) -> Seat:
    if seat not in SEATS:
        raise ImpossiblePositionError(Fault.NO_SUCH_SEAT, field=field, seat=seat)
    return seat


def _direction(position: Position) -> PassDirection:
    if position.direction is None:
        raise ImpossiblePositionError(Fault.NO_DIRECTION)
    if position.direction is not PassDirection.NONE and not position.rules.passing:
        raise ImpossiblePositionError(Fault.TABLE_WITHOUT_PASSING)
    return position.direction


def _totals(position: Position) -> BySeat[int] | None:
    rules = position.rules
    before = rules.possible_deals_played
    if position.deals_played not in before:
        raise ImpossiblePositionError(Fault.BAD_DEALS_PLAYED, highest=before[-1])
    if not (totals := position.totals):
        return None
    allowed = rules.possible_totals
    if len(totals) != 4 or not all(total in allowed for total in totals):
        raise ImpossiblePositionError(Fault.BAD_TOTALS, lowest=allowed[0], highest=allowed[-1])
    if rules.is_over(totals, position.deals_played):
        raise ImpossiblePositionError(Fault.GAME_OVER)
    return totals


def _cards(field: str, cards: tuple[Card, ...], wanted: int) -> Cards:
    if len(cards) != wanted:
        raise ImpossiblePositionError(Fault.WRONG_CARD_COUNT, field=field, wanted=wanted, count=len(cards))
    for card in cards:
        if cards.count(card) > 1:
            raise ImpossiblePositionError(Fault.CARD_REPEATED, field=field, card=card)
    return Cards.of(cards)


def _replay(position: Position, hand: Cards, hidden: HiddenHands) -> Board:
    if len(position.plays) >= 52:
        raise ImpossiblePositionError(Fault.DEAL_OVER, count=len(position.plays))
    if position.plays and position.first_leader is None:
        raise ImpossiblePositionError(Fault.NO_FIRST_LEADER)
    if not position.plays and TWO_OF_CLUBS not in hand:
        raise ImpossiblePositionError(Fault.NOT_THE_OPENER)
    leader = position.seat if position.first_leader is None else position.first_leader
    board = Board.opened_by(_seat("first_leader", leader), position.rules)

    for number, card in enumerate(position.plays, 1):
        seat = board.trick.to_play
        if card in board.played:
            objection: Objection | None = Objection(Conflict.PLAYED_TWICE)
        elif number == 1 and card not in (opening := board.options(DECK)).legal:
            objection = Objection(opening.against_the_rest)
        elif number == 1 and card is not TWO_OF_CLUBS and (seat == position.seat) != (TWO_OF_CLUBS in hand):
            objection = Objection(Conflict.OPENS_WITHOUT_THE_TWO)
        elif seat == position.seat:
            objection = _against_own(card, hand - board.played, board)
        else:
            objection = hidden.against(seat, card)
            hidden.note(board, card, number)
        if objection:
            raise ImpossiblePositionError(
                Fault.IMPOSSIBLE_PLAY, objection, number=number, seat=seat, card=card
            )
        board = board.after(card)

    if board.trick.to_play != position.seat:
        raise ImpossiblePositionError(Fault.NOT_ON_TURN, to_play=board.trick.to_play, seat=position.seat)
    hidden.require_an_arrangement()
    return board


def _against_own(card: Card, hand: Cards, board: Board) -> Objection | None:
    if card not in hand:
        return Objection(Conflict.NOT_HELD)
    legal, refusal = board.options(hand)
    return None if card in legal else Objection(refusal, board.trick.led)
