"""The reasons for a pass."""

from hearts_locales import Message

SENTENCES = {
    "PASS_FOR_MOON": Message(
        "{cards}: pass these and try to take all 26 points, for then the others score them instead."
    ),
    "PASS_QUEEN": Message(
        "Queen of spades: she costs 13 points, and you have few low spades to play instead."
    ),
    "PASS_THIRTEEN_POINTS": Message(
        "Queen of spades: she costs 13 points if you win the trick that she is in."
    ),
    "PASS_HIGH_SPADE": Message(
        "{cards}: with few low spades, you could be forced to win the 13-point queen."
    ),
    "PASS_QUEEN_CATCHER": Message("{cards}: a spade above the queen could win you her 13 points."),
    "PASS_VOID": Message(
        "{cards}: with no {suit} left, you can get rid of a risky card when others play {suit}."
    ),
    "PASS_VOID_FOR_QUEEN": Message(
        "{cards}: with no {suit} left, you can get rid of the queen of spades when others play {suit}."
    ),
    "PASS_SHORTEN": Message(
        "{cards}: you keep one {suit.one}, and running out lets you get rid of risky cards."
    ),
    "PASS_HIGH_HEART": Message("{cards}: high hearts tend to win tricks full of points."),
    "PASS_KEEP_STOPPER": Message(
        "{cards}: fewer hearts is safer, and your {card} can stop anyone taking all the points, "
        "which costs you 26."
    ),
    "PASS_UNGUARDED": Message("{cards}: with no very low {suit}, you could be forced to win tricks."),
    "PASS_KEEP_LOW": Message("{cards}: higher cards win unwanted tricks, so keep your low {suit}."),
    "PASS_HIGH": Message("{cards}: high cards win tricks, and tricks can bring points."),
    "PASS_HIGHEST": Message("{cards}: you keep only lower {suit}, which are less likely to win a trick."),
    "PASS_FEWER": Message(
        "{cards}: the sooner your {suit} run out, the sooner you can get rid of risky cards."
    ),
    "PASS_ON_BALANCE": Message(
        "{cards}: no single rule decides, but the cards that you keep look more useful."
    ),
}
