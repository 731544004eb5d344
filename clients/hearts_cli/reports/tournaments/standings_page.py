"""A tournament's standings, and what each of the player's own deals has earned."""

from collections.abc import Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts.v1.scoring_service_pb2 import DealResult, Standing
from hearts_cli.display.endings import CLOSED_FIRST
from hearts_cli.display.formats import percent
from hearts_cli.display.ranks import Row, ranks_table
from hearts_cli.reports.tournaments import results_page, terms
from hearts_cli.reports.tournaments.figures import Standings
from hearts_cli.reports.tournaments.results_page import MATCHPOINTS, POINTS, matchpoints
from hearts_locales import Language, Message

_TITLES = (Message("Percent"), MATCHPOINTS, Message("Deals"))
_OWN_TITLES = (Message("Deal"), POINTS, Message("Par"), MATCHPOINTS)
_NO_ENTRANTS = Message("Nobody is ranked in this tournament.")
_ALONE = Message("Until someone else has played, a lone entrant gets 50% for each deal that they finish.")
_MAY_CHANGE = Message("This is how it would end if it closed now. Deals not yet played earn nothing.")
_OWN_DEALS = Message("Your deals")
_UNFINISHED = Message("not finished", context="beside a tournament's deal")
_VOIDED = Message("voided", context="in a list of games")


def standings_page(standings: Standings, language: Language) -> RenderableType:
    tournament = standings.tournament
    return Group(
        terms.heading(tournament, language),
        Text(terms.in_brief(tournament, language)),
        "",
        *_entrants(standings, language),
        *_own_deals(standings, language),
    )


def _entrants(standings: Standings, language: Language) -> Iterator[RenderableType]:
    def row(line: Standing) -> Row:
        played = f"{line.finished_deals}/{standings.tournament.deal_count}"
        figures = percent(line.percent, language), matchpoints(line.matchpoints, language), played
        return Row(line.rank, line.player_id, line.display_name, figures, line.by_program)

    if not standings.lines:
        yield _NO_ENTRANTS.say(language)
        return
    own, entrants = standings.own, standings.figures.total_size
    yield ranks_table(_TITLES, list(map(row, standings.lines)), row(own) if own else None, language)
    yield from results_page.how_many(len(standings.lines), entrants, language)
    if not standings.tournament.closed:
        yield Text((_MAY_CHANGE if entrants > 1 else _ALONE).say(language), "dim")


def _own_deals(standings: Standings, language: Language) -> Iterator[RenderableType]:
    results = standings.figures.own_results
    if not results:
        return
    table = Table(box=box.SIMPLE, show_edge=False, pad_edge=False, collapse_padding=True)
    for words in _OWN_TITLES:
        table.add_column(words.say(language), justify="right", no_wrap=True)
    table.add_column(style="yellow")
    for result in results:
        par = standings.pars[result.deal - 1]
        table.add_row(
            str(result.deal),
            str(result.points) if result.HasField("points") else "",
            "" if par is None else str(par),
            matchpoints(result.matchpoints, language) if standings.own else "",
            _remark(result, language),
        )
    yield from ("", Text(_OWN_DEALS.say(language), "bold"), table)
    if standings.tournament.weekly and not standings.own:
        by_program = any(result.by_program for result in results)
        yield Text(
            (results_page.PEOPLE_ONLY if by_program else results_page.PRACTICE).say(language), "yellow"
        )


def _remark(result: DealResult, language: Language) -> str:
    applies = {_VOIDED: result.voided, CLOSED_FIRST: result.late, _UNFINISHED: not result.HasField("points")}
    return next((words.say(language) for words in applies if applies[words]), "")
