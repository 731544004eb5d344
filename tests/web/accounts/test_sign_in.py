"""Signing in to an account at a real OpenID Connect provider."""

from contextlib import closing
from urllib.parse import urlsplit

import psycopg
import pytest
from playwright.sync_api import expect

from hearts_launcher.ports import free_ports
from tests.e2e.conftest import System
from tests.e2e.operator.test_up import url_of
from tests.openid.provider import openid_provider
from tests.web.admin import administer
from tests.web.api_player import SECOND_ENTROPY, ApiPlayer, shared_table
from tests.web.page_player import QUICK, PagePlayer

REFUSALS = [*SECOND_ENTROPY, "status of 401", "status of 403", "status of 404"]
"""The last is for the icon that the provider lacks."""


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """Starts the one system that signs people in, or starts it again with other settings."""
    ports, data, running = free_ports(), tmp_path_factory.mktemp("accounts") / "data", {}
    port = next(ports)
    with closing(ports), openid_provider(f"http://127.0.0.1:{port}/") as provider:

        def with_settings(**settings):
            if running.get("settings") != settings:
                if running:
                    running["system"].close()
                env = {
                    f"HEARTS_{name.upper()}": value for name, value in (provider.settings | settings).items()
                }
                running.update(settings=settings, system=System(data, "--web-port", port, env=env))
            return running["system"].ready()

        yield with_settings
        if running:
            running["system"].close()


@pytest.fixture
def device(new_page):
    return lambda system, **options: PagePlayer(
        new_page(system, **QUICK, expected_errors=REFUSALS, **options)
    )


def press_sign_in(player):
    player.button("Sign in with 127.0.0.1").click()


def fill_in_forms(player, name):
    player.page.get_by_placeholder("Enter any login").fill(name)
    player.page.get_by_placeholder("and password").fill("any")
    player.button("Sign-in").click()
    player.button("Continue").click()


def test_a_guest_keeps_their_games_and_a_second_history_is_kept_apart(start, device):
    phone, laptop = device(start()).start(), device(start())
    held, guest_id = phone.held(), phone.player_id()
    press_sign_in(phone)
    expect(phone.dialog).to_contain_text("can become your account's")
    phone.button("Yes, keep my games").click()
    fill_in_forms(phone, "ada")

    expect(phone.notices).to_contain_text("with your games, streak and rating")
    assert phone.page.url == f"{start().web_address}/#/profile"
    assert phone.player_id() == guest_id
    assert phone.resume().held() == held

    laptop.rename("Laptop")
    laptop.page.goto("/#/daily")
    laptop.button("Play today's deal").click()
    expect(laptop.playable).to_have_count(13)
    laptop_id = laptop.player_id()
    press_sign_in(laptop)
    laptop.button("Yes, keep my games").click()
    fill_in_forms(laptop, "ada")

    expect(laptop.dialog).to_contain_text("was playing as Laptop, who has games of their own")
    laptop.button("Continue").click()
    assert laptop.player_id() == guest_id
    laptop.page.goto("/#/daily")
    expect(laptop.page.get_by_text("has shown today's deal to another player")).to_be_visible()
    laptop.open_profile().button("Switch to Laptop").click()
    expect(laptop.shown_id).to_have_text(laptop_id)


def test_on_a_shared_computer_the_guest_is_left_alone_and_signing_out_lets_nobody_back_in(start, device):
    computer = device(start()).start()
    guest_id = computer.player_id()
    other_tab = PagePlayer(computer.page.context.new_page()).open_profile()
    press_sign_in(computer)
    computer.button("No, they are someone else's").click()
    fill_in_forms(computer, "bo")

    expect(other_tab.button("Sign out")).to_be_visible()
    expect(other_tab.shown_id).not_to_have_text(guest_id)
    with computer.page.expect_response("**/SignOut") as signing_out:
        computer.button("Sign out").click()
    assert signing_out.value.ok
    expect(other_tab.shown_id).to_have_text(guest_id)

    press_sign_in(other_tab)
    other_tab.button("No, they are someone else's").click()
    expect(other_tab.page.get_by_placeholder("and password")).to_be_visible()


def test_a_cancelled_sign_in_and_one_that_began_elsewhere_sign_nobody_in(start, device):
    ada, sender = device(start()), device(start())
    press_sign_in(ada.open_profile())
    ada.page.get_by_role("link", name="Cancel").click()
    expect(ada.dialog).to_contain_text("The sign-in was cancelled")
    ada.button("Continue").click()
    press_sign_in(ada)
    expect(ada.page.get_by_placeholder("and password")).to_be_visible()

    sender.page.route("**/FinishSignIn", lambda route: None)
    press_sign_in(sender.open_profile())
    with sender.page.expect_request(lambda request: "code=" in request.url) as answer:
        fill_in_forms(sender, "cem")
    ada.page.goto(answer.value.url)

    expect(ada.dialog).to_contain_text("did not begin in this browser")
    assert urlsplit(ada.page.url).query == ""
    assert not ada.credential()


