"""Which league, or which of its members, a player means."""

from hearts.v1.league_service_pb2 import League, Member
from hearts_cli.display.formats import date_and_time
from hearts_cli.display.text import plain, quoted
from hearts_cli.errors import CommandError
from hearts_cli.play.typed_words import folded
from hearts_client import Client, RefusedError
from hearts_locales import Language, Message

NO_LEAGUE = Message(
    "You are in no league. `hearts league create NAME` founds one, and `hearts league join CODE` joins one."
)
_NOT_YOURS = Message("None of your leagues has the name or code {typed}. `hearts league list` shows them.")
_WHICH_LEAGUE = Message("Say which league you mean, by its code:")
_NO_MEMBER = Message("No other member has the name or id {typed}. `hearts league show` lists the members.")
_WHICH_MEMBER = Message(
    "Several members have that name. Say which you mean, by their id. They joined at these times:"
)


async def own_league(client: Client, typed: str, language: Language) -> League:
    """By its code, link, id or name. Someone who is in only one need type nothing."""
    if league := league_among(await client.leagues(), typed, language):
        return league
    raise _not_yours(typed, language)


async def any_league(client: Client, typed: str, language: Language) -> League:
    """The same, or by its code or link one that the player has not joined."""
    try:
        return league_among(await client.leagues(), typed, language) or await client.league(typed)
    except RefusedError as refusal:
        if refusal.reason == "INVALID_INVITE_CODE":
            raise _not_yours(typed, language) from None
        raise


def other_member(league: League, typed: str, own_id: str, language: Language) -> Member:
    """By their id or name."""
    others = [member for member in league.members if member.player_id != own_id]
    found = [member for member in others if member.player_id == _loosely(typed)] or [
        member for member in others if _loosely(member.display_name) == _loosely(typed)
    ]
    if not found:
        raise CommandError(_NO_MEMBER.say(language, typed=quoted(typed)), "NOT_A_MEMBER")
    if len(found) > 1:
        joined = {each.player_id: date_and_time(each.join_time, language) for each in found}
        raise _ambiguous(_WHICH_MEMBER, joined, language)
    return found[0]


def league_among(own: list[League], typed: str, language: Language) -> League | None:
    found = own
    if wanted := _loosely(typed):
        # Codes come first, since an owner could give their league another's code as its name.
        found = [league for league in own if _identifies(wanted, league)] or [
            league for league in own if _loosely(league.name) == wanted
        ]
    elif not own:
        raise CommandError(NO_LEAGUE.say(language), "LEAGUE_NOT_FOUND")
    if len(found) > 1:
        raise _ambiguous(_WHICH_LEAGUE, {league.code: league.name for league in found}, language)
    return found[0] if found else None


def _identifies(wanted: str, league: League) -> bool:
    code, typed_code = league.code.lower(), "".join(filter(str.isalnum, wanted))
    return typed_code == code or f"#/league/{code}" in wanted or wanted == league.league_id


def _loosely(text: str) -> str:
    return " ".join(folded(plain(text)).split())


def _not_yours(typed: str, language: Language) -> CommandError:
    return CommandError(_NOT_YOURS.say(language, typed=quoted(typed)), "LEAGUE_NOT_FOUND")


def _ambiguous(question: Message, choices: dict[str, str], language: Language) -> CommandError:
    lines = (f"  {key}  {plain(about)}".rstrip() for key, about in choices.items())
    return CommandError("\n".join([question.say(language), *lines]), "AMBIGUOUS")
