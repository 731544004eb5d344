"""What is wrong with a record, and where."""

from dataclasses import dataclass


@dataclass
class RecordError(Exception):
    """Lines, deals and plays are counted from 1, and are None where the fault is in none."""

    code: str
    message: str
    deal: int | None = None
    play: int | None = None
    line: int | None = None

    def __str__(self) -> str:
        places = {"line": self.line, "deal": self.deal, "play": self.play}
        where = ", ".join(f"{name} {number}" for name, number in places.items() if number is not None)
        return f"{where}: {self.message}" if where else self.message
