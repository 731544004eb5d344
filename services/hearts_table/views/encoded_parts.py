"""The parts of nearly every update, put together from pieces that the library encoded once.

Building a message costs more than the rest of a move. Tests hold each part to the plain version in `game`.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import getitem

from google.protobuf.message import Message

from hearts.v1.game_pb2 import Hand, Mover, Restriction, Trick, Turn
from hearts.v1.update_pb2 import CardPlayed, Update
from hearts_engine import events
from hearts_engine.game.clock import deadline
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.cards import DECK, Cards, Suit
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import Seat
from hearts_locales import Language
from hearts_table.games.history import Moment
from hearts_table.views.encoding import NUMBERS_KEPT, Field, encoded_time
from hearts_table.views.game import moon_options, mover
from hearts_text.refusals import explain
from hearts_wire.enums import PHASES, REFUSALS

_EVENT_TIME, _TURN = Field(Update.EVENT_TIME_FIELD_NUMBER), Field(Update.TURN_FIELD_NUMBER)
_DEADLINE, _RESTRICTIONS = Field(Turn.DEADLINE_TIME_FIELD_NUMBER), Field(Hand.RESTRICTIONS_FIELD_NUMBER)
_CARD_PLAYED, _TRICK = Field(Update.CARD_PLAYED_FIELD_NUMBER), Field(CardPlayed.TRICK_FIELD_NUMBER)
_IN_A_TRICK = [Trick(cards=[card.code]).SerializeToString() for card in DECK]


def encoded_state(moment: Moment, turn: bytes) -> bytes:
    """An Update without its event or hand."""
    start, time = _number_and_phase(moment.update, moment.game.phase), encoded_time(moment.at)
    return start + _EVENT_TIME.head(len(time)) + time + _TURN.head(len(turn)) + turn


def encoded_turn(game: Game) -> bytes:
    turn = _turn(game.turn, game.waiting_for)
    if ends := deadline(game):
        turn += _DEADLINE.holding(encoded_time(ends))
    if game.phase is Phase.CHOOSING:
        turn += Turn(moon_options=moon_options(game)).SerializeToString()
    return turn


def encoded_card(game: Game, event: events.CardPlayed) -> bytes:
    """An Update with only this event."""
    assert game.deal is not None
    assert game.deal.board is not None
    rules, current, tricks, _, hearts_broken = game.deal.board
    (leader, cards), winner = (current, None) if current.cards else (tricks[-1], current.leader)
    trick = _trick(leader, winner, rules.scoring.value(cards))
    for card in cards:
        trick += _IN_A_TRICK[card.index]
    played = _card(event.seat, event.card.code, mover(event.author), hearts_broken)
    return _CARD_PLAYED.holding(played + _TRICK.holding(trick))


def encoded_hand(game: Game, seat: Seat, language: Language) -> bytes:
    if (deal := game.deal) is None:
        return b""
    held, (legal, refusal) = deal.hands[seat].mask, game.options(seat)
    hand = forbidden = _cards(held)
    if legal.mask:
        hand += _legal_cards(legal.mask)
        forbidden = _cards(held ^ legal.mask)
    if forbidden:
        led = deal.board.trick.led if deal.board else None
        hand += _RESTRICTIONS.holding(forbidden + _reason(refusal, language, led))
    return hand


def _encoder(message: Callable[[list[str]], Message]) -> Callable[[int], bytes]:
    """From a mask to a list of cards, by a table for each of its seven bytes."""
    tables = [
        [message(Cards(byte << shift & DECK.mask).codes).SerializeToString() for byte in range(256)]
        for shift in range(0, 56, 8)
    ]
    return lambda mask: b"".join(map(getitem, tables, mask.to_bytes(7, "little")))


_cards = _encoder(lambda codes: Hand(cards=codes))  # a Restriction's have the same number
_legal_cards = _encoder(lambda codes: Hand(legal_cards=codes))


@lru_cache(NUMBERS_KEPT)
def _number_and_phase(number: int, phase: Phase) -> bytes:
    return Update(number=number, phase=PHASES.numbers[phase]).SerializeToString()


@lru_cache(NUMBERS_KEPT)
def _turn(number: int, seats: tuple[Seat, ...]) -> bytes:
    return Turn(number=number, seats=seats).SerializeToString()


@cache
def _card(seat: Seat, card: str, mover: Mover.ValueType, hearts_broken: bool) -> bytes:
    return CardPlayed(seat=seat, card=card, mover=mover, hearts_broken=hearts_broken).SerializeToString()


@cache
def _trick(leader: Seat, winner: Seat | None, points: int) -> bytes:
    return Trick(leader=leader, winner=winner, points=points).SerializeToString()


@cache
def _reason(refusal: Refusal, language: Language, led: Suit | None) -> bytes:
    why = Restriction(reason=REFUSALS.numbers[refusal], message=explain(refusal, language, led))
    return why.SerializeToString()
