"""Trying a deal again from one of its decisions."""

import json
from datetime import timedelta
from uuid import uuid4

import pytest

from hearts.v1 import game_pb2
from hearts.v1.game_pb2 import Origin
from hearts_scoring.packing import compact
from tests.integration.guest import refusal, until
from tests.integration.moons import moon_record
from tests.integration.scoring.test_verify import faults
from tests.integration.table.bots.test_reviews import RECORD, TWO_DEALS
from tests.integration.tables import people_at

THREE_DEALS = {"deals": 3, "jack_of_diamonds": True}


def in_the_second_deal(view):
    return view.deal.number == 2


async def test_practice_shows_the_table_as_it_was_and_says_where_it_came_from(guest):
    game = await guest.new_game(level="LEVEL_EASY", rules=THREE_DEALS)
    then = await guest.play_until(game, lambda view: in_the_second_deal(view) and len(view.deal.tricks) == 4)
    later = await guest.play_until(game, lambda view: view.deal.number == 3)

    again = (await guest.TryAgain(game_id=game.game_id, deal=2, trick=5)).game

    then.deal.number, then.deal.seed_hash = 1, b""
    for same in ("hand", "deal", "totals", "rules", "occupants", "seat", "phase"):
        assert getattr(again, same) == getattr(then, same)
    assert (again.turn.seats, again.deal_count, again.next_seed_hash) == ([0], 1, b"")
    assert again.origin == Origin(
        game_id=game.game_id,
        deal=2,
        trick=5,
        cards=then.hand.legal_cards[:1],
        points=later.scores[1].points,
        totals=then.totals,
        deals_played=1,
    )
    assert (await guest.hint(again)).advice.cards
    assert await guest.view(game) == later

    over = await guest.play_until(again)
    [score] = over.scores
    assert list(over.totals) == [sum(each) for each in zip(then.totals, score.points, strict=True)]
    assert all(each.trick >= 5 for each in (await guest.ReviewGame(game_id=again.game_id)).decisions)
    once_more = (await guest.Rematch(game_id=again.game_id)).game
    assert (once_more.origin, once_more.hand, once_more.deal) == (again.origin, again.hand, again.deal)


