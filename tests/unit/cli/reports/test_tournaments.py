"""A tournament's terms, results and standings, and what its deals say at the table."""

import asyncio

import pytest
from rich.cells import cell_len

from hearts.v1.scoring_service_pb2 import ListDealResultsResponse, ListStandingsResponse
from hearts.v1.tournament_service_pb2 import Tournament
from hearts_cli.play.display import goodbye, narration, prompts
from hearts_cli.reports.pages import lines_from
from hearts_cli.reports.tournaments import steps, terms
from hearts_cli.reports.tournaments.figures import Results, Standings
from hearts_cli.reports.tournaments.results_page import after_a_deal
from hearts_cli.reports.tournaments.standings_page import standings_page
from hearts_locales import Language
from tests.unit.cli.drawing import RULES, TURKISH, drawn, in_words, scene

ENGLISH = Language.ENGLISH
LONG_AGO, FAR_AHEAD = {"seconds": 1}, {"seconds": 2**33}
ADA = {"rank": 2, "player_id": "ada", "display_name": "Ada", "matchpoints": 1.5, "percent": 37.5}
BOT = {
    "rank": 1,
    "player_id": "bot",
    "display_name": "Bot",
    "matchpoints": 2,
    "percent": 50,
    "by_program": True,
}


def tournament(**fields):
    return Tournament(**{"code": "K7MQ2XPD", "deal_count": 2, "level": "LEVEL_EASY", "rules": RULES} | fields)


def standings(of=None, **figures):
    scored = ListStandingsResponse(**figures)
    return Standings(of or tournament(), scored, list(scored.standings))


def told_after_a_deal(points, **figures):
    scored = ListDealResultsResponse(par_bot_name="Hops", **figures)
    return in_words(after_a_deal(Results(tournament(), 1, scored, list(scored.results)), points, ENGLISH))


def test_standings_mark_programs_and_find_the_reader_below_the_lines_shown():
    table = standings(standings=[BOT | {"finished_deals": 2}], own_standing=ADA, total_size=3)
    shown = in_words(standings_page(table, ENGLISH))
    assert "1 Bot 50.00% 2.0 2/2 program … 2 Ada 37.50% 1.5 0/2 ← you These are the first 1 of 3." in shown
    assert "Ada %37" in in_words(standings_page(table, TURKISH))


def test_each_of_the_readers_deals_is_shown_with_its_par_or_why_it_earned_nothing():
    own_results = [{"deal": 1, "points": -10, "matchpoints": 1.5}, {"deal": 2}]
    table = standings(standings=[ADA], own_standing=ADA, own_results=own_results, pars=[{"deal": 1}])
    assert in_words(standings_page(table, ENGLISH)).endswith("1 -10 0 1.5 2 0.0 not finished")
    assert table.as_json()["pars"] == [0, None]


@pytest.mark.parametrize(("by_program", "why"), [(True, "a program has played"), (False, "as practice")])
def test_whoever_the_weekly_does_not_rank_is_told_why(by_program, why):
    own = {"deal": 1, "points": 3, "by_program": by_program}
    assert why in in_words(standings_page(standings(tournament(weekly=True), own_results=[own]), ENGLISH))
    assert why in told_after_a_deal(3, own_result=own)


def test_after_a_deal_the_player_is_set_against_par_and_the_others():
    own = ADA | {"points": 3, "counted": True}
    shown = told_after_a_deal(
        3, results=[BOT | {"points": 0}, own], own_result=own, total_size=2, par={"points": 5}
    )
    assert "3 points: 2 under par! Par is 5, set by Hops. Rank 2 of 2 on this deal." in shown
    assert "1 Bot 0 -5 2.0 program 2 Ada 3 -2 1.5 ← you" in shown


def test_while_scoring_is_away_a_deal_still_has_its_points():
    assert "3 points. Par is still pending. Your rank is still being worked out." in told_after_a_deal(3)


def test_what_players_have_typed_stays_text_in_a_narrow_terminal():
    name = "[red]\x1b[2J\u202e" + "名" * 22
    named = tournament(name=name, maker_name=name)
    table = standings(named, standings=[ADA | {"display_name": name}])
    for page in (
        terms.terms_page(named, ENGLISH),
        terms.list_page([named], ENGLISH),
        standings_page(table, ENGLISH),
    ):
        shown = drawn(page, width=50)
        assert "[red][2J" in shown
        assert not {"\x1b", "\u202e"} & set(shown)
        assert max(map(cell_len, shown.splitlines())) <= 50


@pytest.mark.parametrize(
    ("fields", "is_offered"),
    [({"ended_deals": 1}, True), ({"ended_deals": 2}, False), ({"closed": True}, False)],
)
def test_playing_is_offered_only_while_a_deal_can_be_played(fields, is_offered):
    assert bool(steps.to_play(tournament(**fields))) is is_offered


@pytest.mark.parametrize(("limit", "names"), [(None, ["bot", "ada", "cy"]), (2, ["bot", "ada"])])
def test_a_player_who_slips_to_the_next_page_while_it_is_read_is_listed_once(limit, names):
    first = ListStandingsResponse(standings=[BOT, ADA], next_page_token="more")

    async def second(page_size, page_token):
        return ListStandingsResponse(standings=[ADA | {"rank": 3}, {"rank": 4, "player_id": "cy"}])

    lines = asyncio.run(lines_from(first, second, lambda page: page.standings, limit))
    assert [line.player_id for line in lines] == names


def at_the_table(**deal):
    return scene(
        mode="MODE_TOURNAMENT", tournament={"deal": 2, "deal_count": 4, "close_time": FAR_AHEAD} | deal
    )


def test_a_deal_has_its_number_in_the_tournament_and_offers_no_hint():
    table = at_the_table()
    shown = in_words(*narration.welcome(table, teaching=False, par=None), prompts.help_page(table))
    assert "Deal 2 of 4" in shown
    assert not any(each in shown for each in ("hint", "total"))


@pytest.mark.parametrize(
    ("deal", "by_program", "told"),
    [
        ({"weekly": True}, True, "uses up your one attempt"),
        ({"weekly": True, "practice": True}, False, "This is practice"),
        ({"close_time": LONG_AGO}, False, "does not count"),
    ],
)
def test_a_deal_that_will_not_count_says_so_as_it_begins(deal, by_program, told):
    table = at_the_table(**deal)
    table.by_program = by_program
    assert told in in_words(*narration.welcome(table, teaching=False, par=None))


def test_leaving_costs_matchpoints_only_until_the_tournament_closes():
    assert "earns no matchpoints" in in_words(goodbye.leave_warning(at_the_table()))
    assert "matchpoints" not in in_words(goodbye.leave_warning(at_the_table(close_time=LONG_AGO)))
