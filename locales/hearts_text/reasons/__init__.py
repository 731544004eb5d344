"""Each reason code as one sentence.

Its details are {name}, {card}, {number}, and {suit} ("clubs") or {suit.one} ("club"). A pass's sentence
begins with the {cards} that it explains. The reader may never have played, so there is no slang.
"""

from hearts_engine.advice import CATCH_ALL
from hearts_locales import Message
from hearts_text.reasons import (
    choosing,
    discarding,
    endgame,
    following,
    jack,
    leading,
    moons,
    no_choice,
    passing,
    shaping,
)

SENTENCES = {
    **no_choice.SENTENCES,
    **passing.SENTENCES,
    **leading.SENTENCES,
    **following.SENTENCES,
    **discarding.SENTENCES,
    **shaping.SENTENCES,
    **moons.SENTENCES,
    **jack.SENTENCES,
    **endgame.SENTENCES,
    **choosing.SENTENCES,
    CATCH_ALL: Message(
        "The best card depends on who holds the ones that you have not seen, but on average this one should"
        " cost you least."
    ),
}
