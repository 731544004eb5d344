"""Whose line was asked for, among the players of a deal."""

from collections.abc import Sequence

from hearts.v1.scoring_service_pb2 import DailyRank, DealResult
from hearts_cli.display.text import plain, quoted
from hearts_cli.errors import CommandError
from hearts_cli.play.typed_words import folded, in_any_language
from hearts_locales import Language, Message

MOST_OFFERED = 10

_PAR = in_any_language(Message("par", context="words to type"))
_NOBODY = Message("Nobody with a result on that deal has the name, rank or id {typed}.")
_SEVERAL = Message("{typed} could mean several players. Give a whole name, or one of these ids:")


def means_par(typed: str) -> bool:
    return not typed or folded(typed) in _PAR


def game_of(typed: str, results: Sequence[DailyRank | DealResult], language: Language) -> str:
    """Names a player by their id, their name, their rank or their name's beginning, in that order."""
    word = folded(typed)
    matches = (
        [each for each in results if word in (each.player_id, each.game_id)]
        or [each for each in results if each.display_name == typed]
        or [each for each in results if folded(each.display_name) == word]
        or [each for each in results if str(each.rank) == word]
        or [each for each in results if word and folded(each.display_name).startswith(word)]
    )
    if not matches:
        raise CommandError(_NOBODY.say(language, typed=quoted(typed)), "NO_SUCH_LINE")
    if len(matches) > 1:
        ids = [f"  {each.player_id}  {plain(each.display_name)}" for each in matches[:MOST_OFFERED]]
        raise CommandError("\n".join([_SEVERAL.say(language, typed=quoted(typed)), *ids]), "AMBIGUOUS")
    return matches[0].game_id
