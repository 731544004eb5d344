"""The reasons for a card that follows suit."""

from hearts_locales import Message

SENTENCES = {
    "DROP_QUEEN": Message(
        "The {card} beats your queen, so play her now and someone else takes her 13 points."
    ),
    "DUCK_QUEEN": Message(
        "The queen of spades is in this trick, so play low and let someone else take her 13 points."
    ),
    "HOLD_QUEEN": Message(
        "Your queen of spades could win this trick and cost you 13 points, so keep her for now."
    ),
    "UNDER_QUEEN": Message("Your {card} could win the 13-point queen from a later player, so play lower."),
    "UNDER_PASSED_QUEEN": Message(
        "You gave the queen of spades to {name}, who plays after you, so play a spade too low to win her."
    ),
    "SHED_HIGH_SPADE": Message(
        "Nobody can add the queen of spades to this trick, so use your {card} before it wins her later."
    ),
    "SAFE_SPADE": Message(
        "Your {card} is too low to win the 13-point queen, so use it now and keep a lower spade."
    ),
    "OWN_QUEEN_HIGH": Message(
        "You hold the queen of spades yourself, so your {card} can't win her 13 points."
    ),
    "DUCK_POINTS": Message("There are points in this trick, so play low and let someone else take them."),
    "DUCK_VOID_QUEEN": Message(
        "{name} has no {suit} and could add the 13-point queen of spades, so play low and lose this trick."
    ),
    "DUCK_VOID": Message("{name} has no {suit} and could add a heart, so play low and lose this trick."),
    "DUCK_QUEEN_RISK": Message(
        "Few {suit} are left, and a player with none could add the queen of spades, so play low."
    ),
    "DUCK_DISCARDS": Message(
        "A later player may have no {suit} and add points instead, so play low and lose this trick."
    ),
    "DUCK_HIGH": Message(
        "Play your highest card that still loses to the {card}, and keep a lower one for later."
    ),
    "AVOID_LEAD": Message(
        "The winner of this trick must start the next, so play low and leave that risk to someone else."
    ),
    "FIRST_TRICK_HIGH": Message(
        "Points are not allowed in the first trick, so play high and save a lower {suit.one}."
    ),
    "LAST_SEAT_HIGH": Message(
        "You play last and the trick has no points, so play high and save a lower {suit.one}."
    ),
    "FORCED_WIN": Message("You win this trick whatever you play, so play high and save a lower {suit.one}."),
    "CANNOT_DUCK_HIGH": Message(
        "All your {suit} beat the cards played so far, so use a high one now and keep a lower one."
    ),
    "CANNOT_DUCK_LOW": Message(
        "All your {suit} beat the cards played so far, so play low and hope that someone plays higher."
    ),
    "TAKE_A_FEW": Message(
        "This trick has only a few points, and your {card} could win you a worse one later."
    ),
    "WIN_THEN_EXIT": Message(
        "This trick has no points, so win it, and you can lose the next with your {card}."
    ),
}
