"""Statistics, past games and leaderboards."""

import asyncio
import re
from contextlib import AsyncExitStack

from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY, Rules, TableOptions
from hearts_client import Client, Operator
from tests.integration.scoring.archive import DAY, NOON, TODAY, attempt, deal_of, opened, rated, store, taking
from tests.servers import eventually
from tests.web.accessibility import expect_accessible
from tests.web.admin import administer
from tests.web.api_player import ONE_DEAL, ApiPlayer, give_up, play_out
from tests.web.page_player import panel

PHONE = {"width": 360, "height": 640}


def await_results(api_player, count):
    async def scored(client):
        return len([result async for result in client.results()])

    eventually(lambda: api_player.does(scored) == count)


def test_a_newcomer_is_invited_to_play_in_their_own_language(new_page):
    page = new_page(locale="tr-TR")
    page.goto("/#/stats")
    expect(page.get_by_text("Henüz biten oyunun yok")).to_be_visible()
    expect(panel(page, "Geçmiş oyunlar").get_by_role("link")).to_have_count(0)


def test_games_are_tallied_and_the_history_pages_back_to_a_replay(new_page, system):
    ada = ApiPlayer(system)
    oldest = ada.plays(lambda client: client.create_game(LEVEL_EASY, rules=ONE_DEAL))
    for _ in range(8):
        ada.does(give_up)
    await_results(ada, 9)
    page = ada.opens(new_page(viewport=PHONE), "/#/stats")

    record = panel(page, "Your record")
    expect(record.get_by_role("columnheader")).to_have_text(["Easy"])
    expect(record.get_by_role("row", name="Games").get_by_role("cell")).to_have_text("1")
    win_rate = ada.does(lambda client: client.statistics()).overall.win_rate
    expect(record.get_by_role("row", name="Win rate").get_by_role("cell")).to_have_text(f"{win_rate:.0%}")

    history = panel(page, "Past games")
    expect(history.get_by_role("link")).to_contain_text(["You left"] * 8)
    history.get_by_role("button", name="Show more").click()
    expect(history.get_by_role("link")).to_have_count(9)
    expect(history.get_by_role("button")).to_have_count(0)
    expect(history.get_by_role("link").last).to_be_focused()
    expect(history.get_by_role("link").last).to_have_attribute("href", f"#/replay/{oldest}")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_practice_a_lesson_and_a_late_seat_are_marked_and_left_out_of_the_win_rate(new_page, system):
    async def take_a_hint(client):
        game = await client.create_game(LEVEL_EASY, rules=ONE_DEAL)
        async for turn in game.turns():
            await turn.hint()
            break
        return game

    async def come_late(client):
        async with Client(system.address, name="Bo") as bo:
            table = await bo.host_game(TableOptions(rules=ONE_DEAL, level=LEVEL_EASY, late_seats=True))
            code = table.view.lobby.invite_code
            await table.start()
            await play_out(table, lambda view: len(view.deal.tricks) > 1)
            await asyncio.gather(play_out(await client.join_game(code)), play_out(table))

    ada = ApiPlayer(system)
    ada.plays(take_a_hint)
    ada.plays(lambda client: client.start_lesson())
    ada.does(come_late)
    await_results(ada, 3)
    page = ada.opens(new_page(), "/#/stats")

    for name, figure in [("Games", "1"), ("Of those, practice", "1"), ("Win rate", "\N{EN DASH}")]:
        expect(panel(page, "Your record").get_by_role("row", name=name).get_by_role("cell")).to_have_text(
            figure
        )
    expect(panel(page, "Past games").get_by_role("link")).to_contain_text(
        [re.compile("Online.*Joined late"), re.compile("Lesson.*Practice"), re.compile("Easy bots.*Practice")]
    )


def test_the_ratings_page_on_and_show_ones_own_line_and_what_each_game_changed(new_page, system):
    async def leave(host):
        """Three rivals play the game out, and she ranks last."""
        async with AsyncExitStack() as stack:
            key = (system.data / "secrets" / "operator_key").read_text()
            operator = await stack.enter_async_context(Operator(system.address, key=key))
            rivals = [await stack.enter_async_context(Client(system.address)) for _ in range(3)]
            people = [each.player.player_id for each in (host, *rivals)]
            table = await operator.seat_players(people, TableOptions(rules=Rules(target_score=50)))
            await (await host.open_game(table.game_id)).leave()
            await asyncio.gather(*[play_out(await rival.open_game(table.game_id)) for rival in rivals])

    async def leave_four_games(host):
        await asyncio.gather(*(leave(host) for _ in range(4)))

    async def has_a_voided_game(client):
        return any([result.voided async for result in client.results()])

    ada = ApiPlayer(system, "<i>Ada</i>")
    ada.does(leave_four_games)
    await_results(ada, 4)
    ratings = panel(ada.opens(new_page(), "/#/stats"), "Ratings")

    own = ratings.get_by_role("rowheader", name="<i>Ada</i> You")
    expect(ratings.locator("tbody tr")).to_have_count(10)
    expect(ratings.locator("tfoot th")).to_have_text("<i>Ada</i> You")
    ratings.get_by_role("button", name="Show more").click()
    expect(ratings.locator("tbody tr").nth(10)).to_be_visible()
    expect(own).to_have_count(1)

    ratings.get_by_role("button", name="Report the name").first.click()
    ratings.page.get_by_role("button", name="Send the report").click()
    expect(ratings.page.get_by_role("status")).to_contain_text("The operator has your report")

    games = panel(ratings.page, "Past games").get_by_role("link")
    expect(games.last).to_contain_text(re.compile(r"Rating [+−]\d"))
    administer(system, "VoidGame", game_id=games.last.get_attribute("href").rpartition("/")[2])
    eventually(lambda: ada.does(has_a_voided_game))
    ratings.page.reload()
    expect(games.last).to_contain_text("Voided")
    expect(games.last).not_to_contain_text("Rating")


