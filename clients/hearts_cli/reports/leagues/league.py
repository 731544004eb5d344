"""A league and its members, for a person and as JSON."""

from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts.v1.league_service_pb2 import League
from hearts_cli.display.formats import date_and_time
from hearts_cli.display.layout import Flow, Heading, Unbroken
from hearts_cli.display.text import plain
from hearts_locales import Language, Message, Plural

_UNNAMED = Message("League {code}")
_MEMBERS = Plural("{count} member", "{count} members")
_MEMBER, _JOINED = Message("Member"), Message("Joined", context="when a member joined a league")
_OWNER = Message("owner", context="of a league")
_YOU = Message("← you")
_YOU_OWN_IT = Message("you own it")
_CODE, _LINK = Message("Code: "), Message("Link: {link}")


def title(league: League, language: Language) -> str:
    """It has no name once whoever typed that has been erased."""
    return plain(league.name) or _UNNAMED.say(language, code=plain(league.code))


def is_owner(league: League, player_id: str) -> bool:
    return any(member.owner and member.player_id == player_id for member in league.members)


def league_page(league: League, own_id: str, language: Language) -> RenderableType:
    """Print it with `crop=False`, for the link."""
    link = plain(league.link)
    members: list[RenderableType] = [_members(league, own_id, language), ""] if league.is_member else []
    return Group(
        Heading(title(league, language), _MEMBERS.say(language, count=league.member_count)),
        *members,
        Text.assemble(_CODE.say(language), (plain(league.code), "bold green")),
        *[Unbroken(_LINK.say(language, link=link))] * bool(link),
    )


def list_page(leagues: Sequence[League], own_id: str, language: Language) -> RenderableType:
    def line(league: League) -> Flow:
        facts = [_MEMBERS.filled(count=league.member_count), *[_YOU_OWN_IT] * is_owner(league, own_id)]
        code, name = Text(plain(league.code), "bold green"), Text(title(league, language), "bold")
        return Flow([Text.assemble(code), name, Text(" · ".join(fact.say(language) for fact in facts))])

    return Group(*map(line, leagues))


def _members(league: League, own_id: str, language: Language) -> Table:
    table = Table(box=box.SIMPLE, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(_MEMBER.say(language), overflow="fold")
    table.add_column(_JOINED.say(language))
    table.add_column(no_wrap=True)
    for member in league.members:
        is_own = member.player_id == own_id
        table.add_row(
            Text(plain(member.display_name)),
            date_and_time(member.join_time, language),
            " ".join(words.say(language) for words in [_OWNER] * member.owner + [_YOU] * is_own),
            style="bold green" if is_own else "",
        )
    return table


def league_as_json(league: League) -> dict[str, object]:
    return {
        "code": league.code,
        "league_id": league.league_id or None,
        "name": league.name or None,
        "link": league.link or None,
        "create_time": league.create_time.ToJsonString(),
        "is_member": league.is_member,
        "member_count": league.member_count,
        "members": [
            {
                "player_id": member.player_id,
                "name": member.display_name,
                "owner": member.owner,
                "join_time": member.join_time.ToJsonString(),
            }
            for member in league.members
        ],
    }
