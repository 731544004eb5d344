"""The reasons for a shooter's choice of how the moon is scored."""

from hearts_locales import Message

SENTENCES = {
    "CHOOSE_EITHER": Message(
        "Both choices leave the same gaps between the totals, and neither changes when the game ends."
    ),
    "CHOOSE_TO_WIN": Message("Add 26 to the others: that ends the game with you as the winner."),
    "CHOOSE_SHORTER_GAME": Message(
        "Add 26 to the others: no total is then lower than yours, and the end of the game comes nearer."
    ),
    "CHOOSE_NOT_TO_LOSE": Message(
        "Take 26 off your own total: adding 26 to the others would end the game with {name} as the winner."
    ),
    "CHOOSE_LONGER_GAME": Message(
        "Take 26 off your own total: you are still behind, and a longer game gives you time to overtake."
    ),
}
