"""Why a position is impossible, as a sentence."""

from hearts_engine.play.refusal import Refusal
from hearts_engine.position.errors import Conflict, Fault, ImpossiblePositionError, Objection
from hearts_locales import Message, Text
from hearts_text.refusals import Explanation

_FAULTS = {
    Fault.NO_SUCH_SEAT: Message("{field} is {seat}, but seats are 0 to 3."),
    Fault.NO_DIRECTION: Message("direction must be left, right, across or none."),
    Fault.TABLE_WITHOUT_PASSING: Message("The rules allow no passing, so direction must be none."),
    Fault.BAD_TOTALS: Message("totals must be empty, or four numbers from {lowest} to {highest}."),
    Fault.BAD_DEALS_PLAYED: Message("deals_played must be from 0 to {highest}."),
    Fault.GAME_OVER: Message("With these totals the game is already over."),
    Fault.WRONG_CARD_COUNT: Message("{field} must hold {wanted} cards, not {count}."),
    Fault.CARD_REPEATED: Message("{field} holds {card} twice."),
    Fault.GIVEN_NOT_DEALT: Message("The seat gives {card}, which it was not dealt."),
    Fault.RECEIVED_AND_DEALT: Message("The seat receives {card}, which it was dealt itself."),
    Fault.PLAYS_BEFORE_PASS: Message("Cards are played, but the seat has not passed."),
    Fault.NO_FIRST_LEADER: Message("first_leader is needed once a card has been played."),
    Fault.DEAL_OVER: Message("A deal is over after 52 plays, and this has {count}."),
    Fault.NOT_ON_TURN: Message("Seat {to_play} is to play, not seat {seat}."),
    Fault.NOT_THE_OPENER: Message(
        "The holder of the two of clubs leads the first trick, and the seat does not hold it."
    ),
    Fault.NO_ARRANGEMENT: Message(
        "The hidden cards cannot be arranged: given the pass and the voids shown, only seats {seats} can "
        "hold {cards}, and they have {room} cards left."
    ),
    Fault.NO_HOLDER: Message(
        "The hidden cards cannot be arranged: given the pass and the voids shown, nobody can hold {cards}."
    ),
    Fault.IMPOSSIBLE_PLAY: Message("Play {number}: seat {seat} plays {card}. {objection}"),
}

_CONFLICTS = {
    Conflict.PLAYED_TWICE: Message("That card has been played already."),
    Conflict.NOT_HELD: Message("It does not hold that card."),
    Conflict.HELD_BY_ANOTHER: Message("That card is with seat {holder}."),
    Conflict.SHOWN_VOID: Message("It did not follow that suit at play {earlier}, so it has none."),
    Conflict.HAS_ONLY_POINTS: Message(
        "It threw points on the first trick at play {earlier}, so it has nothing but points."
    ),
    Conflict.HAS_ONLY_HEARTS: Message(
        "It led hearts before they were broken at play {earlier}, so it does not hold that card."
    ),
    Conflict.OPENS_WITHOUT_THE_TWO: Message("Only the holder of the two of clubs may lead the first trick."),
}


def position_error_text(error: ImpossiblePositionError) -> Text:
    objection = None if error.objection is None else _objection_text(error.objection)
    return _FAULTS[error.fault].filled(objection=objection, **error.facts)


def _objection_text(objection: Objection) -> Text:
    if isinstance(objection.reason, Refusal):
        return Explanation(objection.reason, objection.led)
    return _CONFLICTS[objection.reason].filled(holder=objection.holder, earlier=objection.earlier)
