"""The reasons for shooting the moon, and for stopping it."""

from hearts_locales import Message

SENTENCES = {
    "MOON_CERTAIN": Message("Lead from the top after this and every trick is yours, so shoot the moon!"),
    "MOON_LEAD_WINNER": Message("The moon is within reach, and nobody can beat your {card}."),
    "MOON_LOSE_EARLY": Message(
        "The moon is within reach, so get this beatable {suit.one} out of the way first."
    ),
    "MOON_GAMBLE": Message("The moon is within reach, so gamble that nobody goes over your {card}."),
    "MOON_TAKE": Message("The moon is within reach, so play to win this trick."),
    "MOON_KEEP_WINNERS": Message(
        "The moon is within reach, so keep your high cards and your points for later."
    ),
    "MOON_OUTSIDE_CHANCE": Message(
        "Nobody else has a point yet, and this keeps an outside chance of the moon alive."
    ),
    "MOON_UNSTOPPABLE": Message("{name} looks sure to shoot the moon, whichever card you play."),
    "PLAY_MIDDLE": Message(
        "A middle {suit.one} keeps a lower one to duck with, and your {card} to stop a moon."
    ),
    "STOP_MOON": Message("{name} has every point so far, so go for this trick to stop the moon."),
    "SPLIT_POINTS": Message("{name} has every point so far, and giving someone else a point ends that moon."),
    "STARVE_MOON": Message(
        "{name} has every point so far and may be after the moon, so don't hand over more."
    ),
    "KEEP_STOPPER": Message("{name} has every point so far, so keep your {card} to stop the moon."),
}
