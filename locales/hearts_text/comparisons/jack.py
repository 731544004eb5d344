"""How a card misses the jack of diamonds, and what the better card changes."""

from hearts_locales import Message

SENTENCES = {
    "GIVES_JACK": Message(
        "Your jack of diamonds can't win this trick, so its 10-point bonus goes to someone else."
    ),
    "RISKS_JACK": Message(
        "Your jack of diamonds could lose to a higher diamond, which would take its 10-point bonus."
    ),
    "SAVES_JACK": Message("The {better} would keep the jack for a better chance to win a trick."),
    "DELAYS_JACK": Message(
        "Your {played} leaves the jack of diamonds in your hand, where it may never win a trick."
    ),
    "JACK_WINS_NOW": Message(
        "The jack of diamonds would win this one for certain, and take 10 points off your score."
    ),
    "JACK_MAY_WIN_NOW": Message(
        "The jack of diamonds could win this one, and take 10 points off your score."
    ),
    "MISSES_JACK": Message(
        "Your {played} can't win this trick, which has the jack of diamonds and its 10-point bonus."
    ),
    "MAY_MISS_JACK": Message(
        "Your {played} is likelier to lose this trick, which has the jack of diamonds and its 10-point bonus."
    ),
    "TAKES_JACK": Message("The {better} would win it."),
    "MAY_TAKE_JACK": Message("The {better} would be likelier to win it."),
    "CANNOT_CATCH_JACK": Message(
        "Your {played} is too low to win the jack of diamonds, which a later player may add to this trick."
    ),
    "MAY_CATCH_JACK": Message("The {better} beats the jack, and could win its 10-point bonus."),
    "SPENDS_CATCHER": Message("Your {played} uses up one of the few cards that beat the jack of diamonds."),
    "SAVES_CATCHER": Message("The {better} would keep the {card}, to win the jack's 10-point bonus later."),
    "SPENDS_DIAMOND": Message(
        "Your {played} uses up a diamond, so you may have to play your {card} before it can win the 10-point "
        "bonus."
    ),
    "LEAVES_CATCHERS": Message(
        "Your {played} lets the others keep the diamonds that beat your jack of diamonds."
    ),
    "DRAWS_CATCHERS": Message(
        "The {better} could bring one of them out, so that your jack can win its 10-point bonus."
    ),
    "JACK_NEEDS_LEAD": Message(
        "Your {played} is less likely to win this trick, and starting the next helps you to win the jack of "
        "diamonds."
    ),
    "WINS_LEAD": Message("The {better} would be likelier to let you choose the next suit."),
    "JACK_NEEDS_WINNER": Message(
        "Your {played} uses up a higher card, and you need to win later tricks to get the jack of diamonds."
    ),
    "SAVES_WINNER": Message("The {better} would keep the {card} for that."),
    "WORSE_ODDS_JACK": Message(
        "Against the hands that the others may hold, choosing the {played} more often lets someone else win"
        " the jack of diamonds."
    ),
    "BETTER_ODDS_JACK": Message("Choosing the {better} would more often bring you its 10-point bonus."),
}
