"""House rules on the wire."""

from dataclasses import asdict
from functools import cache, lru_cache

from hearts.v1 import game_pb2
from hearts_engine.play.rules import Rules
from hearts_engine.play.scoring import Scoring


@lru_cache(256)
def rules_message(rules: Rules) -> game_pb2.Rules:
    """Shared by every job and view of such a table, so copy it before changing it."""
    return game_pb2.Rules(**asdict(rules))


def rules_from(message: game_pb2.Rules) -> Rules:
    """Fields that are not set keep their defaults. Raises ValueError for a rule out of range."""
    return Rules(**{field.name: value for field, value in message.ListFields()})


@cache
def scoring_message(scoring: Scoring) -> game_pb2.Scoring:
    """Shared by every view of such a table, so copy it before changing it."""
    return game_pb2.Scoring(
        card_values=[
            game_pb2.CardValue(card=card.code, points=points)
            for card, points in scoring.values.items()
            if points
        ],
        moon_cards=scoring.penalty_cards.codes,
        moon_points=scoring.moon_points,
    )
