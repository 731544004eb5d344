"""The reasons for a discard."""

from hearts_locales import Message

SENTENCES = {
    "DISCARD_QUEEN": Message(
        "You have no {suit}, so you can give the queen of spades and her 13 points to someone else."
    ),
    "DISCARD_HIGH_SPADE": Message("Get rid of your {card} now, before it wins you the 13-point queen."),
    "DISCARD_HIGH_HEART": Message("Get rid of your {card} now, before it wins you a trick full of hearts."),
    "DISCARD_WINNER": Message(
        "Your {card} can't win this trick but could win a later one, so get rid of it now."
    ),
    "DISCARD_UNGUARDED": Message(
        "You have no low {suit.one} to lose a trick with, so get rid of {suit} while you can."
    ),
    "DISCARD_RISKIEST": Message(
        "Of the cards you may play, your {card} is the likeliest to win a later trick, so get rid of it."
    ),
    "DISCARD_HIGH": Message(
        "Your {card} is high for what is left in its suit, so get rid of it while it can't win."
    ),
    "DISCARD_POINT": Message("You can't win this trick, so a heart in it is a point for someone else."),
    "DISCARD_DEAD_SUIT": Message(
        "Nobody else has {suit}, so get rid of one and keep your {card} to lose a trick with."
    ),
}
