"""What is said of a moon where it subtracts, or may. The reason's {number} is then what it is worth."""

from hearts_locales import Message

SENTENCES = {
    "PASS_FOR_MOON": Message(
        "{cards}: pass these and try to take every point, which earns a {number}-point bonus."
    ),
    "PASS_KEEP_STOPPER": Message(
        "{cards}: fewer hearts is safer, and your {card} can stop anyone taking every point for a "
        "{number}-point bonus."
    ),
    "MOON_CERTAIN": Message(
        "Keep playing your highest cards and you take every point, which earns a {number}-point bonus!"
    ),
    "MOON_LEAD_WINNER": Message(
        "Nobody can beat your {card}, so try to take every point, which earns a {number}-point bonus."
    ),
    "MOON_LOSE_EARLY": Message(
        "Taking every point earns a {number}-point bonus, so first use up this {suit.one}, which could lose."
    ),
    "MOON_GAMBLE": Message(
        "Taking every point earns a {number}-point bonus, so hope that nobody beats your {card}."
    ),
    "MOON_TAKE": Message("Taking every point earns a {number}-point bonus, so try to win this trick."),
    "MOON_KEEP_WINNERS": Message(
        "Taking every point earns a {number}-point bonus, so save your high cards and points for that."
    ),
    "MOON_OUTSIDE_CHANCE": Message(
        "This keeps a small chance of taking every point, which earns a {number}-point bonus."
    ),
    "MOON_UNSTOPPABLE": Message(
        "Whichever card you play, {name} looks sure to take every point, for a {number}-point bonus."
    ),
    "PLAY_MIDDLE": Message(
        "Play a middle {suit.one}, and keep your {card} to stop anyone taking every point for a "
        "{number}-point bonus."
    ),
    "STOP_MOON": Message(
        "Try to win this trick, so that {name} can't take every point for a {number}-point bonus."
    ),
    "SPLIT_POINTS": Message(
        "Give points to another player, so that {name} can't take them all for a {number}-point bonus."
    ),
    "STARVE_MOON": Message(
        "Keep your point cards for now, or they may help {name} take them all for a {number}-point bonus."
    ),
    "KEEP_STOPPER": Message(
        "Keep your {card} to win a later trick, so that {name} can't take every point for a {number}-point "
        "bonus."
    ),
    "MOON_THREAT": Message(
        "Careful: {name} could take every point (“shoot the moon”), for a {number}-point bonus. To stop it,"
        " look for a later chance to take a point, or to give one to another player."
    ),
    "MOON_THIS_TRICK": Message(
        "Careful: {name} could take every point (“shoot the moon”), for a {number}-point bonus. It is "
        "stopped if anyone else wins this trick."
    ),
    "MOON_WINS_THE_GAME": Message(
        "{name} could take every point (“shoot the moon”), for a {number}-point bonus. There is no need to "
        "stop it: the game would end with you as the winner."
    ),
    "MOON_UP_TO_OTHERS": Message(
        "Careful: {name} could take every point (“shoot the moon”), for a {number}-point bonus. You can't "
        "win another trick, so only another player can stop it, by taking a point."
    ),
    "MOON_LIKELY": Message(
        "{name} looks sure to take every point (“shoot the moon”), for a {number}-point bonus. It is "
        "probably too late to stop it."
    ),
    "MOON_TOO_LATE": Message(
        "With this trick {name} takes every point (“shoots the moon”), for a {number}-point bonus. It can "
        "no longer be stopped."
    ),
    "MOON_SHOT": Message(
        "{name} took every point, which is called “shooting the moon” and earns a {number}-point bonus."
    ),
    "MOON_SHOT_BY_YOU": Message(
        "You took every point, which is called “shooting the moon” and earns a {number}-point bonus!"
    ),
}
