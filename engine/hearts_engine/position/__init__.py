"""What someone says that a seat knows, checked against every deal there could be."""

from hearts_engine.position.check import Position, checked_view
from hearts_engine.position.errors import ImpossiblePositionError

__all__ = ["ImpossiblePositionError", "Position", "checked_view"]
