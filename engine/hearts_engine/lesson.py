"""The steps of the lesson. Each comes once, on the first turn at which its rule matters to the learner."""

from collections.abc import Iterator

from hearts_engine.advice import Reason
from hearts_engine.play.board import Board
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, Cards, Suit
from hearts_engine.play.seat_view import PassView, PlayView, SeatView
from hearts_engine.play.seats import Seat

_CATCHING_UP = 3
"""With this many cards left, a rule that has not come up is explained all the same."""


def steps(view: SeatView) -> list[Reason]:
    """For a seat on turn. They follow from its view alone, so nothing is stored."""
    if isinstance(view, PassView):
        return [Reason("GOAL"), Reason("PASS")]
    told = {step.code for earlier in _earlier_turns(view) for step in _due(earlier)}
    return [step for step in _due(view) if step.code not in told]


def _earlier_turns(view: PlayView) -> Iterator[PlayView]:
    plays = list(view.board.plays())
    hand = view.hand | Cards.of(card for seat, card in plays if seat == view.seat)
    board = Board.opened_by(plays[0][0] if plays else view.seat, view.rules)
    for seat, card in plays:
        if seat == view.seat:
            yield view._replace(board=board, hand=hand)
            hand = hand.without(card)
        board = board.after(card)


def _due(view: PlayView) -> Iterator[Reason]:
    """What has happened comes first, and then what bears on this turn."""
    board, hand, led = view.board, view.hand, view.board.trick.led
    is_late = len(hand) <= _CATCHING_UP
    yield Reason("TRICK")
    yield Reason("TWO_OF_CLUBS")
    if board.tricks:
        first = board.tricks[0]
        yield _about(view, first.winner, "FIRST_TRICK_WON", "FIRST_TRICK_WON_BY_YOU")._replace(
            card=first.best
        )
    for seat, won in enumerate(board.won):
        if QUEEN_OF_SPADES in won:
            yield _about(view, seat, "QUEEN_TAKEN", "QUEEN_TAKEN_BY_YOU")
    if board.hearts_broken:
        yield Reason("HEARTS_BROKEN")
    elif led is None and board.tricks and hand & HEARTS - view.legal:
        yield Reason("HEARTS_WAIT")
    if is_late or (led is not None and hand & led.cards):
        yield Reason("FOLLOW_SUIT")
    if is_late or (led is not None and not hand & led.cards):
        yield Reason("DISCARD")
    queen_may_come = led is Suit.SPADES and QUEEN_OF_SPADES not in board.in_tricks
    if queen_may_come or QUEEN_OF_SPADES in view.legal or QUEEN_OF_SPADES in board.trick.cards:
        yield Reason("QUEEN")
    if len(hand) == 1:
        yield Reason("WINNING", number=view.rules.target_score)
        yield Reason("MOON")


def _about(view: PlayView, seat: Seat, another: str, the_learner: str) -> Reason:
    return Reason(the_learner) if seat == view.seat else Reason(another, seat=seat)
