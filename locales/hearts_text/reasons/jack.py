"""The reasons about the jack of diamonds, where it takes points off."""

from hearts_locales import Message

SENTENCES = {
    "JACK_WINS": Message(
        "Nobody can beat your jack of diamonds, so win it now and take 10 points off your score."
    ),
    "JACK_MAY_WIN": Message(
        "Your jack of diamonds takes 10 points off your score if it wins, so hope that nobody plays higher."
    ),
    "TAKE_JACK": Message(
        "The jack of diamonds is in this trick, so play high to win it and take 10 points off your score."
    ),
    "CATCH_JACK": Message(
        "Your {card} beats the jack of diamonds, so you could win its 10-point bonus from a later player."
    ),
    "CLEAR_WAY_FOR_JACK": Message(
        "Playing your other diamonds may bring out the ones that beat your jack, so that it can win its"
        " bonus."
    ),
    "KEEP_JACK": Message(
        "Keep your jack of diamonds: if it wins a later trick, it takes 10 points off your score."
    ),
    "KEEP_FOR_JACK": Message(
        "Keep your {card}: it could win the jack of diamonds, which takes 10 points off your score."
    ),
    "ONLY_JACK_LEFT": Message(
        "Only the jack of diamonds is left to play for, so winning a trick can no longer cost you points."
    ),
    "PASS_JACK": Message(
        "Jack of diamonds: its 10-point bonus goes to whoever wins its trick, and three diamonds beat it."
    ),
}