async def test_any_seat_of_a_record_can_pass_again_and_it_counts_for_nothing(guest):
    number, deal = next((n, deal) for n, deal in enumerate(TWO_DEALS.scored, 1) if deal.passes[2])

    game = (await guest.TryAgain(record=RECORD, seat=2, deal=number, trick=0)).game

    assert (game.seat, game.turn.seats, game.hand.cards) == (2, [2], deal.dealt[2].codes)
    assert (game.origin.game_id, game.origin.cards) == ("", deal.passes[2].codes)
    assert [each.display_name for each in game.occupants] == ["Hops", "Pip", "Ada", "Shelly"]
    assert (await guest.play_until(game)).deal.received_cards == deal.received(2).codes

    async def results():
        return (await guest.ListResults()).results

    [result] = await until(results)
    assert (result.practice, result.rated, result.origin.deal) == (True, False, number)
    assert not any(seat.won for seat in result.seats)
    assert (await guest.GetStatistics()).overall.games == (await guest.ListMistakes()).games == 0
    about = json.loads((await guest.ExportGame(game_id=game.game_id)).record)["game"]
    assert about["tried_again"] == {"seat": 2, "deal": number, "trick": 0}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"record": None}, "INVALID_GAME_ID"),
        ({"record": None, "game_id": str(uuid4())}, "GAME_NOT_FOUND"),
        ({"record": "{"}, "INVALID_RECORD"),
        ({"deal": 0}, "DEAL_NOT_FINISHED"),
        ({"deal": 2}, "DEAL_NOT_FINISHED"),
        ({"trick": 0}, "NO_SUCH_DECISION"),
        ({"trick": -1}, "NO_SUCH_DECISION"),
        ({"trick": 14}, "NO_SUCH_DECISION"),
        ({"seat": 4}, "INVALID_SEAT"),
        ({"level": 9}, "INVALID_LEVEL"),
        ({"request_id": ""}, "INVALID_REQUEST_ID"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_try_that_cannot_be_had_is_refused(guest, fields, reason):
    asked = {"record": moon_record(), "deal": 1, "trick": 1} | fields

    assert (await refusal(guest.TryAgain(**asked))).reason == reason
    assert not (await guest.ListGames()).games


async def test_the_deal_under_way_cannot_be_tried_and_a_spectator_is_not_led_to_the_source(
    shared_cluster, sign_in
):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    game = await ada.play_until(await ada.new_game(), in_the_second_deal)

    for person in (ada, bo):
        asking = person.TryAgain(game_id=game.game_id, deal=2, trick=0, seat=1)
        assert (await refusal(asking)).reason == "DEAL_NOT_FINISHED"
    practice = (await ada.TryAgain(game_id=game.game_id, deal=1, trick=0)).game
    for seen in (await bo.view(practice), (await bo.updates(practice))[0].game_created.game):
        assert (seen.origin.deal, seen.origin.game_id, seen.origin.cards) == (1, "", [])


async def test_practice_with_the_days_cards_is_closed_to_those_who_have_not_played(shared_cluster, sign_in):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    daily = await ada.play_until((await ada.StartDaily()).game)
    sources = [{"game_id": daily.game_id}, {"record": (await ada.ExportGame(game_id=daily.game_id)).record}]
    tries = [(await ada.TryAgain(**source, deal=1, trick=3)).game for source in sources]
    own = (await bo.StartDaily()).game

    closed = [bo.TryAgain(**source, deal=1, trick=0) for source in sources]
    for game in tries:
        at = {"game_id": game.game_id}
        closed += [bo.GetGame(**at), bo.Watch(**at).read(), bo.ReplayGame(**at), bo.ReviewGame(**at)]
        closed += [bo.ExportGame(**at), bo.TryAgain(**at, deal=1, trick=0)]

    assert {(await refusal(call)).reason for call in closed} == {"DAILY_CLOSED"}
    assert (tries[0].mode, tries[0].HasField("daily")) == (game_pb2.MODE_BOTS, False)
    assert tries[0].occupants[1].bot_level == game_pb2.LEVEL_HARD
    await bo.LeaveGame(game_id=own.game_id)
    assert (await bo.view(tries[0])).origin.trick == 3


async def test_a_try_is_made_once_within_the_limits_and_its_store_verifies(new_cluster, sign_in):
    cluster = new_cluster("table", "bot", "scoring", max_open_games=1, reviews_per_minute=4)
    guest = await sign_in(cluster.address)
    asked = {"request_id": "once", "record": moon_record(), "deal": 1, "trick": 13}
    first = await guest.TryAgain(**asked)

    assert await guest.TryAgain(**asked) == first
    assert (await refusal(guest.TryAgain(**asked | {"trick": 12}))).reason == "REQUEST_ID_REUSED"
    assert (await refusal(guest.TryAgain(**asked | {"request_id": "more"}))).reason == "TOO_MANY_GAMES"

    await guest.move(first.game)
    view = await guest.own_turn(first.game)
    assert await faults(cluster) == []
    choice = {"request_id": "moon", "game_id": view.game_id, "turn": view.turn.number, "moon": "subtracts"}
    chosen = await guest.ChooseMoon(**choice)
    assert (await compact(cluster.settings["database_url"], timedelta())).games == 1
    await guest.TryAgain(game_id=view.game_id, deal=1, trick=13)

    assert await faults(cluster) == []
    assert (await guest.TryAgain(**asked), await guest.ChooseMoon(**choice)) == (first, chosen)
    reasons = {(await refusal(guest.TryAgain(**asked | {"record": "{"}))).reason for _ in range(5)}
    assert "RATE_LIMITED" in reasons
