"""The reasons for shooting the moon, and for stopping it."""

from hearts_locales import Message

SENTENCES = {
    "MOON_CERTAIN": Message(
        "Keep playing your highest cards and you take all 26 points, which the others then score instead!"
    ),
    "MOON_LEAD_WINNER": Message(
        "Nobody can beat your {card}, so try for all 26 points: then the others score them instead."
    ),
    "MOON_LOSE_EARLY": Message(
        "Take all 26 points and the others score them instead, so first use up this {suit.one}, "
        "which could lose."
    ),
    "MOON_GAMBLE": Message(
        "Take all 26 points and the others score them instead, so hope that nobody beats your {card}."
    ),
    "MOON_TAKE": Message("Take all 26 points and the others score them instead, so try to win this trick."),
    "MOON_KEEP_WINNERS": Message(
        "Take all 26 points and the others score them instead, so save your high cards and points for that."
    ),
    "MOON_OUTSIDE_CHANCE": Message(
        "This keeps a small chance of taking all 26 points, which the others would then score instead."
    ),
    "MOON_UNSTOPPABLE": Message(
        "Whichever card you play, {name} looks sure to take every point, which costs you 26."
    ),
    "PLAY_MIDDLE": Message(
        "Play a middle {suit.one}, and keep your {card} to stop anyone taking every point, "
        "which costs you 26."
    ),
    "KEEP_HIGH_IN_CASE": Message(
        "Keep your {card} for now, in case you need to win a trick to stop one player taking every point."
    ),
    "STOP_MOON": Message(
        "Try to win this trick: it costs less than the 26 you score if {name} takes every point."
    ),
    "SPLIT_POINTS": Message(
        "Give points to another player, so that {name} can't take them all and cost you 26."
    ),
    "STARVE_MOON": Message(
        "Keep your point cards for now, or they may help {name} take them all and cost you 26."
    ),
    "KEEP_STOPPER": Message(
        "Keep your {card} to win a later trick, so that {name} can't take every point and cost you 26."
    ),
}
