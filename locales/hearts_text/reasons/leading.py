"""The reasons for a lead."""

from hearts_locales import Message

SENTENCES = {
    "SMOKE_QUEEN": Message(
        "This spade is too low to win the 13-point queen, and it may force whoever has her to play her."
    ),
    "SMOKE_PASSED_QUEEN": Message(
        "You gave the queen of spades to {name}, and playing lower spades may force {name} to play her."
    ),
    "LEAD_QUEEN": Message(
        "The others have only spades above your queen, so one of them must win her 13 points."
    ),
    "LEAD_QUEEN_AT_HIGH_SPADE": Message(
        "Few low spades are left, so whoever has the {card} may have to win your queen's 13 points."
    ),
    "SURE_LOSER": Message(
        "Every {suit.one} that the others hold is higher, so one of them must win this trick."
    ),
    "LEAD_LOSING_HEART": Message(
        "Every heart that the others hold is higher, so these points must go to one of them."
    ),
    "LEAD_TO_VOID": Message(
        "This {suit.one} can't win, so any points that {name} adds to the trick go to someone else."
    ),
    "LEAD_LOW_HEART": Message(
        "Most of the others' hearts are higher, so these points should go to someone else."
    ),
    "LEAD_LOW": Message("The others hold {number} higher {suit}, so one of them should win this trick."),
    "BEST_EXIT": Message(
        "Losing a trick costs nothing, and your {card} has the best chance of losing this one."
    ),
    "AVOID_VOID_QUEEN": Message(
        "Avoid {suit}: {name} has none, and so could play the 13-point queen of spades instead."
    ),
    "AVOID_VOID_HEARTS": Message("Avoid {suit}: {name} has none, and so could give you a heart instead."),
    "AVOID_DEAD_SUIT": Message(
        "Avoid {suit}: nobody else has any, so you would win the trick and any points in it."
    ),
    "AVOID_HIGH_SPADE": Message(
        "Starting with your {card} could win you the 13-point queen, so try another suit."
    ),
    "LEAD_SAVE_LOW": Message(
        "This {suit.one} may well lose the trick, as you want, and it saves your {card} for later."
    ),
    "KEEP_EXIT": Message("Win this trick now, and keep your {card} to try to lose a later one."),
}