def test_a_game_with_a_player_who_has_been_erased_stays_in_ones_record(new_page, system):
    async def meet(host):
        async with Client(system.address, name="Bo") as guest:
            table = await host.host_game(TableOptions(rules=ONE_DEAL, level=LEVEL_EASY))
            seat = await guest.join_game(table.view.lobby.invite_code)
            await table.start()
            await asyncio.gather(play_out(table), play_out(seat))
            await guest.erase()

    ada = ApiPlayer(system)
    ada.does(meet)
    await_results(ada, 1)
    page = ada.opens(new_page(), "/#/stats")
    expect(panel(page, "Your record").get_by_role("columnheader")).to_have_text(["Online"])
    expect(panel(page, "Past games").get_by_role("link")).to_contain_text(["Online"])


def test_a_game_with_a_program_says_so_in_the_history_and_its_replay(new_page, system):
    async def meet(host):
        async with Client(system.address, name="<i>Robo</i>", by_program=True) as program:
            table = await host.host_game(TableOptions(rules=ONE_DEAL, level=LEVEL_EASY))
            seat = await program.join_game(table.view.lobby.invite_code)
            await table.start()
            await asyncio.gather(play_out(table), play_out(seat))
            return program.credential

    ada = ApiPlayer(system)
    ada.plays(lambda client: client.create_game(LEVEL_EASY, rules=ONE_DEAL))
    author = ApiPlayer(system, credential=ada.does(meet))
    await_results(ada, 2)
    await_results(author, 1)

    authors_games = panel(author.opens(new_page(), "/#/stats"), "Past games").get_by_role("link")
    expect(authors_games).to_contain_text("By a program")
    expect(authors_games).not_to_contain_text("Against a program")
    games = panel(page := ada.opens(new_page(viewport=PHONE), "/#/stats"), "Past games").get_by_role("link")
    expect(games.first).to_contain_text("Against a program")
    expect(games.last).not_to_contain_text("program")
    games.first.click()
    expect(page.get_by_text("Played by a program: <i>Robo</i>.")).to_be_visible()


def test_past_seasons_can_be_chosen_and_a_tournaments_deal_leads_to_its_tournament(new_page, cluster):
    async def own_id(client):
        return client.player.player_id

    cluster.set_clock(NOON)
    cluster.start("table", "scoring", "gateway")
    ada, last_season = ApiPlayer(cluster), 100 * DAY
    people = ada.does(own_id), ApiPlayer(cluster, "<b>Ben").does(own_id)
    weekly = opened(cluster, deal_count=1, weekly=True)
    store(cluster, rated(*people).played(), at=NOON - last_season)
    for person, points, weekly_points in zip(people, (3, 5), (5, 3), strict=True):
        store(cluster, taking(points, attempt, person, TODAY - last_season))
        store(cluster, taking(weekly_points, deal_of, weekly, person))
    await_results(ada, 3)
    # No bot worker runs, so the recurring mistakes are unavailable.
    page = ada.opens(new_page(cluster, viewport=PHONE, expected_errors=["status of 503"]), "/#/stats")
    ratings, tables = panel(page, "Ratings"), panel(page, "Season tables")

    expect(panel(page, "Your seasons").get_by_role("rowheader")).to_have_text([re.compile("Oct.*Dec 2030")])
    expect(ratings.get_by_role("rowheader")).to_have_count(2)
    ratings.get_by_label("Season").select_option("2031-Q1")
    expect(ratings).to_contain_text("Nobody has a rating from this season")
    ratings.get_by_label("Season").select_option("2030-Q4")
    expect(ratings.get_by_role("rowheader")).to_have_count(2)

    expect(tables).to_contain_text("Nobody has scored in this season")
    tables.get_by_label("Weekly tournaments").check()
    expect(tables.get_by_role("rowheader")).to_have_text(["<b>Ben", "Ada You"])
    tables.get_by_label("Dailies").check()
    tables.get_by_role("combobox").select_option("2030-Q4")
    expect(tables.get_by_role("rowheader")).to_have_text(["Ada You", "<b>Ben"])
    expect(tables.locator("tbody tr").first.get_by_role("cell")).to_have_text(["1", "100.0", "1"])

    played = panel(page, "Past games").get_by_role("link", name="Weekly, deal 1/1")
    expect(played).to_contain_text("Counted")
    expect(played).to_have_attribute("href", f"#/tournament/{weekly.tournament_id}")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    expect_accessible(page)
