"""The hint for a shooter's choice."""

import pytest

from hearts_engine.advice import Reason, moon_advice
from hearts_engine.play.rules import Moon, Rules
from hearts_text.reasons import choosing

CHOICES = [
    (None, (10, 40, 105, 50), Reason("CHOOSE_TO_WIN"), Moon.ADDS),
    (None, (-10, 40, 90, 50), Reason("CHOOSE_SHORTER_GAME"), Moon.ADDS),
    (None, (40, 40, 105, 50), Reason("CHOOSE_SHORTER_GAME"), Moon.ADDS),
    (None, (45, 40, 105, 50), Reason("CHOOSE_NOT_TO_LOSE", seat=1), Moon.SUBTRACTS),
    (None, (45, 40, 90, 50), Reason("CHOOSE_LONGER_GAME"), Moon.SUBTRACTS),
    (None, (45, 40, 130, 50), Reason("CHOOSE_EITHER"), Moon.ADDS),
    (8, (45, 40, 105, 50), Reason("CHOOSE_EITHER"), Moon.ADDS),
]


@pytest.mark.parametrize(("deals", "totals_if_it_adds", "reason", "moon"), CHOICES)
def test_a_shooter_is_advised_to_hasten_the_end_only_when_ahead(deals, totals_if_it_adds, reason, moon):
    advice = moon_advice(Rules(moon=Moon.SHOOTER_CHOOSES, deals=deals), 0, totals_if_it_adds, 5)
    assert (advice.cards, advice.reason, advice.moon) == ((), reason, moon)


def test_each_of_those_reasons_has_a_sentence():
    assert {reason.code for _, _, reason, _ in CHOICES} == set(choosing.SENTENCES)
