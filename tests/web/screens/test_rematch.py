"""After a shared game, each of its people sees where the others stand on a rematch."""

import asyncio
from contextlib import AsyncExitStack

from playwright.sync_api import expect

from hearts_client import Client
from tests.web.accessibility import expect_accessible
from tests.web.api_player import ApiPlayer, play_out, run_in_thread, shared_table
from tests.web.page_player import QUICK


def after_a_game(system, *names):
    """Gives the id of a game that these people have finished, and the people."""

    async def play():
        async with AsyncExitStack() as stack:
            clients = [await stack.enter_async_context(Client(system.address, name=name)) for name in names]
            table = await shared_table(clients[0])
            seats = [await guest.join_game(table.view.hosting.invite_code) for guest in clients[1:]]
            await table.start()
            await asyncio.gather(*map(play_out, [table, *seats]))
            return table.id, [ApiPlayer(system, credential=client.credential) for client in clients]

    return run_in_thread(play())


def answers(player):
    return player.page.get_by_role("list", name="Rematch").get_by_role("listitem")


def test_all_see_who_has_asked_is_awaited_or_has_gone_and_a_latecomer_is_told(new_page, system):
    game_id, people = after_a_game(system, "Ada", "Bo", "Cem")
    ada, bo, cem = (person.sits(new_page, game_id, **QUICK) for person in people)
    for player in (bo, cem):
        expect(player.button("Rematch")).to_be_visible()

    ada.button("Rematch").click()
    expect(answers(ada)).to_have_text(["You Ready", "Bo No answer yet", "Cem No answer yet"])
    cem.button("No, thanks").click()
    expect(answers(ada).last).to_have_text("Cem Has gone")
    expect(answers(bo)).to_have_text(["Ada Wants a rematch", "You No answer yet", "Cem Has gone"])
    expect(bo.button("Rematch")).to_have_count(0)
    expect(bo.button("Accept")).to_be_focused()
    for player in (ada, bo):
        expect_accessible(player.page)

    ada.button("Start the game").click()
    expect(bo.dialog).to_contain_text("The rematch has started without you.")
    bo.button("Take a seat").click()
    expect(bo.page.get_by_text("you have taken over from a bot")).to_be_visible()
    expect(bo.cards.first).to_be_visible()
    assert bo.page.url == ada.page.url

    ada.page.goto(f"/#/game/{game_id}")
    ada.button("Rematch").click()
    expect(ada.cards.first).to_be_visible()
    assert "taken over from a bot" not in ada.notices.inner_text()


def test_whoever_accepts_is_told_of_a_table_that_closed_or_has_no_seat_for_them(new_page, system):
    game_id, people = after_a_game(system, "Ada", "Bo")
    ada, bo = (
        person.sits(new_page, game_id, **QUICK, expected_errors=["status of 403"]) for person in people
    )
    ada.button("Rematch").click()
    expect(bo.button("Accept")).to_be_visible()

    ada.button("Leave").click()
    expect(bo.button("Accept")).to_have_count(0)
    bo.button("Rematch").click()
    expect(bo.page.get_by_text("was closed, so this is a new one")).to_be_visible()

    ada.button("Accept").click()
    expect(ada.cards).to_have_count(13)
    assert ada.page.url == bo.page.url

    rematch_id = bo.page.url.split("/")[-1]

    async def remove_ada(client):
        game = await client.open_game(rematch_id)
        await game.remove_player(game.view.occupants[0].player_id)

    people[1].does(remove_ada)
    expect(
        ada.page.get_by_text("The host has removed you from this table. You are watching.")
    ).to_be_visible()
    ada.page.goto(f"/#/game/{game_id}")
    ada.button("Rematch").click()
    expect(ada.page.get_by_role("dialog", name="Rematch")).to_contain_text("The host has removed you")
    ada.button("Watch").click()
    expect(ada.page).to_have_url(bo.page.url)
