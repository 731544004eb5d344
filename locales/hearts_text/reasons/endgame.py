"""The reasons for ending the game or keeping it going, and for whom to give points to."""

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
    "SPARE_SEAT": Message(
        "The game ends if {name} reaches {number}, and you are behind, so keep your points for another "
        "player."
    ),
    "HIT_LEADER": Message(
        "Give the points to {name}, who has the lowest total and is the player you must overtake."
    ),
    "SAVE_QUEEN_FOR_LEADER": Message(
        "Keep the queen of spades for a chance to give her to {name}, who has the lowest total."
    ),
    "AVOID_LOSING_MOON": Message(
        "If you take all 26 points the game ends with {name} as the winner, so let someone else take one."
    ),
}
