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
}
