"""How a card gives up a chance of winning the game, and what the better card changes."""

from hearts_locales import Message

SENTENCES = {
    "ENDS_GAME_BEHIND": Message(
        "Your {played} takes {name} to {number}, which ends the game while your total is not the lowest."
    ),
    "REACHES_TARGET": Message("Your {played} takes your own total to {number}, which ends the game."),
    "KEEPS_GAME_OPEN": Message(
        "The {better} would not settle that, and so would leave you a chance to overtake."
    ),
    "LEAVES_GAME_OPEN": Message(
        "Your {played} misses a sure chance to end the game while your total is the lowest."
    ),
    "ENDS_GAME_AHEAD": Message("The {better} would take {name} to {number}."),
    "SHOOTS_AND_LOSES": Message(
        "Your {played} makes you likelier to take every point, which would end the game with {name} as the "
        "winner."
    ),
    "AVOIDS_OWN_MOON": Message("The {better} would make it likelier that someone else takes a point."),
    "STOPS_WINNING_MOON": Message(
        "Your {played} may stop {name} from taking every point, which would end the game with you as the "
        "winner."
    ),
    "ALLOWS_WINNING_MOON": Message("The {better} would be likelier to let that happen."),
    "PUSHES_TO_TARGET": Message(
        "Your {played} may push {name} towards {number}, which ends the game while your total is not the "
        "lowest."
    ),
    "SPARES": Message("The {better} would give {name} fewer points."),
    "SPARES_RIVAL": Message("Your {played} goes easy on {name}, your main rival, who is winning this trick."),
    "DELAYS_THE_END": Message(
        "Your {played} goes easy on {name}, who has the highest total, and you want the game to end while you"
        " are ahead."
    ),
    "GIVES_MORE_TO": Message("The {better} would put more points in the trick that {name} is winning."),
    "HITS_WRONG_SEAT": Message(
        "Your {played} puts points in a trick that {name} is winning, and {name} is not your main rival."
    ),
    "SAVES_FOR_RIVAL": Message("The {better} would keep them for a chance to give them to {name}."),
    "WORSE_ODDS_GAME": Message(
        "With the totals as they stand, choosing the {played} more often lets another player finish lowest."
    ),
    "BETTER_ODDS_GAME": Message(
        "Choosing the {better} would share out the points in a way that suits your total better."
    ),
    "LEADS_TO_TARGET": Message(
        "Your {played} may let {name} win this trick, and a few points take {name} to {number} while your "
        "total is not the lowest."
    ),
    "LEADS_PAST_SEAT": Message("The {better} would start a trick that {name} can't win."),
    "LEADS_TO_KEEP_TRICK": Message(
        "The {better} would be likelier to win the trick, and so keep its points from {name}."
    ),
    "LEAD_SPARES_RIVAL": Message(
        "Your {played} is less likely to make {name}, your main rival, win this trick and any points in it."
    ),
    "LEAD_DELAYS_THE_END": Message(
        "Your {played} is less likely to give points to {name}, whose high total could end the game while "
        "you are ahead."
    ),
    "LEADS_TO_SEAT": Message("The {better} would give {name} more of a chance to be stuck with the trick."),
    "SAVES_A_POINT": Message("In all, that saves you about a point on average."),
    "SAVES_POINTS": Message("In all, that saves you about {number} points on average."),
}
