"""Random deals to learn from."""

import numpy as np

from hearts_ai.hard.compiler import kernel
from hearts_ai.hard.state import (
    BARRED,
    BREAKERS,
    HAND,
    PASS_STEP,
    QUEEN_BIT,
    TO_PASS,
    State,
    blank,
    open_the_play,
)
from hearts_engine.play.rules import STANDARD

HOUSE_RULE_SHARE = 0.1

_BLANK = blank(STANDARD)


@kernel
def random_deal() -> State:
    state = _BLANK.copy()
    for place, card in enumerate(np.random.permutation(52)):
        state[HAND + place // 13] |= 1 << card
    if np.random.random() < HOUSE_RULE_SHARE:
        state[BREAKERS] |= QUEEN_BIT
    if np.random.random() < HOUSE_RULE_SHARE:
        state[BARRED] = 0
    state[PASS_STEP] = np.random.randint(4)
    if state[PASS_STEP]:
        state[TO_PASS] = 12
    else:
        open_the_play(state)
    return state
