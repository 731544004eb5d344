"""The end of a deal: hurrying on, the standings, and a moon."""

import asyncio
import re

from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY, Rules, TableOptions
from hearts_client import Client
from tests.web.api_player import ApiPlayer, can_hurry, play_out, play_until
from tests.web.page_player import PHONE, QUICK, PagePlayer

# Without a pass a real one is too rare to wait for.
_EVERY_DEAL_A_MOON = """() => {
    const parse = JSON.parse;
    JSON.parse = (text) => parse(text, (key, value) => (key === "score" ? {...value, moonSeat: 0} : value));
}"""

_ONLY_THE_TWO_OF_CLUBS_COUNTS = """{
    const parse = JSON.parse;
    const values = [{card: "2C", points: 5}];
    JSON.parse = (text) => parse(text, (key, value) => (key === "cardValues" ? values : value));
}"""


def has_the_moon(view):
    return can_hurry(view) and view.deal.points[view.seat] == 26


def test_hurrying_on_plays_out_one_deal_and_its_moon_is_announced(new_page, system):
    api_player = ApiPlayer(system)
    view = api_player.does(lambda client: play_until(client, has_the_moon))
    ada = api_player.sits(new_page, view.game_id, **PHONE)
    expect(ada.announcements).to_contain_text("you can hurry on")

    ada.button("Hurry on").tap()

    expect(ada.dialog).to_have_accessible_description(re.compile("You shot the moon! .* 26 points"))
    ada.button("Next deal").tap()
    expect(ada.page).to_have_title(re.compile("Choose three|Your (turn|lead)"))
    expect(ada.cards).to_have_count(13)
    ada.button("Scores").tap()
    expect(ada.dialog.get_by_role("row").nth(view.deal.number).get_by_title("Shot the moon")).to_be_visible()


def test_a_moon_under_a_clock_outlasts_the_next_deal_s_first_card(new_page, system):
    async def near_a_deal_s_end(client):
        options = TableOptions(rules=Rules(target_score=1000, passing=False), level=LEVEL_EASY)
        async with Client(system.address, name="Bo") as bo:
            while True:
                game = await client.host_game(options)
                other = await bo.join_game(game.view.lobby.invite_code)
                await game.start()
                both = [asyncio.create_task(play_out(each, can_hurry)) for each in (game, other)]
                await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
                for playing in both:
                    playing.cancel()
                if not (await client.get_view(game.id)).HasField("outcome"):
                    return game.id, bo.credential

    api_player = ApiPlayer(system)
    game_id, credential = api_player.does(near_a_deal_s_end)
    ada = api_player.sits(new_page, game_id, **QUICK)
    bo = ApiPlayer(system, "Bo", credential).sits(new_page, game_id, **QUICK)
    ada.page.evaluate(_EVERY_DEAL_A_MOON)
    for player in (ada, bo):
        player.button("Hurry on").click()

    moon = ada.page.get_by_role("heading", name="shot the moon!")
    expect(moon).to_be_visible()
    expect(ada.cards).to_have_count(13)
    while "Your" not in ada.page.title():
        bo.move_if_asked()
    assert moon.is_visible()
    ada.page.keyboard.press("ArrowRight")
    assert not moon.is_visible()


def test_the_cards_values_are_the_server_s(new_page):
    """Every first trick has the two of clubs, so here all the points are out after it."""
    ada = PagePlayer(new_page(**QUICK))
    ada.page.add_init_script(_ONLY_THE_TWO_OF_CLUBS_COUNTS)
    ada.start().pass_three()
    ada.wait_to_play()
    expect(ada.button("Hurry on")).to_have_count(0)

    ada.play()

    expect(ada.page.get_by_role("heading", name="Trick 2/13")).to_be_visible()
    expect(ada.button("Hurry on")).to_be_visible()
