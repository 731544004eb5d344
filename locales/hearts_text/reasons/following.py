"""The reasons for a card that follows suit."""

from hearts_locales import Message

SENTENCES = {
    "DROP_QUEEN": Message("The {card} is winning, so drop the queen under it."),
    "DUCK_QUEEN": Message("The queen of spades is in this trick, so stay low and let someone else have her."),
    "HOLD_QUEEN": Message("Your queen could win this trick and cost you 13 points, so hold her back."),
    "UNDER_QUEEN": Message("The queen could still fall on your {card}, so stay below her."),
    "UNDER_PASSED_QUEEN": Message("You passed the queen to {name}, who plays after you, so stay below her."),
    "SHED_HIGH_SPADE": Message(
        "The queen can't fall on this trick, so be rid of your {card} before it catches her."
    ),
    "SAFE_SPADE": Message("Your {card} ranks below the queen, so spend it now and keep a lower spade."),
    "OWN_QUEEN_HIGH": Message("You hold the queen yourself, so your {card} can't catch her."),
    "DUCK_POINTS": Message("There are points in this trick, so stay under and let someone else take them."),
    "DUCK_VOID_QUEEN": Message("{name} has no {suit} and could throw the queen on this trick, so duck."),
    "DUCK_VOID": Message("{name} has no {suit} and could throw a heart on this trick, so duck."),
    "DUCK_QUEEN_RISK": Message("Few {suit} are left and someone could throw the queen, so duck."),
    "DUCK_DISCARDS": Message("Someone after you may be out of {suit} and throw points, so duck."),
    "DUCK_HIGH": Message("Play as high as you can under the {card}, and keep a lower card for later."),
    "AVOID_LEAD": Message(
        "Winning would make you lead the next trick, so duck and leave that to someone else."
    ),
    "FIRST_TRICK_HIGH": Message(
        "Points are barred from the first trick, so play high and save a lower {suit.one}."
    ),
    "LAST_SEAT_HIGH": Message(
        "You play last and the trick has no points, so play high and save a lower {suit.one}."
    ),
    "FORCED_WIN": Message("You win this trick whatever you play, so play high and save a lower {suit.one}."),
    "CANNOT_DUCK_HIGH": Message(
        "You can't duck, so spend a high {suit.one} now and keep a lower one for later."
    ),
    "CANNOT_DUCK_LOW": Message("You can't duck, so play low and hope that a higher {suit.one} follows."),
    "TAKE_A_FEW": Message("This trick is cheap, and your {card} could win you a worse one later."),
    "WIN_THEN_EXIT": Message("This trick is free, and your {card} can give the lead away again."),
}
