"""What a pass risks, and what the better pass changes."""

from hearts_locales import Message

SENTENCES = {
    "KEPT_EXPOSED_QUEEN": Message(
        "Your pass keeps the queen of spades with few other spades, so you may be forced to win a trick with "
        "her."
    ),
    "KEPT_THE_QUEEN": Message("Your pass keeps the queen of spades, who can cost you 13 points."),
    "KEPT_ABOVE_QUEEN": Message(
        "Your pass keeps the {cards}, and a spade above the queen can win you her 13 points."
    ),
    "PASSED_SAFE_QUEEN": Message(
        "Passing the queen of spades lets another player give her back, while your other spades made her "
        "safer to keep."
    ),
    "PASSED_QUEENS_SPADE": Message(
        "Passing the {cards} leaves you fewer spades to play instead of your queen, who costs 13 points."
    ),
    "PASSED_LOW_SPADE": Message(
        "Passing the {cards} leaves you fewer low spades, and those protect you from the queen."
    ),
    "KEPT_HIGH": Message("Your pass keeps the {cards}, and high cards win tricks with points in them."),
    "KEPT_HIGH_HEART": Message("Your pass keeps the {cards}, and high hearts win tricks full of points."),
    "PASSED_LOW": Message("Your pass gives away the {cards}, and you need low cards to lose tricks with."),
    "PASSED_GUARDED": Message(
        "Your pass is spent on the {cards}, though you have lower cards of the same suit to play first."
    ),
    "KEPT_SUIT": Message(
        "Your pass keeps the {cards}, though with no {suit} left you could get rid of a risky card when "
        "others play them."
    ),
    "KEPT_MORE_OF_SUIT": Message(
        "Your pass keeps the {cards}, so it takes longer to run out of {suit} and get rid of risky cards."
    ),
    "PASSED_WINNERS": Message(
        "Your pass gives away the {cards}, and high cards would help this hand to take every point."
    ),
    "KEPT_LOSERS": Message(
        "Your pass keeps the {cards}, and lower cards spoil a hand that could take every point."
    ),
    "PASSED_STOPPER": Message(
        "Your pass gives away the {cards}, and a high heart can stop another player from taking every point."
    ),
    "PASSED_JACK": Message(
        "Your pass gives away the jack of diamonds, which takes 10 points off if you win a trick with it."
    ),
    "PASSED_CATCHER": Message(
        "Your pass gives away the {cards}, and only a diamond above the jack can beat it for its 10-point "
        "bonus."
    ),
    "PASSED_HIGH_FOR_JACK": Message(
        "Your pass gives away the {cards}, and high cards help you to win the trick with the jack of diamonds"
        " in it."
    ),
    "PASS_EMPTIES": Message(
        "Passing the {cards} instead would leave you no {suit}, so you could get rid of a risky card when "
        "others play them."
    ),
    "PASS_SHEDS_HIGH": Message(
        "The better pass gives away the {cards} instead, since high cards win tricks."
    ),
    "PASS_SHEDS_LOSERS": Message(
        "The better pass gives away the {cards} instead, since lower cards win fewer tricks."
    ),
    "PASS_SAVES_LOW": Message(
        "The better pass keeps the {cards} instead, since low cards save you from winning tricks."
    ),
    "PASS_SAVES_LOW_SPADE": Message(
        "The better pass keeps the {cards} instead, since low spades protect you from the queen."
    ),
    "PASS_SAVES_GUARDED": Message(
        "The better pass keeps the {cards} instead, since you have lower cards of the same suit to play "
        "first."
    ),
    "PASS_LOWERS_SUIT": Message(
        "Passing the {cards} instead would leave the {card} as your highest {suit.one}, which wins fewer "
        "tricks."
    ),
    "PASS_SHORTENS": Message(
        "Passing the {cards} instead would let you run out of {suit} sooner, and then get rid of risky cards."
    ),
    "PASS_SHEDS_RISK": Message(
        "Passing the {better} rather than the {played} would rid your hand of that weakness."
    ),
    "PASS_SAVES_HIGH": Message(
        "Passing the {better} instead would leave you the {cards}, to win a trick when you need to."
    ),
    "PASS_SAVES_COVER": Message(
        "Passing the {better} instead would leave you the {cards}, to play when a trick would cost you "
        "points."
    ),
}
