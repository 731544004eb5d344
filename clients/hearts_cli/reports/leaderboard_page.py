"""The page of `hearts leaderboard`."""

from collections.abc import Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts.v1.scoring_service_pb2 import DailyRank
from hearts_cli.display.formats import Number
from hearts_cli.display.layout import Heading
from hearts_cli.display.text import plain
from hearts_cli.reports.daily import standing_page
from hearts_cli.reports.leaderboard import Leaderboard, Rank
from hearts_locales import Language, Message

_RATINGS = Message("Ratings")
_PAR = Message("par {par}")
_RANK, _PLAYER = Message("Rank"), Message("Player")
_OF_A_DAY = (Message("Points"), Message("To par"))
_BY_RATING = (Message("Rating"), Message("Games"))
_ERASED = Message("(anonymous)")
_YOU = Message("← you")
_NO_ATTEMPTS = Message("No attempt has counted on this day.")
_NO_RATINGS = Message(
    "Nobody has a rating yet: ratings come from games between people. "
    "`hearts leaderboard --daily` ranks today's deal."
)
_PAST_THE_END = Message("There is no page {page}; the last is {pages}.")
_MORE = Message("Page {page} of {pages}, {players} players. Turn it with --page.")


def leaderboard_page(leaderboard: Leaderboard, language: Language) -> RenderableType:
    if leaderboard.figures:
        par = "" if leaderboard.par is None else _PAR.say(language, par=leaderboard.par)
        heading, nobody = Heading(standing_page.title(leaderboard.figures.day, language), par), _NO_ATTEMPTS
    else:
        heading, nobody = Heading(_RATINGS.say(language)), _NO_RATINGS
    if not leaderboard.pages:
        return Group(heading, nobody.say(language))
    details = {"page": leaderboard.page, "pages": leaderboard.pages, "players": leaderboard.board.total_size}
    if not leaderboard.lines:
        return Group(heading, _PAST_THE_END.say(language, **details))
    footer = [Text(_MORE.say(language, **details), "dim")] if leaderboard.pages > 1 else []
    return Group(heading, _table(leaderboard, language), *footer)


def _table(leaderboard: Leaderboard, language: Language) -> Table:
    table = Table(box=box.SIMPLE, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(_RANK.say(language), justify="right", no_wrap=True)
    table.add_column(_PLAYER.say(language), overflow="fold")
    for words in _OF_A_DAY if leaderboard.figures else _BY_RATING:
        table.add_column(words.say(language), justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    for line in _with_own_line(leaderboard):
        if line is None:
            table.add_row("…", style="dim")
            continue
        is_own = leaderboard.own is not None and line.player_id == leaderboard.own.player_id
        name = Text(plain(line.display_name)) or Text(_ERASED.say(language), "dim")
        cells = (
            str(line.rank),
            name,
            *_figures(line, leaderboard.par, language),
            _YOU.say(language) if is_own else "",
        )
        table.add_row(*cells, style="bold green" if is_own else "")
    return table


def _with_own_line(leaderboard: Leaderboard) -> Iterator[Rank | None]:
    """If the player is not on this page, their line is added above or below it. None marks the gap."""
    own, lines = leaderboard.own, leaderboard.lines
    if own is None or any(line.player_id == own.player_id for line in lines):
        yield from lines
    elif own.rank < lines[-1].rank:
        yield from (own, None, *lines)
    else:
        yield from (*lines, None, own)


def _figures(line: Rank, par: int | None, language: Language) -> tuple[str, str]:
    if not isinstance(line, DailyRank):
        return f"{Number(line.rating.value, language):.1f}", str(line.rating.games)
    if par is None:
        return str(line.points), ""
    return str(line.points), f"{line.points - par:+}" if line.points != par else "0"
