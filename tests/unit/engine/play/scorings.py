"""A scoring that no table offers, to show that nothing assumes the standard one."""

from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, Card
from hearts_engine.play.rules import Rules
from hearts_engine.play.scoring import Scoring

BONUS_CARD = Card.parse("JD")
OTHER_SCORING = Scoring(dict.fromkeys(HEARTS, 2) | {QUEEN_OF_SPADES: 5, BONUS_CARD: -10}, moon_points=40)


class _RulesWithOtherScoring(Rules):
    scoring = OTHER_SCORING


WITH_OTHER_SCORING = _RulesWithOtherScoring()
