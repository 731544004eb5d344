"""The reasons for a lead."""

from hearts_locales import Message

SENTENCES = {
    "SMOKE_QUEEN": Message("This spade can't catch the queen, and each spade lead helps smoke her out."),
    "SMOKE_PASSED_QUEEN": Message(
        "You passed the queen to {name}, so lead spades below her to smoke her out."
    ),
    "LEAD_QUEEN": Message("Every spade still out beats the queen, so lead her and someone must take her."),
    "LEAD_QUEEN_AT_HIGH_SPADE": Message(
        "Low spades are running out, so whoever has the {card} may have to take your queen."
    ),
    "SURE_LOSER": Message("Every {suit.one} still out is higher, so someone else must win this trick."),
    "LEAD_LOSING_HEART": Message("Every heart still out is higher, so these points must go to someone else."),
    "LEAD_TO_VOID": Message(
        "This {suit.one} can't win, so any points that {name} throws on it go to someone else."
    ),
    "LEAD_LOW_HEART": Message("Most hearts still out are higher, so these points should go to someone else."),
    "LEAD_LOW": Message("With {number} higher {suit} still out, someone else should win this trick."),
    "BEST_EXIT": Message("Of all you may lead, the {card} has the best chance of losing the trick."),
    "AVOID_VOID_QUEEN": Message("{name} has no {suit} left, so a {suit.one} lead could bring you the queen."),
    "AVOID_VOID_HEARTS": Message("{name} has no {suit} left, so a {suit.one} lead could bring you a heart."),
    "AVOID_DEAD_SUIT": Message(
        "Nobody else has {suit}, so a {suit.one} lead would win whatever they throw on it."
    ),
    "AVOID_HIGH_SPADE": Message("Leading your {card} would invite the queen, so try another suit."),
    "LEAD_SAVE_LOW": Message(
        "This {suit.one} has a good chance of losing, and it saves your {card} for later."
    ),
    "KEEP_EXIT": Message("Take this trick now, and keep your {card} for getting off lead afterwards."),
}
