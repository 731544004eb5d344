"""How a practice game ends."""

import pytest
from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY
from hearts_client import Client
from tests.web.accessibility import expect_accessible
from tests.web.api_player import ONE_DEAL, ApiPlayer, run_in_thread
from tests.web.page_player import QUICK


async def take_the_fewest_points(system, *, by_program):
    """With one hint, unless a program plays. Gives the game's id and its player."""
    async with Client(system.address, by_program=by_program) as client:
        while True:
            game = await client.create_game(LEVEL_EASY, rules=ONE_DEAL)
            async for turn in game.turns():
                if turn.passing and not by_program:
                    await turn.hint()
                by_rank = sorted(turn.legal, key=lambda card: "23456789TJQKA".index(card[0]))
                await (turn.pass_cards(by_rank[-3:]) if turn.passing else turn.play(by_rank[0]))
            if game.view.outcome.winner == game.view.seat:
                return game.id, ApiPlayer(system, credential=client.credential)


@pytest.mark.parametrize(("by_program", "reason"), [(False, "with hints"), (True, "with a program's moves")])
def test_the_lowest_total_in_a_practice_game_is_not_called_a_win(new_page, system, by_program, reason):
    game_id, player = run_in_thread(take_the_fewest_points(system, by_program=by_program))

    ada = player.sits(new_page, game_id, **QUICK)

    expect(ada.dialog.get_by_role("heading", level=3)).to_have_text("Well practised!")
    expect(ada.dialog).to_contain_text(f"A practice game: {reason} it never counts as a win.")
    expect(ada.dialog.get_by_role("listitem").filter(has_text="Program")).to_have_count(int(by_program))
    expect(ada.page.locator(".confetti")).to_have_count(0)


def test_a_lesson_ends_by_offering_a_real_game(new_page, system):
    player = ApiPlayer(system)
    ada = player.sits(new_page, player.plays(lambda client: client.start_lesson()), **QUICK)
    expect(ada.dialog.get_by_role("heading", level=3)).to_have_text("You have played a whole deal!")
    expect_accessible(ada.page)

    ada.button("Play a real game").click()

    expect(ada.playable).to_have_count(13)
    game_id = ada.page.url.split("/")[-1]
    view = player.does(lambda client: client.get_view(game_id))
    assert (view.lesson, view.rules.target_score) == (False, 100)
