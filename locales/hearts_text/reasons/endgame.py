"""The reasons for ending the game, or keeping it going."""

from hearts_locales import Message

SENTENCES = {
    "END_GAME": Message(
        "This trick gets {name} to {number}, which ends the game, and your total is the lowest, so "
        "you can win."
    ),
    "KEEP_GAME_GOING": Message(
        "The game ends if {name} reaches {number}, and you are not winning yet, so keep it going."
    ),
    "HIT_RIVAL": Message("The game may end with this deal, so give the points to {name}, your main rival."),
}
