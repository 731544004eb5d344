"""A seat's view on the wire."""

from collections.abc import Iterable

from hearts.v1 import advice_pb2, game_pb2
from hearts_engine.play.board import Board
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.seat_view import PassView, PlayView, SeatView
from hearts_engine.play.seats import PassDirection
from hearts_engine.position import Position, checked_view
from hearts_wire.enums import DIRECTIONS
from hearts_wire.rules import rules_from, rules_message


def cards_from(codes: Iterable[str]) -> Cards:
    return Cards.of(map(Card.parse, codes))


def position_of(view: SeatView) -> advice_pb2.Position:
    position = advice_pb2.Position(
        rules=rules_message(view.rules),
        seat=view.seat,
        direction=DIRECTIONS.numbers[view.direction],
        dealt_cards=(view.hand if isinstance(view, PassView) else view.dealt).codes,
        totals=view.totals,
        deals_played=view.deals_played,
    )
    if isinstance(view, PlayView):
        position.given_cards.extend(view.given.codes)
        position.received_cards.extend(view.received.codes)
        position.first_leader = (*view.board.tricks, view.board.trick)[0].leader
        position.plays.extend([card.code for card in view.board.cards])
    return position


def view_from(position: advice_pb2.Position) -> SeatView:
    """The inverse of `position_of`, for positions that a real deal gave."""
    rules, direction = rules_from(position.rules), DIRECTIONS.members[position.direction]
    dealt, totals = cards_from(position.dealt_cards), tuple(position.totals) or None
    given, received = cards_from(position.given_cards), cards_from(position.received_cards)
    if not given and direction is not PassDirection.NONE:
        return PassView(position.seat, rules, direction, dealt, totals, position.deals_played)
    board = Board.after_plays(position.first_leader, rules, list(map(Card.parse, position.plays)))
    hand = ((dealt - given) | received) - board.played
    return PlayView(position.seat, board, direction, hand, given, received, totals, position.deals_played)


def view_in(game: game_pb2.GameView) -> SeatView:
    """What a client's view tells its seat, while the game waits for that seat."""
    deal = game.deal
    tricks = [*deal.tricks, deal.current_trick]
    plays = [card for trick in tricks for card in trick.cards]
    own_plays = [card for trick in tricks for card in trick.cards[(game.seat - trick.leader) % 4 :][:1]]
    after_pass = {*game.hand.cards, *own_plays}
    return view_from(
        advice_pb2.Position(
            rules=game.rules,
            seat=game.seat,
            direction=deal.direction,
            dealt_cards=after_pass.difference(deal.received_cards).union(deal.given_cards),
            given_cards=deal.given_cards,
            received_cards=deal.received_cards,
            first_leader=tricks[0].leader if plays else game.seat,
            plays=plays,
            totals=game.totals,
            deals_played=game.origin.deals_played + deal.number - 1,
        )
    )


def checked_view_from(position: advice_pb2.Position) -> SeatView:
    """For anyone's position. Raises ImpossiblePositionError, NotACardError, or ValueError for its rules."""
    return checked_view(
        Position(
            rules=rules_from(position.rules),
            seat=position.seat,
            direction=DIRECTIONS.members.get(position.direction),
            dealt=tuple(map(Card.parse, position.dealt_cards)),
            given=tuple(map(Card.parse, position.given_cards)),
            received=tuple(map(Card.parse, position.received_cards)),
            first_leader=position.first_leader if position.HasField("first_leader") else None,
            plays=tuple(map(Card.parse, position.plays)),
            totals=tuple(position.totals),
            deals_played=position.deals_played,
        )
    )
