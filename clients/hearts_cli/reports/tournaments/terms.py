"""What a tournament is, and how far the player has come in it."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from hearts.v1.tournament_service_pb2 import Tournament
from hearts_cli.display import scores
from hearts_cli.display.formats import date_and_time
from hearts_cli.display.house_rules import house_rules, rules_as_json
from hearts_cli.display.layout import Flow, Heading, Unbroken
from hearts_cli.display.text import api_name, plain
from hearts_locales import Language, Message, Plural

_WEEKLY = Message("The weekly tournament")
_UNNAMED = Message("Tournament")
_DEALS = Plural("{count} deal", "{count} deals")
_AGAINST = Message("{level} bots", context="in a list of games")
_CLOSES = Message("closes {time}", context="in a tournament's terms")
_CLOSED = Message("closed {time}", context="in a tournament's terms")
_MADE_BY = Message("made by {name}", context="in a tournament's terms")
_FOR_A_LEAGUE = Message("counts for your league", context="in a tournament's terms")
_PLAYED = Message("you have played {ended} of {deals}", context="in a tournament's terms")
_CODE, _LINK = Message("Code: "), Message("Link: {link}")
_DUPLICATE = Message(
    "Everyone plays the same cards against the same replies, once, and without hints. On each deal you "
    "earn a matchpoint for each entrant who takes more points than you, and a half for each who takes as "
    "many. A deal that you have not finished by the closing time earns none."
)
_PEOPLE_ONLY = Message("It is open to everyone, and ranks people only.")
_PROGRAMS_TOO = Message("Whoever has the code may enter. So may a program, which is marked as one.")


def heading(tournament: Tournament, language: Language) -> Heading:
    return Heading(_title(tournament, language), plain(tournament.code))


def in_brief(tournament: Tournament, language: Language) -> str:
    when = date_and_time(tournament.close_time, language)
    parts = [
        _DEALS.filled(count=tournament.deal_count),
        *(_AGAINST.filled(level=name) for level, name in scores.LEVELS.items() if level == tournament.level),
        (_CLOSED if tournament.closed else _CLOSES).filled(time=when),
        *[_MADE_BY.filled(name=plain(tournament.maker_name))] * bool(tournament.maker_name),
        *[_FOR_A_LEAGUE] * bool(tournament.league_id),
        *[_PLAYED.filled(ended=tournament.ended_deals, deals=tournament.deal_count)]
        * bool(tournament.game_ids),
    ]
    return " · ".join(part.say(language) for part in parts)


def introduction(tournament: Tournament, language: Language) -> Iterator[RenderableType]:
    yield heading(tournament, language)
    yield Text(in_brief(tournament, language))
    yield Text(_DUPLICATE.say(language), "dim")


def terms_page(tournament: Tournament, language: Language) -> RenderableType:
    """Print it with `crop=False`, for the link."""
    rules, link = house_rules(tournament.rules, language), plain(tournament.link)
    return Group(
        *introduction(tournament, language),
        Text((_PEOPLE_ONLY if tournament.weekly else _PROGRAMS_TOO).say(language), "dim"),
        *[Text(rules, "cyan")] * bool(rules),
        "",
        Text.assemble(_CODE.say(language), (plain(tournament.code), "bold green")),
        *[Unbroken(_LINK.say(language, link=link))] * bool(link),
    )


def list_page(tournaments: Sequence[Tournament], language: Language) -> RenderableType:
    return Group(*(part for tournament in tournaments for part in _listed(tournament, language)))


def _listed(tournament: Tournament, language: Language) -> Iterator[RenderableType]:
    code = Text.assemble((plain(tournament.code), "dim" if tournament.closed else "bold green"))
    yield Flow([code, Text(_title(tournament, language), "bold")])
    yield Padding(Text(in_brief(tournament, language)), (0, 0, 0, 2), expand=False)


def _title(tournament: Tournament, language: Language) -> str:
    return plain(tournament.name) or (_WEEKLY if tournament.weekly else _UNNAMED).say(language)


def tournament_as_json(tournament: Tournament) -> dict[str, object]:
    return {
        "code": tournament.code,
        "tournament_id": tournament.tournament_id,
        "name": tournament.name or None,
        "link": tournament.link or None,
        "weekly": tournament.weekly,
        "deals": tournament.deal_count,
        "level": api_name(tournament, "level"),
        "rules": rules_as_json(tournament.rules),
        "create_time": tournament.create_time.ToJsonString(),
        "close_time": tournament.close_time.ToJsonString(),
        "closed": tournament.closed,
        "season": tournament.season,
        "maker_id": tournament.maker_id or None,
        "maker_name": tournament.maker_name or None,
        "league_id": tournament.league_id or None,
        "game_ids": list(tournament.game_ids),
        "ended_deals": tournament.ended_deals,
    }
