"""What only some deals bring: a moon, hearts being broken, and a clock that runs out."""

import asyncio
import re

import pytest
from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY, PHASE_PLAYING, Rules, TableOptions
from hearts_client import Client
from tests.web.players import PHONE, QUICK, Player
from tests.web.veterans import Veteran, play_out, play_until

SECOND_SHARE = ["status of 400"]
"""The page offers a share of the next shuffle, which the veteran's own client has already given."""

# Without a pass a real one is too rare to wait for.
_EVERY_DEAL_A_MOON = """() => {
    const parse = JSON.parse;
    JSON.parse = (text) => parse(text, (key, value) => (key === "score" ? {...value, moonSeat: 0} : value));
}"""


def seated(new_page, veteran, game_id, **options):
    player = Player(new_page(**options, expected_errors=SECOND_SHARE))
    veteran.opens(player.page, f"/#/game/{game_id}")
    return player


def has_the_moon(view):
    """With cards still to play, and with the game's end too far off for this deal to bring it."""
    return view.deal.points[view.seat] == 26 and len(view.hand.cards) > 1 and max(view.totals) < 900


def timed_table(new_page, system, seconds):
    """Ada, at a table with a clock where Bo never moves."""
    ada = Veteran(system)
    table = ada.does(lambda client: client.host_game(TableOptions(turn_time={"seconds": seconds})))
    Veteran(system, "Bo").does(lambda client: client.join_game(table.view.lobby.invite_code))
    player = seated(new_page, ada, table.id, **QUICK)
    player.button("Start the game").click()
    return player


def test_hurrying_on_plays_out_one_deal_and_its_moon_is_an_occasion(new_page, system):
    veteran = Veteran(system)
    view = veteran.does(lambda client: play_until(client, has_the_moon))
    ada = seated(new_page, veteran, view.game_id, **PHONE)
    expect(ada.announcements).to_contain_text("you can hurry on")

    ada.button("Hurry on").tap()

    expect(ada.dialog).to_have_accessible_description(re.compile("You shot the moon! 26 points"))
    ada.button("Next deal").tap()
    expect(ada.page).to_have_title(re.compile("Choose three|Your (turn|lead)"))
    expect(ada.cards).to_have_count(13)
    ada.button("Scores").tap()
    expect(ada.dialog.get_by_role("row").nth(view.deal.number).get_by_title("Shot the moon")).to_be_visible()


def test_a_moon_under_a_clock_outlasts_the_next_deal_s_first_card(new_page, system):
    def can_hurry(view):
        return sum(view.deal.points) == 26 and len(view.hand.cards) > 1 and max(view.totals) < 900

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

    veteran = Veteran(system)
    game_id, credential = veteran.does(near_a_deal_s_end)
    ada = seated(new_page, veteran, game_id, **QUICK)
    bo = seated(new_page, Veteran(system, "Bo", credential), game_id, **QUICK)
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


@pytest.mark.parametrize(("width", "height"), [(360, 640), (740, 360), (1280, 800)])
def test_the_news_that_hearts_are_broken_keeps_clear_of_what_hops_says(new_page, system, width, height):
    def can_break_hearts(view):
        is_playing = view.phase == PHASE_PLAYING
        return is_playing and not view.deal.hearts_broken and view.hand.legal_cards[-1].endswith("H")

    veteran = Veteran(system)
    view = veteran.does(lambda client: play_until(client, can_break_hearts))
    size = {"viewport": {"width": width, "height": height}}
    ada = seated(new_page, veteran, view.game_id, **QUICK | size)

    ada.play()

    news = ada.page.locator(".proclamation").bounding_box()
    talk = ada.page.locator(".talk").bounding_box()
    # A long sentence grows upwards out of its row, by up to two lines.
    assert news["y"] + news["height"] < talk["y"] - 40 or news["x"] + news["width"] < talk["x"]


def test_a_screen_reader_hears_that_time_is_short_even_with_a_dialog_open(new_page, system):
    ada = timed_table(new_page, system, 14)

    ada.button("Scores").click()

    expect(ada.dialog.locator("[aria-live]")).to_contain_text("Seconds left:")


def test_when_the_clock_runs_out_a_bot_passes_and_the_player_is_told(new_page, system):
    ada = timed_table(new_page, system, 2)

    expect(ada.notices).to_contain_text("Your time ran out, so a bot chose for you.")
    expect(ada.announcements).to_contain_text("passed you:")
