"""Games over the WebSocket, held to what the other ways in say of them."""

import asyncio
import json
from uuid import uuid4

import pytest

from tests.integration.gateway.test_gateway import client_of, envelope, envelopes, path
from tests.integration.guest import ONE_DEAL, until
from tests.integration.moons import moon_record
from tests.integration.tables import hosted
from tests.integration.web_socket import as_json, passing, reason_of, watching


async def play_to_the_end(socket, game):
    """With the first legal cards. Gives all the updates."""
    watch, updates, answered = await socket.send(watching(game, afterUpdate=0)), [], None
    while not updates or updates[-1]["phase"] != "PHASE_ENDED":
        updates += (await socket.next(watch))["watch"]["updates"]
        now = updates[-1]
        if (legal := now.get("hand", {}).get("legalCards")) and now["turn"]["number"] != answered:
            answered = now["turn"]["number"]
            request = {"requestId": str(uuid4()), "gameId": game.game_id, "turn": answered}
            is_pass = now["phase"] == "PHASE_PASSING"
            kind, cards = ("passCards", {"cards": legal[:3]}) if is_pass else ("playCard", {"card": legal[0]})
            answer = await socket.ask({kind: request | cards})
            told = [update["number"] for news in socket.waiting(watch) for update in news["watch"]["updates"]]
            assert answer[kind]["updateNumber"] in told
    return updates


async def test_each_viewer_of_a_game_is_told_in_their_own_form_and_language_what_grpc_tells_them(
    four_people, guest, open_socket
):
    people, [game, *_] = await four_people()
    viewers = [*people, guest]
    people[1].language = people[2].language = "tr"
    sockets = [
        await open_socket(people[0]),
        await open_socket(people[1], query="?lang=tr", additional_headers={"accept-language": "en"}),
        await open_socket(people[2], binary=True, additional_headers={"accept-language": "tr"}),
        await open_socket(people[3], binary=True),
        await open_socket(guest),
    ]

    told = await asyncio.gather(*(play_to_the_end(socket, game) for socket in sockets))

    for viewer, updates in zip(viewers, told, strict=True):
        stored = viewer.Watch(game_id=game.game_id, after_update=0)
        assert updates == [as_json(update) async for news in stored for update in news.updates]
    assert sum("cardPlayed" in update for update in told[0]) >= 52
    assert [socket.forms[-1] for socket in sockets] == [str, str, bytes, bytes, str]
    assert not any("hand" in update for update in told[-1])


async def test_a_game_against_bots_has_the_json_that_connect_gives(served, guest, open_socket):
    game, socket = await guest.new_game(rules=ONE_DEAL, level="LEVEL_EASY"), await open_socket(guest)

    updates = await play_to_the_end(socket, game)

    request = envelope(json.dumps({"gameId": game.game_id, "afterUpdate": 0}).encode())
    with client_of(served, headers={"authorization": f"Bearer {guest.token}"}) as browser:
        view = browser.post(path("GetGame"), json={"gameId": game.game_id}).json()["game"]
        streamed = {"content-type": "application/connect+json"}
        *news, _ = envelopes(browser.post(path("Watch"), content=request, headers=streamed))
    assert updates == [update for _, data in news for update in json.loads(data)["updates"]]
    assert (await socket.ask(watching(game)))["watch"]["snapshot"] == view


async def test_one_socket_carries_several_players_and_shows_each_watch_its_own_hand(four_people, open_socket):
    (people, views), socket = await four_people(), await open_socket()
    tokens = [{"token": person.token} for person in people]
    watches = [await socket.send(watching(views[0]) | token) for token in tokens]
    assert [(await socket.next(tag))["watch"]["snapshot"] for tag in watches] == list(map(as_json, views))

    await socket.ask(passing(views[2]) | tokens[2])

    updates = [(await socket.next(tag))["watch"]["updates"][0] for tag in watches]
    assert [update["cardsPassed"]["cards"] for update in updates] == [[], [], views[2].hand.cards[:3], []]
    assert [update["hand"]["cards"] for update in updates] == [view.hand.cards for view in views]


async def test_a_watch_resumes_on_another_socket_after_its_last_update(four_people, open_socket):
    people, views = await four_people()
    first = await open_socket(people[0])
    snapshot = (await first.ask(watching(views[0])))["watch"]["snapshot"]
    await first.connection.close()
    await people[1].move(views[1])

    second, after = await open_socket(people[0]), snapshot["updateNumber"]
    resumed = await second.ask(watching(views[0], afterUpdate=after, afterUpdateTime=snapshot["updateTime"]))
    other_past = await second.ask(
        watching(views[0], afterUpdate=after, afterUpdateTime="2020-01-01T00:00:00Z")
    )

    [missed] = resumed["watch"]["updates"]
    assert (missed["number"], missed["cardsPassed"]["seat"]) == (after + 1, 1)
    assert reason_of(other_past) == "SNAPSHOT_NEEDED"


