"""The reasons for a discard."""

from hearts_locales import Message

SENTENCES = {
    "DISCARD_QUEEN": Message("You have no {suit}, so this is your chance to unload the queen's 13 points."),
    "DISCARD_HIGH_SPADE": Message("The queen is still out, so throw your {card} before it catches her."),
    "DISCARD_HIGH_HEART": Message("Throw your {card} now, before it wins you a trick full of hearts."),
    "DISCARD_WINNER": Message("Nobody can beat your {card}, so throw it before it wins you a trick."),
    "DISCARD_UNGUARDED": Message("You have no low {suit.one} to duck with, so shed that suit while you can."),
    "DISCARD_RISKIEST": Message("Of all you may throw, your {card} is the likeliest to win a trick later."),
    "DISCARD_HIGH": Message("Your {card} is high for what is left in its suit, so throw it while you can."),
    "DISCARD_POINT": Message("You can't win this trick, so a heart on it is a point for someone else."),
    "DISCARD_DEAD_SUIT": Message(
        "Nobody else has {suit}, so throw one and keep your {card} to lose a trick with."
    ),
}
