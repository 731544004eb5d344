"""Where an invite link leads, at each stage of its table."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from hearts_launcher import ports
from tests.web.accessibility import expect_accessible
from tests.web.api_player import ApiPlayer
from tests.web.conftest import PLAIN_HOST, lan_address
from tests.web.page_player import QUICK, PagePlayer


def test_a_dead_link_says_so_and_asks_for_no_name(new_page):
    ada = PagePlayer(new_page(**QUICK, expected_errors=["status of 404", "status of 400"]))

    for code in ("22222222", "100%"):
        ada.page.goto("/#/rules")
        ada.page.goto(f"/#/join/{code}")
        expect(ada.page.get_by_role("heading", name="This invite link does not work")).to_be_visible()

    expect(ada.page.get_by_label("Your name")).to_have_count(0)
    assert ada.credential() is None
    expect_accessible(ada.page)


def test_a_full_table_is_watched_until_a_seat_comes_free_even_after_a_reload(new_page, system):
    ada, eda = (PagePlayer(new_page(**QUICK)) for _ in range(2))
    link = ada.host("Ada")
    others = [ApiPlayer(system, name) for name in ("Bo", "Cem", "Duru")]
    for other in others:
        game_id = other.does(lambda client: client.join_game(link)).id

    async def leave(client):
        await (await client.open_game(game_id)).leave()

    eda.page.goto(link)
    expect(eda.page.get_by_text("The table is full.")).to_be_visible()
    eda.button("Watch").click()
    expect(eda.page).to_have_url(ada.page.url)
    eda.page.reload()
    expect(eda.page.get_by_text("You are watching.")).to_be_visible()
    expect(eda.button("Take a seat")).to_have_count(0)

    others[0].does(leave)
    expect(eda.button("Take a seat")).to_be_visible()
    expect_accessible(eda.page)
    eda.button("Take a seat").click()
    eda.page.get_by_label("Your name").fill("Eda")
    eda.button("Take a seat").click()
    expect(ada.announcements).to_contain_text("Eda sat down.")
    expect(eda.page.get_by_label("Invite link", exact=True)).to_have_value(link)


def test_after_the_start_a_link_leads_players_to_their_seats_and_others_as_the_host_allows(new_page):
    ada, bo = (PagePlayer(new_page(**QUICK)) for _ in range(2))
    closed = ada.host("Ada")
    ada.button("Start the game").click()
    expect(ada.cards).to_have_count(13)
    game = ada.page.url
    ada.page.evaluate("localStorage.removeItem('hearts.invite')")  # as on another of her devices
    ada.page.goto(closed)
    expect(ada.page).to_have_url(game)

    bo.page.goto(closed)
    expect(bo.page.get_by_text("The game has started, and there is no seat for you.")).to_be_visible()
    bo.button("Watch").click()
    expect(bo.page.get_by_text("You are watching.")).to_be_visible()
    expect(bo.page).to_have_url(game)
    expect(bo.button("Take a seat")).to_have_count(0)

    open_to_latecomers = ada.host("Ada", "Latecomers may take a bot's seat")
    ada.button("Start the game").click()
    expect(ada.cards).to_have_count(13)
    bo.page.goto(open_to_latecomers)
    bo.page.get_by_label("Your name").fill("Bo")
    bo.button("Watch").click()
    expect(bo.page).to_have_url(ada.page.url)
    bo.page.reload()
    bo.button("Take a seat").click()
    expect(bo.cards.first).to_be_visible()
    expect(ada.page.get_by_role("group", name="Bo")).to_be_visible()


@pytest.mark.parametrize("way", ["--lan", "HEARTS_PUBLIC_URL"])
def test_a_host_on_loopback_hands_out_a_link_with_the_public_address(new_page, up, way):
    if way == "--lan":
        host = lan_address() or pytest.skip("this machine is on no network")
        system = up("--lan", "--bots", 0).ready()
    else:
        reserved = ports.free_ports()
        host, port = PLAIN_HOST, next(reserved)
        system = up("--web-port", port, "--bots", 0, env={way: f"http://{host}:{port}"}).ready()
    loopback = f"http://127.0.0.1:{urlsplit(system.web_address).port}"
    ada, bo = (PagePlayer(new_page(system, **QUICK, base_url=loopback)) for _ in range(2))

    link = ada.host("Ada")
    assert urlsplit(link).hostname == host
    bo.join(link, "Bo")
    ada.button("Start the game").click()
    expect(bo.cards).to_have_count(13)
    bo.page.goto(link)

    expect(bo.page).to_have_url(ada.page.url.replace("127.0.0.1", host))
    expect(bo.cards).to_have_count(13)
