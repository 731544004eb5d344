"""The operator's console, as a support desk and an operator use it."""

import json
from uuid import uuid4

import httpx
import pytest
from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY
from hearts_client import Client
from tests.servers import eventually
from tests.web.admin import administer
from tests.web.api_player import ONE_DEAL, ApiPlayer, give_up, run_in_thread, shared_table

REFUSALS = ["status of 400", "status of 401", "status of 403", "status of 404"]


def key_of(system, holder):
    return (system.data / f"secrets/{holder}_key").read_text()


def as_operator(system, method, **request):
    headers = {"authorization": f"Bearer {key_of(system, 'operator')}"}
    url = f"{system.console_address}/hearts.v1.{method}"
    return httpx.post(url, json=request, headers=headers, trust_env=False).raise_for_status().json()


async def own_id(client):
    return client.player.player_id


@pytest.fixture
def console(system, new_page):
    def opened(key, **options):
        page = new_page(base_url=system.console_address, expected_errors=REFUSALS, **options)
        page.goto("/")
        page.locator("[type=password]").fill(key)
        page.keyboard.press("Enter")
        return page

    return opened


def find(page, text):
    page.get_by_role("searchbox").fill(text)
    page.keyboard.press("Enter")


def act(page, name, reason=None):
    page.get_by_role("button", name=name, exact=True).click()
    if reason:
        page.get_by_label("Reason, for the log").fill(reason)
    page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def test_the_public_port_has_nothing_of_the_console_and_both_have_the_same_policy(system):
    def get(address, path):
        return httpx.get(f"{address}/{path}", trust_env=False)

    public, private = system.web_address, system.console_address
    for path in (
        "console.js",
        "key.js",
        "hearts_console/page/key.js",
        "..%2f..%2fhearts_console/page/key.js",
    ):
        assert get(public, path).status_code == 404
    has_its_words = ["Stuck games" in get(each, "messages/tr.json").text for each in (public, private)]
    assert has_its_words == [False, True]
    assert len({get(each, "").headers["content-security-policy"] for each in (public, private)}) == 1


