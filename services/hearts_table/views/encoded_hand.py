"""A seat's hand, encoded from ready-made parts. A test holds it to the plain version, `game.hand`."""

from collections.abc import Callable
from functools import cache

from hearts.v1.game_pb2 import Hand, Restriction
from hearts_engine.game.state import Game
from hearts_engine.play.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Cards, Suit
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import Seat
from hearts_locales import Language
from hearts_table.views.encoding import Field
from hearts_text.refusals import explain
from hearts_wire.enums import REFUSALS

_RESTRICTIONS = Field(Hand.RESTRICTIONS_FIELD_NUMBER)


def encoded_hand(game: Game, seat: Seat, language: Language) -> bytes:
    if game.deal is None:
        return b""
    held, (legal, refusal) = game.deal.hands[seat].mask, game.options(seat)
    hand = _held(held) + _legal(legal.mask) if legal else _held(held)
    if forbidden := held & ~legal.mask:
        led = game.deal.board.trick.led if game.deal.board else None
        hand += _RESTRICTIONS.holding(_forbidden(forbidden) + _reason(refusal, language, led))
    return hand


def _encoder(message: Callable[[list[str]], Hand | Restriction]) -> Callable[[int], bytes]:
    """From a mask to a list of cards. There are few enough holdings of one suit to remember them all."""
    clubs, diamonds, spades, hearts = CLUBS.mask, DIAMONDS.mask, SPADES.mask, HEARTS.mask

    @cache
    def suit(mask: int) -> bytes:
        return message(Cards(mask).codes).SerializeToString()

    return lambda mask: suit(mask & clubs) + suit(mask & diamonds) + suit(mask & spades) + suit(mask & hearts)


_held = _encoder(lambda codes: Hand(cards=codes))
_legal = _encoder(lambda codes: Hand(legal_cards=codes))
_forbidden = _encoder(lambda codes: Restriction(cards=codes))


@cache
def _reason(refusal: Refusal, language: Language, led: Suit | None) -> bytes:
    why = Restriction(reason=REFUSALS.numbers[refusal], message=explain(refusal, language, led))
    return why.SerializeToString()
