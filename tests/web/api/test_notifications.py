"""A player hears of a seat, a turn and a rematch, whichever screen they are on."""

import asyncio
import json

from playwright.sync_api import expect

from hearts_client import Client
from tests.web.admin import administer
from tests.web.api_player import ApiPlayer, play_out, shared_table
from tests.web.page_player import HIDE, QUICK, PagePlayer


async def own_id(client):
    return client.player.player_id


def test_a_seat_from_the_operator_is_offered_in_more_tabs_than_a_browser_has_connections(new_page, system):
    ada, bo = PagePlayer(new_page(**QUICK)).rename("Ada"), ApiPlayer(system, "Bo")
    people = [ada.player_id(), bo.does(own_id), "", ""]
    tabs = [ada.page.context.new_page() for _ in range(6)]
    for tab in tabs:
        tab.goto("/")
        expect(tab.get_by_role("button", name="Play")).to_be_visible()

    administer(system, "SeatPlayers", player_ids=people)

    game = tabs[-1].get_by_role("link", name="Resume your game")
    expect(game).to_contain_text("With Bo")
    expect(game).to_contain_text("Your turn")
    expect(tabs[0].get_by_role("link", name="Go to the table")).to_be_visible()
    ada.page.get_by_role("link", name="Go to the table").click()
    ada.pass_three()
    expect(tabs[0].get_by_role("link", name="Go to the table")).to_have_count(0)
    expect(ada.page.get_by_text("Waiting for Bo")).to_be_visible()
    tabs[-1].evaluate(HIDE, False)
    expect(game).to_contain_text("Waiting for Bo")


def test_a_hidden_tab_lets_go_of_the_stream_and_later_resumes_it(new_page, system):
    ada, bo = ApiPlayer(system), ApiPlayer(system, "Bo")
    people = [ada.does(own_id), bo.does(own_id), "", ""]
    page = ada.opens(new_page(**QUICK), "/#/rules")
    offers = page.get_by_role("link", name="Go to the table")
    administer(system, "SeatPlayers", player_ids=people)
    page.get_by_role("button", name="Not now").click()

    with page.expect_event("requestfailed", lambda request: request.url.endswith("/WatchNotifications")):
        page.evaluate(HIDE, True)
    game_id = administer(system, "SeatPlayers", player_ids=people).game.game_id
    with page.expect_request("**/WatchNotifications") as resuming:
        page.evaluate(HIDE, False)

    expect(offers).to_have_attribute("href", f"#/game/{game_id}")
    assert json.loads(resuming.value.post_data_buffer[5:])["cursor"]


def test_a_rematch_is_offered_over_the_result_and_can_be_accepted(new_page, system):
    async def meet(host):
        async with Client(system.address, name="Bo") as guest:
            table = await shared_table(host)
            seat = await guest.join_game(table.view.lobby.invite_code)
            await table.start()
            await asyncio.gather(play_out(table), play_out(seat))
            return table.id, ApiPlayer(system, credential=guest.credential)

    async def ask_for_a_rematch(client):
        return (await (await client.open_game(game_id)).rematch()).id

    host = ApiPlayer(system)
    game_id, bo = host.does(meet)
    ada = host.sits(new_page, game_id, **QUICK)
    expect(ada.button("Rematch")).to_be_visible()

    rematch_id = bo.does(ask_for_a_rematch)
    ada.dialog.get_by_role("button", name="Accept").click()

    expect(ada.playable).to_have_count(13)
    assert ada.page.url.endswith(rematch_id)


def test_the_turns_of_the_game_on_the_screen_are_not_asked_for_until_it_is_left(new_page):
    ada = PagePlayer(new_page(**QUICK))
    asked = []
    ada.page.on("request", lambda request: "WatchNotifications" in request.url and asked.append(request))
    ada.start().pass_three()
    game_id = ada.page.url.rpartition("/")[2]
    assert json.loads(asked[-1].post_data_buffer[5:])["skipTurnsOfGameId"] == game_id

    with ada.page.expect_request("**/WatchNotifications") as reopening:
        ada.page.evaluate("location.hash = '#/'")

    assert json.loads(reopening.value.post_data_buffer[5:]) == {}
