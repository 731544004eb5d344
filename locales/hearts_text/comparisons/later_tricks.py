"""What a card risks in later tricks, and what the better card changes."""

from hearts_locales import Message

SENTENCES = {
    "KEEPS_QUEEN": Message(
        "Your {played} leaves you holding the queen of spades, and you may have to win a trick with her."
    ),
    "QUEEN_MAY_LOSE": Message("Played now, the queen of spades could lose to a higher spade."),
    "KEEPS_HIGH_SPADE": Message(
        "Your {played} leaves you holding the {card}, which could win you the queen later."
    ),
    "SHEDS_HIGH_SPADE": Message(
        "The {better} can't win her in this trick, so this is a safe time to get rid of it."
    ),
    "RISKS_HIGH_SPADE_NOW": Message("The {better} could win her now too, but waiting is the greater risk."),
    "SPENDS_SPADE": Message(
        "Your {played} uses up a spade that protects your {card}, which could cost you 13 points if you have "
        "to play it."
    ),
    "SAVES_SPADE": Message("The {better} would keep all your spades."),
    "LETS_QUEEN_WAIT": Message(
        "Your {played} puts no pressure on whoever has the queen of spades, who can wait to give her to you."
    ),
    "KEEPS_LAST": Message(
        "Your {played} leaves you one {suit.one}, which you must play the next time that others play {suit}."
    ),
    "KEEPS_LAST_HIGH": Message(
        "Your {played} leaves you one {suit.one}, which you must play when others play {suit}, and which "
        "could then win."
    ),
    "RUNS_OUT": Message("The {better} would leave you none, so you could get rid of a risky card then."),
    "RUNS_OUT_FOR_QUEEN": Message(
        "The {better} would leave you none, so you could get rid of the queen of spades then."
    ),
    "KEEPS_TWO": Message("Your {played} leaves you two {suit}, so it takes longer to run out of them."),
    "LEAVES_ONE": Message(
        "The {better} would leave you one, and running out of {suit} lets you get rid of risky cards."
    ),
    "TAKES_LEAD": Message("Your {played} wins this trick, so you must start the next one yourself."),
    "TAKES_LEAD_WITH_NO_EXIT": Message(
        "Your {played} wins this trick, so you must start the next, and none of your cards is sure to lose "
        "it."
    ),
    "OFTEN_TAKES_LEAD": Message(
        "Your {played} wins this trick {number}% of the time, and then you must start the next one too."
    ),
    "GIVES_UP_LEAD": Message("Your {played} loses this trick, so another player chooses the next suit."),
    "CHOOSES_SUIT": Message("The {better} would win it, and let you choose."),
    "KEEPS_HIGH": Message(
        "Your {played} leaves you holding the {card}, which is likelier to win you a later trick with points "
        "in it."
    ),
    "KEEPS_HIGH_NEAR_QUEEN": Message(
        "Your {played} leaves you holding the {card}, which is likelier to win a later trick and so bring you"
        " the queen."
    ),
    "KEEPS_HIGH_HEART": Message(
        "Your {played} leaves you holding the {card}, which is likelier to win you a later trick of hearts."
    ),
    "SHEDS_SAFELY": Message(
        "The {better} can't win this trick, so you could get rid of it now and keep the {card}."
    ),
    "SHEDS_FOR_FREE": Message(
        "The {better} would win no points in this trick, and you would keep the {card} instead."
    ),
    "WINS_THE_SAME": Message(
        "You win this trick either way, so the {better} would cost nothing extra, and you would keep the "
        "{card}."
    ),
    "SHEDS_NOW": Message(
        "The {better} costs less now than later, and would leave you the safer {card} instead."
    ),
    "SPENDS_LOW": Message("Your {played} uses up a low card that you may need to lose a later trick with."),
    "LOSES_AND_SAVES": Message("The {better} can't win this trick, and would save the {card} for later."),
    "SAVES_LOW": Message(
        "The {better} may win this trick, but would save the {card} for a more dangerous one."
    ),
    "SPENDS_HARMLESS": Message(
        "Nobody else has {suit} left, so your {played} could never win a trick that another player starts."
    ),
    "KEEPS_HEART": Message(
        "Your {played} leaves you holding the {card}, a point that you may end up taking yourself."
    ),
    "GIVES_HEART": Message("The {better} would go to whoever wins this trick."),
    "BREAKS_HEARTS": Message(
        "Your {played} is the first heart, which lets the others start tricks with hearts."
    ),
    "LEAVES_HEARTS_UNBROKEN": Message("The {better} would not allow that yet."),
    "WORSE_ODDS": Message(
        "No simple rule faults your {played}, but the {better} works out better against the cards that the "
        "others may hold."
    ),
}