async def test_a_watch_says_nothing_more_after_unwatch(four_people, open_socket):
    [ada, *_], [view, *_] = await four_people()
    socket = await open_socket(ada)
    tag = (await socket.ask(watching(view)))["tag"]

    await socket.send({"tag": tag, "unwatch": {}})

    assert "passCards" in await socket.ask(passing(view))
    assert socket.waiting(tag) == []


async def test_a_move_happens_once_by_whichever_ways_its_request_id_comes(served, four_people, open_socket):
    [ada, *_], [view, *_] = await four_people()
    move = passing(view, requestId="once")
    text, binary = await open_socket(ada), await open_socket(ada, binary=True)

    results = [*await asyncio.gather(text.ask(move), binary.ask(move)), await text.ask(move)]
    by_grpc = await ada.move(view, request_id="once")
    with client_of(served, headers={"authorization": f"Bearer {ada.token}"}) as browser:
        by_connect = browser.post(path("PassCards"), json=move["passCards"]).json()

    answers = [*(result["passCards"] for result in results), as_json(by_grpc), by_connect]
    assert answers == [{"updateNumber": view.update_number + 1}] * 5
    assert (await ada.view(view)).update_number == view.update_number + 1
    other_cards = passing(view, requestId="once", cards=view.hand.cards[3:6])
    assert reason_of(await text.ask(other_cards)) == "REQUEST_ID_REUSED"


async def test_a_move_is_made_though_its_socket_closes_at_once(four_people, open_socket):
    [ada, *_], [view, *_] = await four_people()
    socket = await open_socket(ada)

    await socket.send(passing(view))
    await socket.connection.close()

    async def has_passed():
        return 0 not in (await ada.view(view)).turn.seats

    await until(has_passed)


async def test_a_share_of_randomness_is_stored(four_people, open_socket):
    [ada, *_], [view, *_] = await four_people()
    share = {"requestId": "share", "gameId": view.game_id, "entropy": "AAEC"}
    socket = await open_socket(ada)

    late = await socket.ask({"addEntropy": share | {"seedHash": as_json(view)["deal"]["seedHash"]}})
    stored = await socket.ask({"addEntropy": share | {"seedHash": as_json(view)["nextSeedHash"]}})

    assert ("refusal" in late, stored["addEntropy"]) == (True, {})


@pytest.mark.parametrize("goodbye", [True, False])
async def test_a_player_is_away_once_their_socket_has_gone_and_back_with_the_next(
    served, guest, sign_in, open_socket, goodbye
):
    friend = await sign_in(served.address)
    lobby = await hosted(guest, friend)
    hosts, friends = await open_socket(guest), await open_socket(friend)
    tag = (await hosts.ask(watching(lobby, awayWhenClosed=True)))["tag"]
    await friends.ask(watching(lobby, awayWhenClosed=True))

    async def next_change():
        changed = (await hosts.next(tag))["watch"]["updates"][0]["seatChanged"]
        return changed["occupant"]["playerId"], changed["occupant"]["away"]

    if goodbye:
        await friends.connection.close()
    else:
        friends.connection.transport.abort()

    assert await next_change() == (friend.id, True)
    await (await open_socket(friend)).ask(watching(lobby))
    assert await next_change() == (friend.id, False)


@pytest.mark.parametrize("binary", [False, True])
async def test_a_shooter_chooses_on_the_socket_and_negative_points_come_through(guest, open_socket, binary):
    game = (await guest.TryAgain(record=moon_record(), deal=1, trick=13)).game
    await guest.move(game)
    view, socket = await guest.own_turn(game), await open_socket(guest, binary=binary)
    watch = await socket.send(watching(game))
    assert (await socket.next(watch))["watch"]["snapshot"]["turn"] == as_json(view.turn)
    choice = {"requestId": "moon", "gameId": game.game_id, "turn": view.turn.number}

    assert reason_of(await socket.ask({"chooseMoon": choice | {"moon": "doubles"}})) == "INVALID_MOON"
    assert "chooseMoon" in await socket.ask({"chooseMoon": choice | {"moon": "subtracts"}})

    told = [update for news in socket.waiting(watch) for update in news["watch"]["updates"]]
    assert told == [as_json(update) for update in await guest.updates(game, after=view.update_number)]
    assert told[-1]["gameEnded"]["outcome"]["totals"] == [-36, 0, 0, 0]
