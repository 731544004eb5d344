"""What each phrase says, in the reader's language."""

from hearts_engine.game.players import Phrase
from hearts_locales import Language, Message, Text, Verbatim

_WORDS: dict[Phrase, Text] = {
    Phrase.HELLO: Message("Hello!"),
    Phrase.GOOD_LUCK: Message("Good luck!"),
    Phrase.WELL_PLAYED: Message("Well played!"),
    Phrase.THANKS: Message("Thanks!"),
    Phrase.OOPS: Message("Oops!"),
    Phrase.ONE_MOMENT: Message("One moment, please."),
    Phrase.GOOD_GAME: Message("Good game!"),
    Phrase.THUMBS_UP: Verbatim("👍"),
    Phrase.LAUGH: Verbatim("😄"),
    Phrase.SURPRISE: Verbatim("😮"),
    Phrase.TEAR: Verbatim("😢"),
}


def words_of(phrase: Phrase, language: Language) -> str:
    return _WORDS[phrase].say(language)