def test_only_a_known_key_is_kept_and_only_for_its_tab(system, console):
    page = console("x" * 64, locale="tr-TR")
    expect(page.get_by_role("alert")).to_have_text("Bu sunucu o anahtarı tanımıyor.")

    page.locator("[type=password]").fill(key_of(system, "support"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("searchbox")).to_be_visible()
    page.reload()
    expect(page.get_by_role("searchbox")).to_be_visible()

    (other_tab := page.context.new_page()).goto(page.url)
    expect(other_tab.locator("[type=password]")).to_be_visible()


def test_support_sees_what_became_of_each_game_and_acts_within_its_key(system, console):
    name, label = f"<b>{uuid4().hex[:8]}</b>", str(uuid4())
    ada, namesake = ApiPlayer(system, name), ApiPlayer(system, name)
    ada_id, namesake_id = ada.does(own_id), namesake.does(own_id)
    ada.does(give_up)
    finished = ada.plays(lambda client: client.create_game(LEVEL_EASY, rules=ONE_DEAL))
    waiting = ada.does(lambda client: client.create_game(LEVEL_EASY)).id
    seats, options = [ada_id, namesake_id, "", ""], {"turnTime": "1s", "level": "easy"}
    seated = as_operator(
        system, "AdminService/SeatPlayers", requestId=label, playerIds=seats, options=options, label=label
    )["game"]["gameId"]
    eventually(lambda: "outcome" in as_operator(system, "TableService/GetGame", gameId=seated)["game"])

    page = console(key_of(system, "support"))
    main = page.get_by_role("main")
    expect(main).to_contain_text(f"Under way, and waiting for {name}")

    find(page, finished)
    act(page, "Void", "A bug")
    expect(main).to_contain_text("Voided by support")
    with page.expect_download() as export:
        page.get_by_role("button", name="Export").click()
    assert json.loads(export.value.path().read_text())["game"]["voided"]

    find(page, waiting)
    act(page, "Abort", "Asked for")
    expect(main).to_contain_text("counts for nothing. Reason: “Asked for”")

    find(page, label)
    page.get_by_role("link", name="Shared table").click()
    expect(main).to_contain_text(f"{name} ran out of time")

    find(page, name.upper())
    page.get_by_role("listitem").filter(has_text=ada_id).get_by_role("link").click()
    for said in (
        "Other players have the same name",
        f"{name} was counted as having left after two missed turns",
        "Abandoned on",
        "Aborted by support",
        "Reason: “A bug”",
    ):
        expect(main).to_contain_text(said)
    expect(page.get_by_role("button", name="Erase")).to_have_count(0)

    act(page, "Ban", "Rude")
    expect(main).to_contain_text("Banned by support")
    act(page, "Lift the ban")
    expect(main).not_to_contain_text("Banned by support")
    page.get_by_role("button", name="Rename").click()
    page.get_by_label("Name", exact=True).fill("Renamed")
    page.get_by_label("Keep the player from changing it").check()
    page.get_by_role("dialog").get_by_role("button", name="Rename").click()
    expect(main).to_contain_text(f"They were called “{name}”. The name is locked.")


def test_a_tournaments_deal_is_named_with_its_place_and_has_no_target_score(system, console):
    async def begin(client):
        tournament = await client.create_tournament(deals=2, level=LEVEL_EASY)
        return await client.start_tournament_deal(tournament.code)

    page = console(key_of(system, "operator"))
    find(page, ApiPlayer(system).does(begin).id)

    expect(page.get_by_role("heading", name="Tournament deal")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("It is deal 1 of 2 in a private tournament")
    expect(page.get_by_role("main")).not_to_contain_text("To 100 points")


def test_a_seat_that_a_program_has_taken_is_named(system, console):
    async def sit_down():
        async with Client(system.address, name="Robo", by_program=True) as program:
            return (await shared_table(program)).id

    page = console(key_of(system, "support"))
    find(page, run_in_thread(sit_down()))

    expect(page.get_by_role("main")).to_contain_text("It has not started. Played by a program: Robo.")


def test_the_operator_follows_a_report_to_a_player_saves_their_data_and_erases_them(system, console):
    name = uuid4().hex[:12]
    player_id = ApiPlayer(system, name).does(own_id)
    reporter = as_operator(system, "PlayerService/SignInAsGuest", displayName="Witness")
    token = reporter["accessToken"]["token"]
    httpx.post(
        f"{system.web_address}/hearts.v1.PlayerService/Report",
        json={"requestId": "1", "complaint": "name", "playerId": player_id},
        headers={"authorization": f"Bearer {token}"},
        trust_env=False,
    ).raise_for_status()

    page = console(key_of(system, "operator"))
    page.get_by_role("link", name="Reports").click()
    expect(page.get_by_role("main")).to_contain_text(f"Witness reported the name of {name}")
    page.get_by_role("link", name=name).click()
    with page.expect_download() as data:
        page.get_by_role("button", name="Download their data").click()
    assert name in json.dumps(json.loads(data.value.path().read_text()))

    with page.expect_request("**/ErasePlayer") as erasing:
        act(page, "Erase")
    assert erasing.value.post_data_json["requestId"]
    expect(page.get_by_role("main")).to_contain_text("Erased by the operator")
    expect(page.get_by_role("main")).not_to_contain_text(name)
    find(page, player_id)
    expect(page.get_by_role("main")).to_contain_text("Erased.")
    expect(page.get_by_role("main")).not_to_contain_text("1970")


def test_a_seat_that_a_ban_or_an_erasure_emptied_is_not_said_to_have_been_left(system, console):
    players = [ApiPlayer(system, name) for name in ("Ada", "Bo", "Cem")]
    ada, bo, cem = (player.does(own_id) for player in players)
    alone = players[1].does(lambda client: client.create_game(LEVEL_EASY)).id
    seated = administer(system, "SeatPlayers", player_ids=[ada, bo, cem, ""]).game.game_id
    administer(system, "BanPlayer", player_id=ada)
    administer(system, "ErasePlayer", player_id=bo)
    banned = "Ada was banned, and a bot took over."

    page = console(key_of(system, "support"))
    main = page.get_by_role("main")
    find(page, cem)
    page.get_by_role("listitem").filter(has_text=cem).get_by_role("link").click()
    expect(main).to_contain_text(f"{banned} They cannot come back while they are banned.")
    expect(main).to_contain_text(f"{bo[:8]} was erased, and a bot took over.")
    expect(main).not_to_contain_text("can still come back")

    find(page, alone)
    expect(main).to_contain_text("when its player was erased")

    administer(system, "UnbanPlayer", player_id=ada)
    find(page, seated)
    expect(main).to_contain_text(f"{banned} They can still come back to it.")
    expect(page.get_by_role("listitem").filter(has_text=banned)).to_have_count(1)
