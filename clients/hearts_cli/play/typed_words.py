"""The words that a player may type. Those of every language are understood, whichever is being shown."""

import unicodedata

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
