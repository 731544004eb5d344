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
    "SHEDS_WHILE_BEATEN": Message(
        "Played now, the {better} would win only {number}% of the time, and leave you the safer {card} for "
        "later."
    ),
    "SHEDS_WHILE_CLEAN": Message(
        "Played now, the {better} would probably take no points, and leave you the safer {card} for later."
    ),
    "SHEDS_AT_A_PRICE": Message(
        "The {better} would take points now, about {number} on average, but leave you the safer {card} for "
        "later."
    ),
    "SPENDS_GUARD": Message(
        "Your {played} leaves the {card} as your lowest {suit.one}, so that suit is likelier to win you "
        "tricks."
    ),
    "SAVES_GUARD": Message("The {better} would keep the {card}, to lose a trick of {suit} with."),
    "KEEPS_HIGH_WITH_QUEEN": Message(
        "Your {played} leaves you the {card}, which may win a later trick and strand you with your own "
        "queen of spades."
    ),
    "SPENDS_LOW_WITH_QUEEN": Message(
        "Your {played} uses up a low card, and unless you can lose a later trick you are stranded with your"
        " queen of spades."
    ),
    "SPENDS_GUARD_WITH_QUEEN": Message(
        "Your {played} leaves the {card} as your lowest {suit.one}, and winning with it may strand you with"
        " your queen of spades."
    ),
    "GIVES_UP_LEAD_WITH_QUEEN": Message(
        "Your {played} loses this trick, so another player chooses the next suit while you still hold the "
        "queen of spades."
    ),
    "WORSE_ODDS_QUEEN": Message(
        "Against the hands that the others may hold, choosing the {played} more often ends with you taking "
        "the queen of spades."
    ),
    "BETTER_ODDS_QUEEN": Message("Choosing the {better} would more often leave her to someone else."),
    "WORSE_ODDS_HEARTS": Message(
        "Against the hands that the others may hold, choosing the {played} brings more hearts into the "
        "tricks that you win."
    ),
    "BETTER_ODDS_HEARTS": Message("Choosing the {better} would leave more of them to the others."),
    "TAKES_LEAD_WITH_QUEEN": Message(
        "Your {played} is likelier to win this trick, and your queen of spades is hard to get rid of while "
        "you start the tricks."
    ),
    "KEEPS_TWO_WITH_QUEEN": Message(
        "Your {played} leaves you two {suit}, so you must wait longer to get rid of your queen of spades on"
        " that suit."
    ),
}
