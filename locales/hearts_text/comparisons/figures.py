"""The figure that a comparison ends with: {played} is the played move's, and {better} the better one's."""

from hearts_locales import Message

SENTENCES = {
    "QUEEN_CHANCE": Message("That cuts your risk of the queen's 13 points from {played}% to {better}%."),
    "HEARTS_TAKEN": Message(
        "On average you would then take {better} hearts in the rest of the deal, instead of {played}."
    ),
    "JACK_CHANCE": Message("That raises your chance of winning the jack from {played}% to {better}%."),
    "OWN_MOON_CHANCE": Message(
        "That raises your chance of taking every point (“shooting the moon”) from {played}% to {better}%."
    ),
    "OTHER_MOON_CHANCE": Message(
        "That cuts the chance that another player takes every point (“shoots the moon”) from {played}% to "
        "{better}%."
    ),
    "WINNING_CHANCE": Message("That raises your chance of winning the game from {played}% to {better}%."),
}
