"""How a card spoils the seat's own moon or allows another's, and what the better card changes."""

from hearts_locales import Message

SENTENCES = {
    "MOON_LOSES_POINT": Message(
        "Your {played} lets another player take a point, which ends your chance of taking them all."
    ),
    "MOON_RISKS_POINT": Message(
        "Your {played} could lose a trick with points in it, which would end your chance of taking them all."
    ),
    "MOON_HOLDS_POINTS": Message("The {better} would put no point in this trick."),
    "MOON_WINS_LESS": Message(
        "Your {played} is less likely to win this trick, and starting the next one helps you to take every "
        "point."
    ),
    "MOON_LOSES_TRICK": Message(
        "Your {played} loses this trick, when starting the next one would help you to take every point."
    ),
    "MOON_WINS": Message("The {better} would win this trick for certain."),
    "MOON_WINS_MORE": Message("The {better} would have a better chance of winning it."),
    "MOON_SPENDS_WINNER": Message(
        "Your {played} uses up a high card that you need later, to take every point."
    ),
    "MOON_SAVES_WINNER": Message(
        "The {better} would get rid of a weaker card, and keep the {card} to win with."
    ),
    "MOON_KEEPS_LOSER": Message(
        "Your {played} leaves you holding the {card}, which could lose a trick when you need every point."
    ),
    "MOON_SHEDS_LOSER": Message("The {better} would get that weaker card out of the way now."),
    "LEAVES_TRICK_TO_SHOOTER": Message(
        "Your {played} can't win this trick, and may leave it to {name}, who has every point so far."
    ),
    "AVOIDS_A_POINT": Message(
        "Your {played} is less likely to win you a point, and so may let one player take them all."
    ),
    "TAKES_A_POINT": Message(
        "The {better} would win this trick, and once you have a point nobody else can take them all."
    ),
    "MAY_TAKE_A_POINT": Message(
        "The {better} could win this trick, and once you have a point nobody else can take them all."
    ),
    "MAY_BE_GIVEN_A_POINT": Message(
        "The {better} could win a point that a later player adds, and then nobody else can take them all."
    ),
    "ADDS_NO_POINT": Message(
        "Your {played} adds no point to this trick, so {name} still has every point so far."
    ),
    "SPLITS_POINTS": Message("The {better} would put a point in a trick that {name} can't win."),
    "FEEDS_SHOOTER": Message("Your {played} may give more points to {name}, who has every point so far."),
    "WITHHOLDS_POINTS": Message(
        "The {better} would keep those points back, for a trick that someone else wins."
    ),
    "SPENDS_STOPPER": Message(
        "Your {played} uses up a card that could later stop a player from taking every point."
    ),
    "SAVES_STOPPER": Message("The {better} would keep the {card}, to win a trick with a point in it."),
    "BARES_STOPPER": Message(
        "Your {played} leaves you fewer {suit}, so your {card} may be gone before it can stop a player taking"
        " every point."
    ),
    "SAVES_SUIT": Message("The {better} would keep all your {suit}."),
    "WORSE_ODDS_OWN_MOON": Message(
        "Against the hands that the others may hold, choosing the {played} more often spoils your try for "
        "every point."
    ),
    "BETTER_ODDS_OWN_MOON": Message(
        "Choosing the {better} would more often keep every point from the others."
    ),
    "WORSE_ODDS_OTHER_MOON": Message(
        "Against the hands that the others may hold, choosing the {played} more often lets one of them take"
        " every point."
    ),
    "BETTER_ODDS_OTHER_MOON": Message("Choosing the {better} would more often see the points split."),
}
