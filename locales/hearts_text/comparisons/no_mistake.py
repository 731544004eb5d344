"""What is said of a move that differs from the bot's and is no mistake."""

from hearts_locales import Message

SENTENCES = {
    "SAME_VALUE": Message(
        "Your {played} is just as good as the {better}: nobody else holds a card between them."
    ),
    "NOTHING_AT_STAKE": Message(
        "No points are left to take, so your {played} is just as good as the {better}."
    ),
    "ABOUT_AS_GOOD": Message("Your {played} looks about as good as the {better}."),
    "AT_LEAST_AS_GOOD": Message("Your {played} looks at least as good as the {better}."),
    "TOO_CLOSE_TO_TELL": Message(
        "Your {played} may be about as good as the {better}: the difference is too uncertain to call a "
        "mistake."
    ),
    "WORTH_THE_POINTS": Message(
        "Your {played} costs more points than the {better}, but looks about as good for winning the game."
    ),
    "PASS_ABOUT_AS_GOOD": Message("Passing the {played} looks about as good as passing the {better}."),
    "PASS_AT_LEAST_AS_GOOD": Message("Passing the {played} looks at least as good as passing the {better}."),
    "PASS_TOO_CLOSE_TO_TELL": Message(
        "Passing the {played} may be about as good as passing the {better}: the difference is too uncertain."
    ),
    "PASS_WORTH_THE_POINTS": Message(
        "Passing the {played} costs more points than passing the {better}, but looks about as good for "
        "winning the game."
    ),
    "AVOIDS_LOSING_MOON": Message(
        "Your {played} is right to avoid taking every point, which would end the game with {name} as the "
        "winner."
    ),
    "PASS_AVOIDS_LOSING_MOON": Message(
        "Passing the {played} is sound, since taking every point would end the game with {name} as the "
        "winner."
    ),
}
