"""A game survives a reload, a sleeping phone and a restart of the server."""

from base64 import b64encode
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from google.protobuf.json_format import MessageToDict
from playwright.sync_api import expect

from hearts.v1.errors_pb2 import REASON_RATE_LIMITED
from hearts.v1.table_service_pb2 import SessionResult
from hearts_locales import Language
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import message_of, status_of
from tests.web.page_player import QUICK, PagePlayer, names_of
from tests.web.sockets import NO_SOCKET, Relay, Traffic, patient, until, without_sockets

BROKEN_CONNECTIONS = ("net::ERR_", "status of 503", *NO_SOCKET)
TOO_FAST = RefusedError(REASON_RATE_LIMITED, retry_after=timedelta(seconds=1))


def in_mid_trick(player):
    player.start().pass_three()
    player.wait_to_play()
    while not player.on_the_table.count():
        player.playable.first.press("Enter")
        player.wait_to_play()
    return player


def test_a_reload_in_mid_trick_shows_the_same_table(new_page):
    ada = in_mid_trick(PagePlayer(new_page(**QUICK)))
    held, trick = ada.held(), names_of(ada.on_the_table)

    ada.page.reload()

    expect(ada.notices).to_contain_text("Your game is as you left it.")
    assert (ada.held(), names_of(ada.on_the_table)) == (held, trick)
    ada.play()
    expect(ada.announcements).to_contain_text("the trick")


def test_a_reload_keeps_the_cards_picked_for_a_pass_in_each_game(new_page):
    ada = PagePlayer(new_page(**QUICK)).start()
    picked, first_game = ada.hand.get_by_role("button", pressed=True), ada.page.url
    for place in (2, 7):
        ada.cards.nth(place).click()
    chosen = names_of(picked)
    ada.start()
    expect(picked).to_have_count(0)
    ada.cards.first.click()

    ada.page.goto(first_game)
    ada.page.reload()

    expect(picked).to_have_count(2)
    assert names_of(picked) == chosen


@pytest.mark.parametrize("has_sockets", [True, False], ids=["socket", "Connect"])
def test_home_offers_the_unfinished_game_however_often_it_is_left(new_page, has_sockets):
    """More often than a browser has connections, so a watch left open over Connect would block the page."""
    page = new_page(**QUICK)
    traffic = Traffic(page)
    ada = PagePlayer(page if has_sockets else without_sockets(page)).start()
    held = ada.held()

    for _ in range(7):
        ada.page.get_by_role("link", name="Home").click()
        ada.page.get_by_role("link", name="Resume your game").click()
        expect(ada.playable).to_have_count(13)

    assert ada.held() == held
    until(page, lambda: traffic.open_sockets == has_sockets)


def test_a_phone_that_slept_catches_up_with_another_device(new_page):
    phone = PagePlayer(new_page(**QUICK))
    relay = Relay(phone.page)
    phone.start()
    desktop = PagePlayer(new_page(**QUICK, storage_state=phone.page.context.storage_state()))
    desktop.page.goto(phone.page.url)
    relay.held = []
    desktop.pass_three()
    for _ in range(4):
        desktop.play()
    desktop.wait_to_play()

    relay.cut()

    expect(phone.notices).to_contain_text("Caught up with the game.")
    assert phone.held() == desktop.held()


def test_a_card_played_while_the_server_restarts_is_played_once_it_is_back(new_page, up):
    first = up()
    ada = in_mid_trick(PagePlayer(new_page(first, **QUICK, expected_errors=BROKEN_CONNECTIONS)))
    held, card = ada.held(), names_of(ada.playable)[-1]

    first.stop()
    ada.play()
    expect(ada.notices).to_contain_text("Reconnecting")
    up("--web-port", urlsplit(first.web_address).port).ready()

    expect(ada.announcements).to_contain_text(f"You play: {card}.")
    ada.wait_to_play()
    assert ada.held() == [other for other in held if other != card]
    expect(ada.notices).not_to_contain_text("Reconnecting")


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_table_whose_history_the_server_has_lost_is_drawn_afresh(new_page, has_moved):
    """The page is sent times that the server does not have, as if it had been restored since."""
    ada = PagePlayer(new_page(**QUICK, expected_errors=BROKEN_CONNECTIONS))
    ada.page.add_init_script("""{
        const parse = JSON.parse;
        const earlier = (text) => text.replace(/(?<="(event|update)Time":")20/g, "19");
        JSON.parse = (text) => parse(window.isRestored ? text : earlier(text));
    }""")
    ada.start()
    if has_moved:
        ada.pass_three()
        ada.wait_to_play()
    held, old_card = ada.held(), ada.cards.first.element_handle()

    ada.page.evaluate("window.isRestored = true; dispatchEvent(new Event('online'))")

    expect(ada.notices).to_contain_text("gone back to an earlier copy")
    old_card.wait_for_element_state("hidden")
    expect(ada.cards).to_have_count(13)
    assert ada.held() == held


def test_a_table_whose_history_stands_is_resumed_after_its_last_update(new_page):
    ada = PagePlayer(new_page(**QUICK, expected_errors=BROKEN_CONNECTIONS))
    traffic = Traffic(patient(ada.page))
    in_mid_trick(ada)

    ada.page.evaluate("dispatchEvent(new Event('online'))")
    (resuming,) = until(ada.page, lambda: traffic.sent("watch")[1:])
    ada.play()

    expect(ada.announcements).to_contain_text("the trick")
    assert "afterUpdateTime" in resuming
    assert "earlier copy" not in "".join(ada.notices.all_inner_texts())


def test_a_move_that_meets_a_rate_limit_is_explained_and_sent_again(new_page):
    ada = PagePlayer(new_page(**QUICK))
    relay = Relay(ada.page)
    ada.start()
    refusal = message_of(TOO_FAST, Language.ENGLISH)
    relay.edit_command = lambda command: None
    ada.pass_three()
    until(ada.page, lambda: relay.sent("passCards"))

    relay.edit_command = lambda command: command
    result = SessionResult(tag=int(relay.commands[-1]["tag"]), refusal=refusal)
    relay.tell(MessageToDict(result, always_print_fields_with_no_presence=True))

    expect(ada.notices).to_contain_text("Too many requests")
    ada.wait_to_play()
    first, repeat = relay.sent("passCards")
    assert repeat == first


def test_without_sockets_a_move_that_meets_a_rate_limit_is_explained_and_sent_again(new_page):
    ada = PagePlayer(without_sockets(new_page(**QUICK, expected_errors=["status of 429"]))).start()
    status = status_of(TOO_FAST, Language.ENGLISH)
    status.details.add().Pack(message_of(TOO_FAST, Language.ENGLISH))
    details = [{"type": each.TypeName(), "value": b64encode(each.value).decode()} for each in status.details]
    refusal = {"code": "resource_exhausted", "details": details}
    ada.page.route("**/PassCards", lambda route: route.fulfill(status=429, json=refusal), times=1)

    ada.pass_three()

    expect(ada.notices).to_contain_text("Too many requests")
    ada.wait_to_play()


def test_a_browser_that_keeps_nothing_can_still_play(new_page):
    ada = PagePlayer(new_page())
    ada.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error('no') }})")

    assert len(ada.start().held()) == 13


def test_a_game_that_does_not_exist_is_explained_in_the_server_s_words(new_page):
    page = new_page()

    page.goto("/#/game/00000000-0000-4000-8000-000000000000")

    expect(page.get_by_role("alert")).to_contain_text("game")
