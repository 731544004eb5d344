"""Random deals to learn from."""

from dataclasses import replace

import numpy as np

from hearts_ai.hard.compiler import kernel
from hearts_ai.hard.state import HAND, PASS_STEP, TO_PASS, Integers, State, blank, open_the_play
from hearts_engine.play.rules import HeartsLead, Rules

STANDARD_TABLES = 16


def tables(rules: Rules) -> Integers:
    """Blank states to draw from: one for each house rule that changes the play, and the rest without."""
    variants = [
        replace(rules, queen_breaks_hearts=True),
        replace(rules, points_on_first_trick=True),
        replace(rules, any_club_opens=True),
        replace(rules, hearts_lead=HeartsLead.ANY_TIME),
    ]
    return np.array([blank(each) for each in variants + [rules] * STANDARD_TABLES])


@kernel
def random_deal(blanks: Integers) -> State:
    state: State = blanks[np.random.randint(len(blanks))].copy()
    for place, card in enumerate(np.random.permutation(52)):
        state[HAND + place // 13] |= 1 << card
    state[PASS_STEP] = np.random.randint(4)
    if state[PASS_STEP]:
        state[TO_PASS] = 12
    else:
        open_the_play(state)
    return state
