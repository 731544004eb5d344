"""What is wrong with a record, and where."""

from dataclasses import dataclass

from hearts_locales import Language, Words

_PLACES = (Words("line", "satır"), Words("deal", "dağıtım"), Words("play", "hamle"))


@dataclass
class RecordError(Exception):
    """Lines, deals and plays are counted from 1, and are None where the fault is in none."""

    code: str
    message: Words
    deal: int | None = None
    play: int | None = None
    line: int | None = None

    def describe(self, language: Language) -> str:
        places = zip(_PLACES, (self.line, self.deal, self.play), strict=True)
        where = ", ".join(f"{place.say(language)} {number}" for place, number in places if number is not None)
        return f"{where}: {self.message.say(language)}".removeprefix(": ")

    def __str__(self) -> str:
        return self.describe(Language.ENGLISH)
