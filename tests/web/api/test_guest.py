"""A sign-in that is damaged, lost or erased, and what the browser remembers beyond it."""

import asyncio

import pytest
from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY, TableOptions
from hearts_client import Client
from tests.web.api_player import ONE_DEAL, ApiPlayer, play_out
from tests.web.page_player import QUICK, PagePlayer
from tests.web.screens.test_daily import rewrite

REFUSED = "does not know the sign-in"


@pytest.fixture
def ada(new_page):
    return PagePlayer(new_page(**QUICK, plain_http=True, expected_errors=["status of 401"]))


def save(player, credential):
    player.page.evaluate("credential => localStorage.setItem('hearts.credential', credential)", credential)


def over_grpc(system, player):
    return ApiPlayer(system, credential=player.credential())


def test_a_sign_in_with_a_byte_order_mark_and_quotes_is_read(ada):
    held = ada.start().held()
    save(ada, f'\ufeff"{ada.credential()}"\r\n')

    ada.page.reload()

    expect(ada.playable).to_have_count(13)
    assert ada.held() == held


def test_a_game_goes_on_after_the_browser_s_storage_is_cleared(ada):
    ada.start().page.evaluate("localStorage.clear()")

    ada.pass_three()

    expect(ada.announcements).to_contain_text("passed you:")
    assert not ada.credential()


def test_a_damaged_sign_in_is_kept_until_the_player_gives_it_up(ada):
    damaged = ada.start().credential()[:-1]
    save(ada, damaged)

    ada.page.reload()
    expect(ada.page.get_by_role("alert")).to_contain_text(REFUSED)
    ada.page.get_by_role("link", name="Home").click()
    expect(ada.page.get_by_role("alert")).to_contain_text(REFUSED)
    assert ada.credential() == damaged

    ada.button("Play as a new guest").click()
    ada.button("Play").click()
    expect(ada.playable).to_have_count(13)


def test_an_erased_player_is_told_in_every_tab_and_becomes_one_new_guest(ada, system):
    erased_id = ada.rename("Ada").player_id()
    other_tab = PagePlayer(ada.page.context.new_page())
    assert other_tab.player_id() == erased_id
    over_grpc(system, ada).does(lambda client: client.erase())

    for tab in (ada, other_tab):
        expect(tab.page.get_by_role("alert")).to_contain_text(REFUSED)
    ada.button("Play as a new guest").click()

    expect(ada.shown_id).not_to_have_text(erased_id)
    expect(other_tab.shown_id).to_have_text(ada.shown_id.inner_text())


@pytest.mark.parametrize("is_erased", [True, False], ids=["erased", "sign-in lost"])
def test_a_daily_that_the_browser_has_shown_to_another_guest_is_practice(ada, system, is_erased):
    ada.page.goto("/#/daily")
    ada.button("Play today's deal").click()
    expect(ada.playable).to_have_count(13)
    first, credential = over_grpc(system, ada), ada.credential()
    first_id = (
        first.does(lambda client: client.get_view(ada.page.url.rpartition("/")[2])).occupants[0].player_id
    )
    ada.page.go_back()
    expect(ada.page.get_by_role("link", name="Resume your attempt")).to_be_visible()
    if is_erased:
        first.does(lambda client: client.erase())
        ada.page.reload()
        ada.button("Play as a new guest").click()
    else:
        ada.page.evaluate("localStorage.removeItem('hearts.credential')")
        ada.page.reload()

    expect(ada.page.get_by_text("has shown today's deal to another player")).to_be_visible()
    ada.button("Practise this deal").click()
    expect(ada.page.get_by_text("Practice", exact=True)).to_be_visible()

    over_grpc(system, ada).plays(lambda client: client.start_daily())
    ada.page.goto("/#/daily")
    expect(
        ada.page.get_by_text("had shown this deal to another player, so it does not count")
    ).to_be_visible()
    kept = ada.page.evaluate("JSON.stringify(localStorage)")
    assert first_id not in kept
    assert credential not in kept


def test_a_replay_shows_an_erased_player_as_a_person_without_a_name(new_page, system):
    async def meet(host):
        async with Client(system.address, name="Bo") as guest:
            table = await host.host_game(TableOptions(rules=ONE_DEAL, level=LEVEL_EASY))
            seat = await guest.join_game(table.view.lobby.invite_code)
            await table.start()
            await asyncio.gather(play_out(table), play_out(seat))
            return table.id, seat.view.seat, guest.credential

    def portraits():
        seats = page.locator(".open-seat")
        expect(seats).to_have_count(4)
        return seats.evaluate_all("seats => seats.map(seat => seat.querySelector('.avatar').innerHTML)")

    host = ApiPlayer(system)
    game_id, seat, credential = host.does(meet)
    page = host.opens(new_page(), f"/#/replay/{game_id}")
    before = portraits()

    ApiPlayer(system, credential=credential).does(lambda client: client.erase())
    rewrite(page, "ReplayGame", lambda reply: reply["game"]["occupants"][seat].update(playerId=""))
    page.reload()

    expect(page.get_by_role("group", name=f"Seat {seat + 1}")).to_be_visible()
    assert portraits() == before
