"""Why a move is a good one, from what its seat knows."""

from hearts_engine.advice import Reason
from hearts_engine.advice.sentences import CATCH_ALL
from hearts_engine.cards import Card
from hearts_engine.view import PlayView, SeatView


def reason_for(view: SeatView, cards: tuple[Card, ...]) -> Reason:
    if isinstance(view, PlayView) and view.legal.codes == [cards[0].code]:
        return Reason("ONLY_CARD")
    return Reason(CATCH_ALL)
