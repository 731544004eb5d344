"""What a player may call themselves, a tournament or a league."""

import unicodedata
from collections.abc import Mapping, Sequence

from hearts.v1 import errors_pb2 as reasons
from hearts_locales import Message, available_languages
from hearts_runtime.rpc.refusals import RefusedError

_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing
_CONTROLS = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_CYRILLIC = str.maketrans("авекмнорстухѕіһү", "abekmhopctyxslhy")
_GREEK = str.maketrans("αβεηικμνορτυχ", "abehlkmnoptyx")
_LOOK_ALIKES = _CYRILLIC | _GREEK | str.maketrans("01iı", "olll")
"""After case folding, so a letter is here if either of its cases looks like a Latin one."""

_OUR_WORDS = (Message("You"), Message("(anonymous)"))
"""What the clients show in place of a name."""
_TOO_LONG = Message("A name has at most {limit} characters.")
_RESERVED = Message("That name would be taken for “{name}”, which the game itself uses. Choose another.")


class NameRules:
    def __init__(self, max_length: int, bot_names: Sequence[str]) -> None:
        self.max_length = max_length
        words = [word.say(language) for word in _OUR_WORDS for language in available_languages()]
        self._reserved = {_look(name): name for name in (*words, *bot_names, f"{bot_names[0]} (par)")}

    def checked(self, text: str) -> str:
        """A plain name that does not pass for a bot's."""
        name = plain_name(text, self.max_length, {"limit": "max_name_length"})
        if reserved := self._reserved.get(_look(name)):
            raise RefusedError(reasons.REASON_INVALID_NAME, _RESERVED.filled(name=reserved))
        return name


def plain_name(text: str, most: int, metadata: Mapping[str, str]) -> str:
    """Any script, but nothing that steers a terminal or turns the text around it."""
    name = unicodedata.normalize("NFC", text[: 8 * most]).strip()
    if len(name) > most or len(text) > 8 * most:
        raise RefusedError(reasons.REASON_INVALID_NAME, _TOO_LONG.filled(limit=most), metadata)
    has_controls = any(
        unicodedata.category(character) in _CONTROLS and character not in _JOINERS for character in name
    )
    shows = any(
        unicodedata.category(character)[0] not in "CMZ" and character not in _BLANKS for character in name
    )
    if has_controls or not shows:
        raise RefusedError(reasons.REASON_INVALID_NAME)
    return name


def _look(name: str) -> str:
    """The same for names that differ only in case, spacing, punctuation, or letters that look alike."""
    folded = unicodedata.normalize("NFKC", name).casefold().translate(_LOOK_ALIKES)
    return "".join(each for each in folded if unicodedata.category(each)[0] in "LNS" and each not in _BLANKS)
