"""The reasons for a pass."""

from hearts_locales import Message

SENTENCES = {
    "PASS_FOR_MOON": Message("This hand could shoot the moon, so pass what it needs least."),
    "PASS_QUEEN": Message("You have too few low spades to hide the queen behind, so pass her on."),
    "PASS_THIRTEEN_POINTS": Message(
        "Even guarded, the queen of spades can cost you 13 points, so pass her on."
    ),
    "PASS_HIGH_SPADE": Message(
        "Without enough low spades to hide behind, your {card} could catch the queen."
    ),
    "PASS_QUEEN_CATCHER": Message("Your {card} outranks the queen and could catch her, so let it go."),
    "PASS_VOID": Message("Pass all your {suit}, and a {suit.one} lead may let you throw a bad card."),
    "PASS_VOID_FOR_QUEEN": Message(
        "Your queen is well guarded, so pass all your {suit} and throw her on a {suit.one} lead."
    ),
    "PASS_SHORTEN": Message("This leaves you just one {suit.one}, so you should soon be free to discard."),
    "PASS_HIGH_HEART": Message("A high heart like your {card} tends to win a trick full of points."),
    "PASS_KEEP_STOPPER": Message("Thin out your hearts, but keep the {card} to stop a moon."),
    "PASS_UNGUARDED": Message(
        "You have no really low {suit.one} to duck with, so pass from the top of that suit."
    ),
    "PASS_KEEP_LOW": Message("High {suit} win tricks you don't want, so pass from the top and keep the low."),
}
