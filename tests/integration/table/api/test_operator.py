"""What an operator does to games."""

import json
from uuid import uuid4

from hearts.v1 import game_pb2
from tests.integration.guest import refusal, until
from tests.integration.tables import people_at


async def test_named_players_are_seated_and_find_the_game_in_their_lists(shared_cluster, sign_in, operator):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    seating = {"request_id": str(uuid4()), "player_ids": ["", bo.id, "", ada.id]}

    game = (await operator.SeatPlayers(**seating)).game

    assert [seat.display_name for seat in game.occupants] == ["Hops", "Bo", "Pip", "Ada"]
    assert (game.phase, game.rated, game.HasField("hand")) == (game_pb2.PHASE_PASSING, True, False)
    assert [(line.game_id, line.seat) for line in (await ada.ListGames()).games] == [(game.game_id, 3)]
    assert (await operator.SeatPlayers(**seating)).game == game


async def test_a_bad_seating_is_refused(guest, operator):
    async def refused(*player_ids):
        return (await refusal(operator.SeatPlayers(player_ids=player_ids))).reason

    assert await refused(guest.id) == "INVALID_SEATING"
    assert await refused("", "", "", "") == "INVALID_SEATING"
    assert await refused(guest.id, guest.id.upper(), "", "") == "INVALID_SEATING"
    assert await refused(guest.id, "Bo", "", "") == "INVALID_PLAYER_ID"
    assert await refused(guest.id, str(uuid4()), "", "") == "PLAYER_NOT_FOUND"


async def test_a_stuck_game_is_found_inspected_and_aborted(new_cluster, sign_in):
    cluster = new_cluster("table")  # and no worker
    ada, bo = await sign_in(cluster.address), await sign_in(cluster.address)
    operator = ada.as_operator(cluster)
    stuck, waiting = await ada.new_game(), (await ada.HostGame()).game
    await bo.HostGame()

    async def found(**search):
        return [game.game_id for game in (await operator.FindGames(**search)).games]

    assert await until(lambda: found(overdue_by={"seconds": 1})) == [stuck.game_id]
    assert await found(player_id=ada.id) == [waiting.game_id, stuck.game_id]
    assert await found(player_id=bo.id, overdue_by={}) == []
    first_page = await operator.FindGames(page_size=2)
    assert await found(page_token=first_page.next_page_token) == [stuck.game_id]
    events = [json.loads(event.json) for event in (await operator.InspectGame(game_id=stuck.game_id)).events]
    assert events[2]["deal_started"]["hands"][0].split() == stuck.hand.cards

    aborted = await operator.AbortGame(request_id="abort", game_id=stuck.game_id)

    assert aborted.outcome == (await ada.view(stuck)).outcome
    assert (aborted.outcome.ending, aborted.outcome.HasField("winner")) == (game_pb2.ENDING_ABORTED, False)
    assert await operator.AbortGame(request_id="abort", game_id=stuck.game_id) == aborted
    assert (await refusal(operator.AbortGame(game_id=stuck.game_id))).reason == "GAME_OVER"
    assert await found(overdue_by={}) == []


async def test_an_event_that_cannot_be_read_can_still_be_inspected(new_cluster, sign_in):
    cluster = new_cluster("table")
    ada = await sign_in(cluster.address)
    game = (await ada.HostGame()).game
    cluster.append_unknown_event(game.game_id)

    events = (await ada.as_operator(cluster).InspectGame(game_id=game.game_id)).events

    assert json.loads(events[-1].json) == {"unreadable": "fa3f00"}


async def test_a_par_game_cannot_be_aborted(new_cluster, sign_in):
    cluster = new_cluster("table")
    ada = await sign_in(cluster.address)
    await ada.StartDaily()
    [(par_game_id,)] = cluster.sql("SELECT par_game_id::text FROM hearts.tournament_deals")

    refused = await refusal(ada.as_operator(cluster).AbortGame(game_id=par_game_id))

    assert refused.reason == "PAR_MUST_FINISH"
