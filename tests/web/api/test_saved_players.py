"""Who plays in a browser: the form in which that is saved, and tabs that share it."""

import json

from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY
from tests.web.api_player import ApiPlayer
from tests.web.page_player import QUICK, PagePlayer
from tests.web.sockets import until


def guest_with_a_game(system, name):
    """As the browser saves one."""

    async def sit(client):
        game = await client.create_game(LEVEL_EASY)
        player_id = game.view.occupants[game.view.seat].player_id
        return {"credential": client.credential, "playerId": player_id, "name": name, "isAccount": False}

    return ApiPlayer(system, name).does(sit)


def sign_ins_of(page):
    """The names of the calls for a token that the page makes from now on."""
    names = []
    page.on("request", lambda request: names.append(request.url.rpartition("/")[2]))
    return lambda: [name for name in names if name in ("SignInAsGuest", "RenewToken")]


def test_the_players_that_an_earlier_page_saved_are_read_and_are_saved_in_the_same_form(new_page, system):
    ada, bo = guest_with_a_game(system, "Ada"), guest_with_a_game(system, "Bo")
    player = PagePlayer(new_page(**QUICK))
    player.page.goto("/healthz")
    saved = {"hearts.credential": ada["credential"], "hearts.set-aside": json.dumps([bo])}
    player.page.evaluate("saved => void Object.assign(localStorage, saved)", saved)

    assert player.resume().player_id() == ada["playerId"]
    player.button("Switch to Bo").click()

    expect(player.shown_id).to_have_text(bo["playerId"])
    assert player.credential() == bo["credential"]
    assert player.page.evaluate("JSON.parse(localStorage['hearts.set-aside'])") == [ada]


def test_a_second_tab_is_the_same_player_and_all_its_calls_share_one_renewal(new_page):
    first = PagePlayer(new_page(**QUICK)).start()
    second = PagePlayer(first.page.context.new_page())
    sign_ins = sign_ins_of(second.page)

    assert second.resume().held() == first.held()
    assert sign_ins() == ["RenewToken"]


def test_two_tabs_that_each_ask_for_a_guest_become_one_player(new_page):
    slow = PagePlayer(new_page(**QUICK))
    quick, held_back = PagePlayer(slow.page.context.new_page()), []
    slow.page.route("**/SignInAsGuest", lambda route: held_back.append(route))
    slow.page.goto("/#/stats")
    until(slow.page, lambda: held_back)
    player_id, credential = quick.rename("Ada").player_id(), quick.credential()
    until(slow.page, lambda: slow.credential() == credential)

    held_back[0].continue_()

    assert slow.player_id() == player_id
    assert (slow.credential(), quick.credential()) == (credential, credential)
    expect(slow.page.get_by_text("Other players in this browser")).to_have_count(0)
