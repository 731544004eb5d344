"""A guest's name, second device and data, and what the operator's acts look like to them."""

import json

import pytest
from playwright.sync_api import expect

from hearts.v1.act_pb2 import COMPLAINT_NAME, COMPLAINT_STALLING
from tests.web.admin import administer
from tests.web.api_player import SECOND_ENTROPY
from tests.web.page_player import QUICK, PagePlayer


@pytest.fixture
def ada(new_page):
    return PagePlayer(new_page(**QUICK, expected_errors=["status of 401", "status of 403"]))


def link_code(player):
    player.open_profile().button("Link a device").click()
    expect(player.page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    code = player.dialog.locator(".link-code").inner_text()
    player.page.keyboard.press("Escape")
    return code


def test_a_link_asks_first_works_once_and_keeps_the_second_device_s_own_games(ada, new_page):
    addresses = []
    ada.page.on("request", lambda request: addresses.append(request.url))
    held, code = ada.start().held(), link_code(ada)
    tablet = (
        PagePlayer(new_page(**QUICK, expected_errors=["status of 404", *SECOND_ENTROPY]))
        .rename("Tablet")
        .start()
    )
    own_cards, own_credential = tablet.held(), tablet.credential()

    tablet.page.goto(f"/#/link/{code}")
    expect(tablet.page.get_by_text("only if you made the code yourself")).to_be_visible()
    assert tablet.credential() == own_credential
    tablet.button("Link this device").click()
    expect(tablet.dialog).to_contain_text("was playing as Tablet")
    tablet.button("Continue").click()
    assert tablet.resume().held() == held

    tablet.open_profile().button("Switch to Tablet").click()
    expect(tablet.page.get_by_label("Your name")).to_have_value("Tablet")
    tablet.page.get_by_label("Link code").fill(code)
    with tablet.page.expect_response("**/SignInWithLinkCode") as second_use:
        tablet.button("Use").click()
    assert not second_use.value.ok
    assert tablet.resume().held() == own_cards
    assert not any(code in address for address in addresses)


def test_a_typed_code_links_a_new_browser_and_erasing_reaches_it(ada, new_page):
    ada.rename("Ada")
    tablet = PagePlayer(new_page(**QUICK, plain_http=True, expected_errors=["status of 401"])).open_profile()
    tablet.page.get_by_label("Link code").fill(link_code(ada).lower())
    tablet.page.keyboard.press("Enter")
    expect(tablet.page.get_by_label("Your name")).to_have_value("Ada")
    expect(tablet.page.get_by_text("Other players in this browser")).to_have_count(0)

    ada.button("Erase yourself").click()
    expect(ada.button("Cancel")).to_be_focused()
    ada.button("Erase for good").click()

    expect(ada.button("Play")).to_be_visible()
    expect(tablet.page.get_by_role("alert")).to_contain_text("does not know the sign-in")
    assert not ada.credential()


def test_a_download_is_saved_only_if_it_is_whole(ada):
    player_id, downloads = ada.rename("Ada Çelik").player_id(), []
    ada.page.on("download", lambda download: downloads.append(download))

    def fail_after_the_first_part(route):
        whole, end = route.fetch().body(), b'{"error":{"code":"internal"}}'
        first = whole[: 5 + int.from_bytes(whole[1:5])]
        body = first + b"\2" + len(end).to_bytes(4) + end
        route.fulfill(body=body, content_type="application/connect+json")

    ada.page.route("**/DownloadData", fail_after_the_first_part, times=1)
    ada.button("Download your data").click()
    expect(ada.notices).to_contain_text("Something went wrong")
    with ada.page.expect_download() as saving:
        ada.button("Download your data").click()

    assert [download.suggested_filename for download in downloads] == [f"hearts-{player_id}.json"]
    assert "Ada Çelik" in str(json.loads(saving.value.path().read_bytes()))


def test_a_reported_player_has_their_name_locked_and_is_banned_in_mid_game(ada, new_page, system):
    bo = PagePlayer(new_page(**QUICK))
    ada.join(bo.host("Bo"), "Rude")
    bo.button("Report").click()
    bo.button("Send the report").click()
    expect(bo.notices).to_contain_text("The operator has your report")
    bo.button("Start the game").click()
    expect(ada.playable).to_have_count(13)
    table, player_id, credential = ada.page.url, ada.player_id(), ada.credential()
    bo.button("Menu").click()
    bo.button("Report").click()
    bo.page.get_by_label("Stalling").check()
    bo.page.get_by_role("radio", name="Rude").check()
    with bo.page.expect_response("**/Report"):
        bo.button("Send the report").click()
    acts = administer(system, "ListActs", player_id=player_id).acts
    assert {act.complaint for act in acts} == {COMPLAINT_NAME, COMPLAINT_STALLING}

    administer(system, "SetPlayerName", player_id=player_id, display_name="Polite", locked=True)
    ada.page.reload()
    expect(ada.page.get_by_label("Your name")).not_to_be_editable()
    expect(ada.page.get_by_text("has locked your name")).to_be_visible()

    ada.page.goto(table)
    expect(ada.playable).to_have_count(13)
    administer(system, "BanPlayer", player_id=player_id)
    expect(ada.page.get_by_role("heading", name="You are banned")).to_be_visible()
    ada.page.goto("/")
    expect(ada.shown_id).to_have_text(player_id)
    expect(ada.button("Play as a new guest")).to_have_count(0)
    assert ada.credential() == credential

    administer(system, "UnbanPlayer", player_id=player_id)
    ada.button("Try again").click()
    expect(ada.button("Play")).to_be_visible()
