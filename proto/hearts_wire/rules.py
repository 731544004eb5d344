"""House rules on the wire."""

from functools import cache, lru_cache

from google.protobuf.unknown_fields import UnknownFieldSet

from hearts.v1 import game_pb2
from hearts_engine.play.rules import Rules, UnknownRuleError
from hearts_engine.play.scoring import Scoring


@lru_cache(256)
def rules_message(rules: Rules) -> game_pb2.Rules:
    """Shared by every job and view of such a table, so copy it before changing it."""
    return game_pb2.Rules(**rules.written)


def rules_from(message: game_pb2.Rules) -> Rules:
    """Fields that are not set keep their defaults. Raises UnknownRuleError or BadRuleError."""
    if unknown := UnknownFieldSet(message):  # on the wire, its number is all the name that it has
        raise UnknownRuleError(f"field {unknown[0].field_number}")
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
        shooter_points=scoring.shooter_points,
    )
