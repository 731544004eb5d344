"""A tournament's terms, results and standings, and what its deals say at the table."""

import asyncio
from types import SimpleNamespace

import pytest
from rich.cells import cell_len

from hearts.v1.game_pb2 import ENDING_ABANDONED, PASS_DIRECTION_NONE
from hearts.v1.scoring_service_pb2 import ListDealResultsResponse, ListStandingsResponse
from hearts.v1.tournament_service_pb2 import Tournament
from hearts_arena.players import Bot
from hearts_cli.commands.tournament import arguments
from hearts_cli.display.endings import how_it_was_cut_short
from hearts_cli.play.choosers import Autopilot, Hints
from hearts_cli.play.display import goodbye, narration, prompts
from hearts_cli.reports.pages import read_from
from hearts_cli.reports.tournaments import steps, terms
from hearts_cli.reports.tournaments.figures import Results, Standings
from hearts_cli.reports.tournaments.results_page import after_a_deal, results_page
from hearts_cli.reports.tournaments.standings_page import standings_page
from hearts_engine.play.rules import Moon
from hearts_locales import Language
from hearts_runtime.tournaments import MAX_DEALS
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
    assert "3 points. Par is still pending. Your rank is still being worked out." in told_after_a_deal(
        3, pending=True
    )


def results_shown(**figures):
    scored = ListDealResultsResponse(**figures)
    return in_words(results_page(Results(tournament(closed=True), 2, scored, list(scored.results)), ENGLISH))


def test_par_is_pending_only_while_it_can_still_come():
    assert results_shown().endswith("Nobody played this deal.")
    assert "Par is still pending." in results_shown(pending=True)
    assert "This deal has no par." in results_shown(results=[ADA], total_size=1)


def test_a_deals_results_count_the_entrants_who_did_not_finish_it():
    assert "2 entrants have not finished" in results_shown(results=[ADA], total_size=1, entrants=3)
    assert "not finished" not in results_shown(results=[ADA], total_size=1, entrants=1)
    own = ADA | {"points": 3, "counted": True}
    alone = results_shown(results=[own], own_result=own, total_size=1, entrants=2)
    assert all(each in alone for each in ("Matchpoints: 1.5", "1 entrant has not finished"))


def test_a_deal_that_closing_ended_is_not_said_to_be_given_up():
    own = {"deal": 1, "ending": ENDING_ABANDONED, "late": True}
    assert "The tournament closed before you finished this deal" in results_shown(own_result=own)
    table = standings(standings=[ADA], own_standing=ADA, own_results=[own])
    assert in_words(standings_page(table, ENGLISH)).endswith("closed before you finished")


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

    lines, _ = asyncio.run(read_from(first, second, lambda page: page.standings, limit))
    assert [line.player_id for line in lines] == names


class MovingStandings:
    """Each order is the standings at one call, two lines to a page. The last one stays."""

    def __init__(self, *orders):
        self.orders = list(orders)

    async def standings(self, tournament_id, page_size, page_token="", wait=0):
        order = self.orders.pop(0) if len(self.orders) > 1 else self.orders[0]
        lines = [{"rank": rank, "player_id": each} for rank, each in enumerate(order, 1)]
        return ListStandingsResponse(
            standings=lines[2:] if page_token else lines[:2],
            next_page_token="" if page_token else "more",
            total_size=len(order),
        )


@pytest.mark.parametrize("later", ["cab", "abdc"])
async def test_standings_that_move_between_two_pages_are_read_again(later):
    read = await Standings.of(MovingStandings("abc", later), tournament(), None, 0)
    assert "".join(line.player_id for line in read.lines) == later
    assert read.as_json()["complete"]


async def test_standings_that_keep_moving_are_said_to_lack_someone():
    read = await Standings.of(MovingStandings(*["abc", "cab"] * 20), tournament(), None, 0)
    assert [line.player_id for line in read.lines] == ["a", "b"]
    assert not read.as_json()["complete"]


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
    ],
)
def test_a_deal_that_will_not_count_says_so_as_it_begins(deal, by_program, told):
    table = at_the_table(**deal)
    table.by_program = by_program
    assert told in in_words(*narration.welcome(table, teaching=False, par=None))


def test_leaving_is_said_to_cost_the_matchpoints():
    assert "earns no matchpoints" in in_words(goodbye.leave_warning(at_the_table()))


@pytest.mark.parametrize(("close_time", "told"), [(LONG_AGO, "tournament closed"), (FAR_AHEAD, "abandoned")])
def test_a_deal_that_closing_ended_is_told_from_one_that_was_given_up(close_time, told):
    view = at_the_table(close_time=close_time).view
    view.outcome.ending, view.update_time.seconds = ENDING_ABANDONED, 2
    assert told in how_it_was_cut_short(view).say(ENGLISH)


@pytest.mark.parametrize(("in_a_tournament", "moon"), [(True, Moon.SUBTRACTS), (False, Moon.ADDS)])
async def test_a_built_in_bot_subtracts_its_moon_in_a_tournament(in_a_tournament, moon):
    table, chosen = at_the_table() if in_a_tournament else scene(), []
    table.view.rules.moon, table.view.deal.direction = Moon.SHOOTER_CHOOSES, PASS_DIRECTION_NONE

    async def choose_moon(choice):
        chosen.append(choice)

    autopilot = Autopilot(table, None, Hints(at_every_turn=False), Bot(None, seed=0))
    await autopilot.answer(SimpleNamespace(moon_options=list(Moon), choose_moon=choose_moon))
    assert chosen == [moon]


def test_the_command_allows_as_many_deals_as_the_server():
    assert arguments.MAX_DEALS == MAX_DEALS
