"""House rules on the wire."""

from dataclasses import asdict

from hearts.v1 import game_pb2
from hearts_engine.rules import Rules


def rules_message(rules: Rules) -> game_pb2.Rules:
    return game_pb2.Rules(**asdict(rules))


def rules_from(message: game_pb2.Rules) -> Rules:
    """Fields that are not set keep their defaults. Raises ValueError for a rule out of range."""
    return Rules(**{field.name: value for field, value in message.ListFields()})
