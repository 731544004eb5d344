"""The reasons for a card that leaves a better hand for later tricks."""

from hearts_locales import Message

SENTENCES = {
    "CASH_EARLY": Message(
        "The others hold {number} {suit}, so probably all must play one, and it is a good time to "
        "use a high card."
    ),
    "CASH_QUEEN_GONE": Message(
        "The queen of spades has been played, so using up your {card} now should cost little."
    ),
    "PAY_FOR_VOID": Message(
        "Your {card} may cost a few points, but running out of hearts lets you get rid of other cards."
    ),
    "CASH_WITHOUT_QUEEN": Message(
        "Nobody can add the queen of spades to this trick, so using up your {card} should cost little."
    ),
    "RISK_HIGH": Message(
        "Everyone after you may still have {suit} to play, so risk your {card} before they run out."
    ),
    "LAST_OF_SUIT": Message(
        "This is your last {suit.one}, so the next time others play {suit} you can get rid of a risky card."
    ),
    "SHORTEN_SUIT": Message(
        "This leaves you one {suit.one}, and running out of {suit} lets you get rid of risky cards."
    ),
    "VOID_FOR_QUEEN": Message(
        "Once your {suit} are gone, you can get rid of the queen of spades when others play {suit}."
    ),
    "SAVE_LOW": Message("This card is safe here, so save your {card} for a trick that you need to lose."),
    "KEEP_GUARDS": Message(
        "Keep your low spades, or you may be forced to play your {card} and win 13 points."
    ),
}
