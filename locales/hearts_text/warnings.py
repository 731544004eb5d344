"""The warnings of a moon. They use its name, which the score screen uses too, and say what it means."""

from hearts_locales import Message

WARNINGS = {
    "MOON_POSSIBLE": Message("Careful: {name} has every point so far, and may be “shooting the moon”."),
    "MOON_THREAT": Message(
        "Careful: {name} could take every point (“shoot the moon”), which costs you 26. "
        "To stop it, look for a later chance to take a point, or to give one to another player."
    ),
    "MOON_THIS_TRICK": Message(
        "Careful: {name} could take every point (“shoot the moon”), which costs you 26. "
        "It is stopped if anyone else wins this trick."
    ),
    "MOON_WINS_THE_GAME": Message(
        "{name} could take every point (“shoot the moon”). That costs you 26, "
        "but there is no need to stop it: the game would end with you as the winner."
    ),
    "MOON_UP_TO_OTHERS": Message(
        "Careful: {name} could take every point (“shoot the moon”), which costs you 26. "
        "You can't win another trick, so only another player can stop it, by taking a point."
    ),
    "MOON_LIKELY": Message(
        "{name} looks sure to take every point (“shoot the moon”), which costs you 26. "
        "It is probably too late to stop it."
    ),
    "MOON_TOO_LATE": Message(
        "With this trick {name} takes every point (“shoots the moon”), which costs you 26. "
        "It can no longer be stopped."
    ),
    "MOON_SHOT": Message(
        "{name} took every point, which is called “shooting the moon”: everyone else scores the 26 instead."
    ),
    "MOON_SHOT_BY_YOU": Message(
        "You took every point, which is called “shooting the moon”: everyone else scores the 26 instead!"
    ),
}
