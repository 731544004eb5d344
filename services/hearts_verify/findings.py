"""What a check finds."""

from typing import NamedTuple, Self

from hearts_locales import Language, Message, Text, Verbatim

_GAME = Message("game {game}")


class Fault(NamedTuple):
    """Names no card, since its game may be under way."""

    subject: Text
    message: Text

    @classmethod
    def of_game(cls, game_id: str, message: Text) -> Self:
        return cls(_GAME.filled(game=game_id), message)

    @classmethod
    def of_table(cls, table: str, message: Text) -> Self:
        return cls(Verbatim(table), message)

    def say(self, language: Language, /) -> str:
        return f"{self.subject.say(language)}: {self.message.say(language)}"

    def in_english(self) -> dict[str, str]:
        """For programs."""
        return {name: text.say(Language.ENGLISH) for name, text in self._asdict().items()}

    def __str__(self) -> str:
        return self.say(Language.ENGLISH)
