"""The reasons for a card that leaves a better hand for later tricks."""

from hearts_locales import Message

SENTENCES = {
    "CASH_EARLY": Message(
        "With {number} {suit} still out, everyone should follow, so this is the time to play high."
    ),
    "CASH_QUEEN_GONE": Message("The queen is gone, so it is a cheap time to spend your {card}."),
    "PAY_FOR_VOID": Message(
        "Your {card} may cost a few points now, but once your hearts are gone you can discard."
    ),
    "CASH_WITHOUT_QUEEN": Message(
        "The queen can't fall on this trick, so it is a cheap time to spend your {card}."
    ),
    "RISK_HIGH": Message(
        "Nobody still to play has shown out of {suit}, so risk your {card} while that lasts."
    ),
    "LAST_OF_SUIT": Message(
        "This is your last {suit.one}, so the next {suit.one} lead lets you throw a bad card."
    ),
    "SHORTEN_SUIT": Message(
        "This leaves you just one {suit.one}, and once that goes you can discard on {suit}."
    ),
    "VOID_FOR_QUEEN": Message("Once your {suit} are gone, you can throw the queen on a {suit.one} lead."),
    "SAVE_LOW": Message("This card is safe here, so save your {card} for when you need to duck."),
    "KEEP_GUARDS": Message("Your {card} needs low spades to hide behind, so leave that suit alone."),
}