def test_a_sign_in_that_no_longer_works_is_kept_until_the_player_signs_in_again(start, device):
    phone = device(start()).start()
    held, table, as_guest = phone.held(), phone.page.url, phone.credential()
    press_sign_in(phone.open_profile())
    phone.button("Yes, keep my games").click()
    fill_in_forms(phone, "dua")
    expect(phone.button("Sign out")).to_be_visible()

    laptop = device(start())
    laptop.page.goto("/#/rules")
    laptop.page.evaluate("credential => localStorage.setItem('hearts.credential', credential)", as_guest)
    laptop.page.goto(table)
    expect(laptop.page.get_by_role("alert")).to_contain_text("become an account on another device")
    assert laptop.credential() == as_guest
    press_sign_in(laptop)
    fill_in_forms(laptop, "dua")

    expect(laptop.playable).to_have_count(13)
    assert laptop.held() == held

    expired = laptop.credential()
    with psycopg.connect(url_of(start(), "postgres")) as database:
        database.execute(
            "UPDATE hearts.credentials SET expires_at = now() WHERE hash = sha256(%s)", [expired.encode()]
        )
    laptop.page.reload()
    expect(laptop.page.get_by_role("alert")).to_contain_text("sign-in has run out")
    assert laptop.credential() == expired
    press_sign_in(laptop)
    expect(laptop.playable).to_have_count(13)
    assert laptop.held() == held


@pytest.mark.parametrize("signs_out", [False, True])
def test_a_guest_who_was_kept_is_back_after_a_restore_from_before_the_sign_in(start, device, signs_out):
    phone = device(start()).start()
    held, table, guest_id = phone.held(), phone.page.url, phone.player_id()
    press_sign_in(phone)
    phone.button("Yes, keep my games").click()
    fill_in_forms(phone, guest_id)
    expect(phone.button("Sign out")).to_be_visible()
    expect(phone.page.get_by_text("Other players in this browser")).to_have_count(0)
    if signs_out:
        phone.button("Sign out").click()
        expect(phone.button("Play")).to_be_visible()
        expect(phone.open_profile().button("Sign in with 127.0.0.1")).to_be_visible()
        assert not phone.credential()
    phone.page.goto("about:blank")

    with psycopg.connect(url_of(start(), "postgres")) as database:  # what such a backup lacks
        database.execute("DELETE FROM hearts.accounts WHERE player_id = %s", [guest_id])
        database.execute(
            "DELETE FROM hearts.credentials WHERE player_id = %s AND expires_at IS NOT NULL", [guest_id]
        )
    phone.page.goto(table)

    expect(phone.playable).to_have_count(13)
    assert (phone.held(), phone.player_id()) == (held, guest_id)


def test_a_page_without_https_says_why_it_cannot_sign_in(start, device):
    ada = device(start(), plain_http=True).open_profile()

    expect(ada.page.get_by_text("Signing in needs a secure address")).to_be_visible()
    expect(ada.button("Sign in with 127.0.0.1")).to_have_count(0)


def test_a_server_without_guests_or_hosting_signs_in_first_and_goes_on_to_the_link(start, device):
    host = ApiPlayer(start())
    link = f"/#/join/{host.does(shared_table).view.lobby.invite_code}"
    old_guest = device(start()).start()
    old_id = old_guest.player_id()
    old_guest.page.goto("about:blank")
    second_guest = device(start()).start()
    second_guest.page.goto("about:blank")
    system = start(guests="false", player_tables="false")

    ada = device(system).without_pauses()
    ada.page.goto("/")
    expect(ada.page.get_by_role("heading", name="Sign in to play")).to_be_visible()
    ada.page.goto(link)
    press_sign_in(ada)
    fill_in_forms(ada, "efe")
    ada.button("Take a seat").click()
    expect(ada.page.get_by_role("heading", name="Waiting room")).to_be_visible()
    ada.page.goto("/#/online")
    expect(ada.button("Quick match")).to_be_visible()
    expect(ada.button("Open a table")).to_have_count(0)

    seats = {"player_ids": [ada.player_id(), "", "", ""], "options": {"rules": {"target_score": 1}}}
    game_id = administer(system, "SeatPlayers", **seats).game.game_id
    ApiPlayer(system, credential=ada.credential()).plays(lambda client: client.open_game(game_id))
    ada.page.goto(f"/#/game/{game_id}")
    expect(ada.dialog.get_by_role("link", name="Replay")).to_be_visible()
    expect(ada.button("Rematch")).to_have_count(0)
    ada.open_profile().button("Sign out").click()
    expect(ada.page.get_by_role("heading", name="Sign in to play")).to_be_visible()

    old_guest.page.goto("/")
    press_sign_in(old_guest)
    old_guest.button("Yes, keep my games").click()
    fill_in_forms(old_guest, "fay")
    expect(old_guest.page.get_by_role("link", name="Resume your game")).to_be_visible()
    assert old_guest.player_id() == old_id

    second_guest.page.goto("/")
    press_sign_in(second_guest)
    expect(second_guest.dialog).to_contain_text("only if this server takes guests again")
    second_guest.button("Yes, keep my games").click()
    fill_in_forms(second_guest, "fay")
    expect(second_guest.dialog).to_contain_text("Both players are kept")
    expect(second_guest.dialog).to_contain_text("only if this server takes guests again")
