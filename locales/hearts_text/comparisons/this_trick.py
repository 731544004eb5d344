"""What a card risks in the trick now in play, and what the better card changes."""

from hearts_locales import Message

SENTENCES = {
    "OWN_QUEEN_WINS": Message("Your queen of spades wins this trick, so you take her 13 points yourself."),
    "OWN_QUEEN_MAY_WIN": Message(
        "Unless someone beats her, your queen of spades wins this trick and you take her 13 points yourself."
    ),
    "WINS_QUEEN": Message(
        "Your {played} wins this trick, and with it the queen of spades and her 13 points."
    ),
    "MAY_WIN_QUEEN": Message(
        "The queen of spades is in this trick, and your {played} is high enough to win her."
    ),
    "ABOVE_QUEEN": Message(
        "Your {played} beats the queen, so a later player who has her can give you her 13 points."
    ),
    "ABOVE_PASSED_QUEEN": Message(
        "Your {played} beats the queen, and you passed her to {name}, who can now give you her 13 points."
    ),
    "NOBODY_FOLLOWS": Message(
        "Nobody else has {suit} left, so your {played} must win this trick and any points that are added to "
        "it."
    ),
    "SEAT_MAY_ADD_QUEEN": Message(
        "Your {played} is high enough to win this trick, and {name}, who has no {suit}, could add the queen "
        "of spades."
    ),
    "SEAT_MAY_ADD_HEART": Message(
        "Your {played} is high enough to win this trick, and {name}, who has no {suit}, could add a heart."
    ),
    "SURE_TO_RISK_QUEEN": Message(
        "Your {played} is sure to win this trick, and a player with no {suit} could add the queen of spades."
    ),
    "SURE_TO_RISK_HEARTS": Message(
        "Your {played} is sure to win this trick, and a player with no {suit} could add a heart."
    ),
    "ANYONE_MAY_ADD_QUEEN": Message(
        "Your {played} is high enough to win this trick, and a player with no {suit} could add the queen of "
        "spades."
    ),
    "ANYONE_MAY_ADD_HEART": Message(
        "Your {played} is high enough to win this trick, and a player with no {suit} could add a heart."
    ),
    "OFTEN_RISKS_QUEEN": Message(
        "Your {played} wins this trick {number}% of the time, and a later player could add the queen of "
        "spades."
    ),
    "OFTEN_RISKS_HEARTS": Message(
        "Your {played} wins this trick {number}% of the time, and a later player could add a heart."
    ),
    "FEWER_FOLLOW": Message(
        "Fewer {suit} are left, so a player is likelier to have none and add points to your {played}."
    ),
    "WINS_HEARTS": Message("Your {played} wins a trick that has hearts in it."),
    "MAY_WIN_HEARTS": Message("This trick has hearts in it, and your {played} is high enough to win them."),
    "STARTS_HEARTS": Message("Your {played} starts a trick of hearts, and is high enough to win them."),
    "OFTEN_WINS_HEARTS": Message("Your {played} wins this trick and its hearts {number}% of the time."),
    "STAYS_BELOW": Message("The {better} would lose to the {card}, so someone else would take the trick."),
    "ALL_BEAT_IT": Message(
        "The {better} would lose the trick, since every {suit.one} that the others hold is higher."
    ),
    "MUST_BE_BEATEN": Message("The {better} would lose the trick, since a later player has to beat it."),
    "WINS_LESS": Message("The {better} would win the trick less often: {number}% of the time."),
    "HARDLY_WINS": Message("The {better} would hardly ever win the trick."),
    "GIVES_QUEEN": Message(
        "The queen of spades can't win this trick, so her 13 points would go to someone else."
    ),
    "HOLDS_QUEEN_BACK": Message(
        "The {better} would keep her out of this trick, and leave you a chance to give her away later."
    ),
    "BELOW_QUEEN": Message("The {better} would be too low to win her."),
    "NOT_A_SPADE": Message("On the {better}, only a player with no {suit} could add her."),
    "DRAWS_QUEEN": Message(
        "The {better} is too low to win the queen, and would help to force whoever has her to play her."
    ),
    "STARTS_NO_POINTS": Message("The {better} would start a trick with no points in it."),
    "MORE_FOLLOW": Message(
        "With the {better} that is less likely, since the others still hold {number} {suit}."
    ),
    "ALL_MAY_FOLLOW": Message("The {better} would start a suit that everyone may still have."),
    "PROBABLY_CLEAN": Message("The {better} would probably take no points in this trick."),
}
