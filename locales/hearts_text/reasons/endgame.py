"""The reasons for ending the game, or keeping it going."""

from hearts_locales import Message

SENTENCES = {
    "END_GAME": Message(
        "This trick gets {name} to {number} while your total is the lowest, so it can win you the game."
    ),
    "KEEP_GAME_GOING": Message(
        "{name} is close to {number} and you are not winning yet, so keep the game going."
    ),
    "HIT_RIVAL": Message("The game may end with this deal, so give the points to {name}, your main rival."),
}
