"""What is wrong with a game record, as a sentence."""

from hearts_engine.play.refusal import Refusal
from hearts_engine.record.errors import Fault, RecordError
from hearts_locales import Joined, Message, Text
from hearts_text.refusals import Explanation

_SENTENCES = {
    Fault.EMPTY_FILE: Message("The file holds no record."),
    Fault.NO_RECORDS: Message("There is no game record from here to line {last}."),
    # Translators: {complaint} is always in English. {complaint:.0} leaves it out.
    Fault.NOT_JSON: Message("This is not JSON: {complaint} at column {column}."),
    Fault.JSON_TOO_LARGE: Message("This JSON is too deeply nested, or has too long a number."),
    Fault.NOT_AN_OBJECT: Message("A record is a JSON object; a file holds one, or one a line."),
    Fault.UNKNOWN_FORMAT: Message('"format" must be "{format}", or "{later}" for a record with a "start".'),
    Fault.BAD_DEALS: Message('"deals" must be a list of at least one deal.'),
    Fault.BAD_RULES: Message('"rules" must be an object.'),
    Fault.UNKNOWN_RULE: Message("{rule!r} is not a rule; there are {known}."),
    Fault.BAD_NUMBER: Message("{rule} must be a whole number from 1 to {highest}."),
    Fault.BAD_SWITCH: Message("{rule} must be true or false."),
    Fault.BAD_CHOICE: Message("{rule} cannot be {value!r}; it is one of {known}."),
    Fault.BAD_START: Message('"start" must be an object with "totals" and "deals_played", and nothing else.'),
    Fault.BAD_TOTALS: Message('"totals" must be four whole numbers from {lowest} to {highest}.'),
    Fault.BAD_DEALS_PLAYED: Message('"deals_played" must be a whole number from 0 to {highest}.'),
    Fault.STARTS_AFTER_THE_END: Message('At this "start" the game is already over.'),
    Fault.BAD_DEAL: Message("A deal must be an object."),
    Fault.BAD_DIRECTION: Message('"pass" must be "left", "right", "across" or "none".'),
    Fault.NOT_BY_SEAT: Message('"{key}" must be four strings of cards, one for each seat.'),
    Fault.BAD_PLAYS: Message('"plays" must be a string of cards, like "2C 7C KC AC".'),
    Fault.BAD_SHUFFLE: Message(
        '"shuffle" needs "seed", "seed_hash" and four "entropy" strings of at most 32 bytes, all in '
        "hexadecimal."
    ),
    Fault.WRONG_SEED_HASH: Message("The shuffle's seed does not match its published hash."),
    Fault.NOT_A_CARD: Message("{text!r} is not a card; write the rank and the suit, like QS or 10H."),
    Fault.WRONG_HAND_SIZE: Message("Seat {seat} is dealt {size} cards, not 13."),
    Fault.DEALT_TWICE: Message("{card} is dealt more than once."),
    Fault.TOO_MANY_PLAYS: Message("A deal has 52 plays."),
    Fault.DEAL_REFUSED: Message('"pass" is "{direction}". {rule}'),
    Fault.PASS_REFUSED: Message("Seat {seat} passes {cards}. {rule}"),
    Fault.PLAY_BEFORE_PASS: Message("Seat {seat} has no pass. {rule}"),
    Fault.PLAY_REFUSED: Message("Seat {seat} plays {card}. {rule}"),
    Fault.MOON_REFUSED: Message('"moon_choice" is wrong here. {rule}'),
    Fault.NO_MOON_CHOICE: Message('The deal before ends in a moon, so it needs a "moon_choice".'),
}

# It would not help to say which step these refused.
_SELF_EXPLANATORY = (Refusal.GAME_OVER, Refusal.DEAL_UNFINISHED, Refusal.WRONG_SHUFFLE)


def record_error_text(error: RecordError) -> Text:
    """The place and then the fault, as in "line 1, deal 2: ..."."""
    numbers = {
        Message("line {number}", context="in a record"): error.line,
        Message("deal {number}", context="in a record"): error.deal,
        Message("play {number}", context="in a record"): error.play,
    }
    place = [name.filled(number=number) for name, number in numbers.items() if number is not None]
    fault = record_fault_text(error)
    return Joined(": ", [Joined(", ", place), fault]) if place else fault


def record_fault_text(error: RecordError) -> Text:
    """The fault without its place."""
    if error.refusal is None:
        return _SENTENCES[error.fault].filled(**error.facts)
    rule = Explanation(error.refusal)
    if error.refusal in _SELF_EXPLANATORY and error.fault is not Fault.NO_MOON_CHOICE:
        return rule
    return _SENTENCES[error.fault].filled(rule=rule, **error.facts)
