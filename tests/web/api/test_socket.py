"""A game's watch and moves share one WebSocket."""

import json

import pytest
from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY
from tests.web.admin import administer
from tests.web.api_player import ONE_DEAL, ApiPlayer
from tests.web.page_player import QUICK, PagePlayer, names_of, play_to_the_end
from tests.web.sockets import SESSION, Relay, Traffic, patient, until
from tests.web.table.shared_table import SharedTable, pass_three


def on_turn(page):
    player = PagePlayer(page).start()
    player.pass_three()
    player.wait_to_play()
    return player


def test_a_whole_game_takes_one_socket_which_closes_at_its_end(new_page, system):
    owner = ApiPlayer(system)
    game_id = owner.does(lambda client: client.create_game(LEVEL_EASY, rules=ONE_DEAL)).id
    ada = PagePlayer(patient(new_page(**QUICK))).without_pauses()
    traffic = Traffic(ada.page)
    owner.opens(ada.page, f"/#/game/{game_id}")

    play_to_the_end(ada)

    until(ada.page, lambda: traffic.open_sockets == 0)
    assert (len(traffic.sockets), traffic.over_http) == (1, [])
    # A tie brings another deal, and every fourth has no pass.
    deals = len(owner.does(lambda client: client.get_view(game_id)).scores)
    assert (len(traffic.sent("playCard")), len(traffic.sent("passCards"))) == (13 * deals, deals - deals // 4)
    assert traffic.sent("addEntropy")
    assert all(command["token"] for command in traffic.commands)


@pytest.mark.parametrize("is_made", [False, True], ids=["the move is lost", "its answer is lost"])
def test_a_card_played_as_the_socket_is_cut_is_played_once(new_page, is_made):
    page = new_page(**QUICK)
    relay, repeats = Relay(page), []
    page.on("request", lambda call: call.url.endswith("/PlayCard") and repeats.append(call.post_data_json))
    ada = on_turn(page)
    held, card = ada.held(), names_of(ada.playable)[-1]
    relay.held = []
    if not is_made:
        relay.edit_command = lambda command: None
    ada.play()
    until(page, lambda: any("playCard" in each for each in relay.held) if is_made else relay.sent("playCard"))

    relay.edit_command = lambda command: command
    relay.cut()

    expect(page.get_by_role("heading", name="Trick 2/13")).to_be_visible()
    ada.wait_to_play()
    assert ada.held() == [other for other in held if other != card]
    assert ada.announcements.inner_text().count("You play:") == 1
    # The repeat takes Connect if the next socket is not open yet.
    first, repeat = until(page, lambda: len(both := relay.sent("playCard") + repeats) > 1 and both)
    assert repeat == first
    assert relay.sent("watch")[-1]["afterUpdate"] > 0


def test_a_move_that_has_no_answer_is_sent_again_on_another_connection(new_page):
    page = new_page(**QUICK)
    relay = Relay(page)
    ada = on_turn(page)
    relay.edit_command = lambda command: (
        None if relay.sent("playCard") == [command.get("playCard")] else command
    )

    ada.play()

    expect(page.get_by_role("heading", name="Trick 2/13")).to_be_visible()
    assert len(relay.sent("watch")) == 2


def test_a_token_that_is_refused_is_renewed_and_the_socket_goes_on(new_page):
    page = new_page(**QUICK)
    relay = Relay(page)
    ada = PagePlayer(page).start()
    relay.edit_command = lambda command: (
        command | {"token": "x"} if len(relay.sent("passCards")) == 1 else command
    )

    with page.expect_response("**/RenewToken"):
        ada.pass_three()

    expect(ada.announcements).to_contain_text("passed you:")
    first, repeat = relay.sent("passCards")
    assert (repeat, len(relay.sent("watch"))) == (first, 1)


def test_a_socket_that_the_server_sends_elsewhere_is_followed_by_another(new_page):
    page = new_page(**QUICK)
    relay, traffic = Relay(page), Traffic(page)
    ada = PagePlayer(page).start()
    leaving = {"code": 14, "reason": "REASON_SHUTTING_DOWN", "message": "", "metadata": {}}

    relay.tell({"tag": "0", "refusal": leaving})

    until(page, lambda: len(relay.sent("watch")) == 2)
    ada.pass_three()
    expect(ada.announcements).to_contain_text("passed you:")
    assert "Watch" not in traffic.over_http


@pytest.mark.parametrize(
    ("act", "told"),
    [("ErasePlayer", "does not know the sign-in"), ("BanPlayer", "banned")],
    ids=["erased", "banned"],
)
def test_a_player_who_is_shut_out_at_the_table_is_told(new_page, system, act, told):
    ada = PagePlayer(patient(new_page(**QUICK, expected_errors=["status of 401", "status of 403"])))
    ada.page.route("**/WatchNotifications", lambda route: None)  # so that only the socket can tell
    player_id = ada.start().player_id()
    ada.resume()

    administer(system, act, player_id=player_id)

    expect(ada.page.get_by_role("alert")).to_contain_text(told)


def test_a_phone_whose_clock_is_wrong_counts_down_by_the_server_s(new_page, system):
    table = SharedTable(system, 45).start()
    phone = PagePlayer(patient(new_page(**QUICK)))
    phone.page.route("**/WatchNotifications", lambda route: None)  # which tells the time too
    table.people["Ada"].opens(phone.page, f"/#/game/{table.id}")
    expect(phone.seat("Bo").get_by_role("timer")).to_be_visible()

    phone.page.evaluate("() => { const now = Date.now; Date.now = () => now() - 3600_000 }")
    table.has("Bo", pass_three)
    expect(phone.seat("Bo").get_by_role("timer")).to_be_hidden()

    left = phone.page.evaluate(
        """async deadline => {
            const {timestampFromDate} = await import("/sdk.js");
            return (await import("/api/clock.js")).timeUntil(timestampFromDate(new Date(deadline)));
        }""",
        table.view("Ada").turn.deadline_time.ToMilliseconds(),
    )
    assert 0 < left < 600_000


@pytest.mark.parametrize("reason", ["REASON_UNAVAILABLE", "REASON_OVERLOADED"])
def test_a_gateway_that_greets_sockets_but_cannot_serve_them_is_played_over_connect(new_page, reason):
    page = new_page(**QUICK)
    refusal = {"tag": "0", "refusal": {"code": 14, "reason": reason, "message": "", "metadata": {}}}

    def greet_and_refuse(socket):
        socket.on_message(lambda _: socket.send(json.dumps({"results": [refusal]})))
        socket.send(json.dumps({"results": []}))

    page.route_web_socket(f"**{SESSION}*", greet_and_refuse)
    traffic = Traffic(page)

    on_turn(page)

    assert {"Watch", "PassCards"} <= set(traffic.over_http)
