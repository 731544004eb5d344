"""A table with a clock."""

from playwright.sync_api import expect

from hearts.v1.game_pb2 import TableOptions
from tests.web.api_player import ApiPlayer
from tests.web.page_player import QUICK


def timed_table(new_page, system, seconds):
    """Ada, at a table with a clock where Bo never moves."""
    ada = ApiPlayer(system)
    table = ada.does(lambda client: client.host_game(TableOptions(turn_time={"seconds": seconds})))
    ApiPlayer(system, "Bo").does(lambda client: client.join_game(table.view.lobby.invite_code))
    player = ada.sits(new_page, table.id, **QUICK)
    player.button("Start the game").click()
    return player


def test_a_screen_reader_hears_that_time_is_short_even_with_a_dialog_open(new_page, system):
    ada = timed_table(new_page, system, 14)

    ada.button("Scores").click()

    expect(ada.dialog.locator("[aria-live]")).to_contain_text("Seconds left:")


def test_when_the_clock_runs_out_a_bot_passes_and_the_player_is_told(new_page, system):
    ada = timed_table(new_page, system, 2)

    expect(ada.notices).to_contain_text("Your time ran out, so a bot chose for you.")
    expect(ada.announcements).to_contain_text("passed you:")
