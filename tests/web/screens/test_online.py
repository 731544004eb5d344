"""Several browsers at one table."""

from playwright.sync_api import expect

from tests.web.page_player import PHONE, QUICK, PagePlayer, play_to_the_end
from tests.web.sockets import Traffic, patient, until

MARKUP = "<img src=x onerror=alert(1)>"


def test_two_friends_play_by_an_invite_link_while_a_third_watches_and_then_again(new_page):
    ada, bo, cem = (PagePlayer(new_page(**QUICK)).without_pauses() for _ in range(3))
    bo.join(ada.host("Ada", rules=["10", "The queen of spades breaks hearts"]), MARKUP)
    cem.page.goto(ada.page.url)
    for player in (ada, bo, cem):
        expect(player.page.get_by_role("list", name="House rules")).to_contain_text("queen of spades breaks")
        expect(player.page.get_by_text(MARKUP, exact=True)).to_be_visible()
    expect(bo.button("Start the game")).to_be_hidden()

    ada.button("Start the game").click()
    expect(ada.page.get_by_role("group", name=MARKUP).get_by_role("timer")).to_be_visible()
    expect(cem.page.get_by_role("group", name="Ada")).to_be_visible()
    expect(cem.hand).to_have_count(0)
    play_to_the_end(ada, bo, cem)

    totals = [
        player.dialog.get_by_role("listitem").locator("b").all_inner_texts() for player in (ada, bo, cem)
    ]
    assert totals[0] == totals[1] == totals[2]
    expect(ada.dialog).to_contain_text(MARKUP)
    expect(ada.page.locator("img")).to_have_count(0)
    expect(cem.button("Rematch")).to_have_count(0)
    ada.button("Rematch").click()
    bo.button("Accept").click()
    for player in (ada, bo):
        expect(player.playable).to_have_count(13)
    assert ada.page.url == bo.page.url != cem.page.url


def test_someone_who_left_takes_their_seat_back_by_the_invite_link(new_page):
    ada, bo = (PagePlayer(new_page(**QUICK)) for _ in range(2))
    link = ada.host("Ada")
    bo.join(link, "Bo")
    ada.button("Start the game").click()

    bo.button("Menu").click()
    bo.button("Leave the game").click()
    expect(bo.dialog).to_contain_text("A bot will keep your seat")
    bo.button("Leave the game").click()
    expect(ada.notices).to_contain_text("Bo has gone")
    expect(bo.button("Play")).to_be_visible()
    bo.page.goto(link)
    bo.button("Take my seat back").click()

    expect(ada.notices).to_contain_text("Bo is back.")


def test_a_quick_match_counts_down_and_wandering_off_frees_the_seat(new_page):
    ada = PagePlayer(new_page())
    ada.page.goto("/#/online")
    ada.button("Quick match").click()
    expect(ada.page.get_by_text("The game starts in")).to_be_visible()

    with ada.page.expect_response("**/LeaveGame") as leaving:
        ada.page.get_by_role("link", name="Home").click()

    assert leaving.value.ok


def test_a_wrong_code_is_refused_in_the_server_s_words(new_page):
    ada = PagePlayer(new_page(expected_errors=["status of 404"]))
    ada.page.goto("/#/online")

    ada.page.get_by_label("Invite code").fill("2222-2222")
    ada.button("Go").click()

    expect(ada.notices).to_contain_text("code")


def test_a_plain_http_origin_can_invite_shuffle_and_play(new_page):
    ada = PagePlayer(new_page(plain_http=True, **PHONE))
    traffic = Traffic(patient(ada.page))
    link = ada.host("Ada")
    until(ada.page, lambda: any("addEntropy" in result for result in traffic.results))
    assert ada.page.evaluate("[crypto.subtle, crypto.randomUUID, navigator.clipboard]") == [None] * 3
    assert link.startswith("http://hearts.test:")
    expect(ada.page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)

    ada.page.evaluate("addEventListener('copy', ({target}) => { window.copied = target.value })")
    ada.button("Copy link").click()
    expect(ada.notices).to_contain_text("Copied.")
    assert ada.page.evaluate("window.copied") == link

    ada.button("Start the game").click()
    ada.pass_three()
    ada.play()
    expect(ada.cards).to_have_count(12)
