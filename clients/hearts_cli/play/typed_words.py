"""The words that a player may type. Those of every language are understood, whichever is being shown."""

import unicodedata
from collections.abc import Mapping

from hearts_locales import Message, available_languages


def folded(text: str) -> str:
    """Lower case and without accents, so that every keyboard and every Caps Lock agree."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\N{LATIN SMALL LETTER DOTLESS I}", "i"))
    return "".join(letter for letter in letters if not unicodedata.category(letter).startswith("M")).strip()


def in_any_language(words: Message) -> frozenset[str]:
    """The message is a list of synonyms, with spaces between them. They are returned folded."""
    return frozenset(
        word for language in available_languages() for word in folded(words.say(language)).split()
    )


YES = in_any_language(Message("yes y", context="words to type"))
START = in_any_language(Message("start", context="words to type"))
HINT = in_any_language(Message("hint hints", context="words to type"))
HELP = in_any_language(Message("help rules", context="words to type")) | {"?"}
SCORE = in_any_language(Message("score scores", context="words to type"))
QUIT = in_any_language(Message("quit q exit", context="words to type"))
LEAVE = in_any_language(Message("leave", context="words to type"))
WHO = in_any_language(Message("who", context="words to type"))
SIT = in_any_language(Message("sit", context="words to type"))
SAY = in_any_language(Message("say", context="words to type"))
MUTE = in_any_language(Message("mute", context="words to type"))
UNMUTE = in_any_language(Message("unmute", context="words to type"))
MOVE = in_any_language(Message("move", context="words to type"))
REMOVE = in_any_language(Message("remove kick", context="words to type"))
ADD = in_any_language(Message("add adds", context="words to type")) | {"+"}
SUBTRACT = in_any_language(Message("subtract subtracts", context="words to type")) | {"-"}
BOT = in_any_language(Message("bot", context="words to type"))


def meant_by(typed: str, choices: Mapping[int, str]) -> int | None:
    """The number of the one choice that is named by its number, its words or their beginning."""
    word = folded(typed)
    texts = {number: folded(text) for number, text in choices.items()}
    for matches in (
        [number for number in texts if str(number) == word],
        [number for number, text in choices.items() if text == typed],
        [number for number, text in texts.items() if text == word],
        [number for number, text in texts.items() if word and text.startswith(word)],
    ):
        if matches:
            return matches[0] if len(matches) == 1 else None
    return None
