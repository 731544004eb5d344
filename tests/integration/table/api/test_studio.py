"""A studio's backend seats a match, pays from its result, and settles a dispute from its export."""

import json

import pytest

from hearts.v1 import act_pb2, game_pb2
from hearts_engine.record import read_record
from tests.integration.guest import ONE_DEAL, refusal, until
from tests.integration.tables import people_at, play_out, started


@pytest.fixture
def backend(shared_cluster, guest):
    return guest.bearing(shared_cluster.settings["backend_key"])


async def result_of(game, backend):
    cursor = ""
    while True:
        page = await backend.FollowResults(cursor=cursor, page_size=100, wait={"seconds": 5})
        cursor = page.cursor
        for result in page.results:
            if result.game_id == game.game_id:
                return result


async def test_a_prize_match_and_a_players_own_game_do_not_look_alike(
    shared_cluster, sign_in, backend, operator
):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    seating = {
        "player_ids": [ada.id, bo.id, "", ""],
        "options": {"rules": ONE_DEAL},
        "label": f"küpa/{ada.id}",
    }
    match = (await backend.SeatPlayers(**seating, rated=True)).game
    own = await started(bo, ada, rules=ONE_DEAL)
    for game in (match, own):
        await play_out(game, ada, bo)

    prize, friendly = await result_of(match, backend), await result_of(own, backend)

    assert (prize.label, prize.maker, prize.HasField("maker_seat")) == (
        seating["label"],
        game_pb2.MAKER_STUDIO,
        False,
    )
    assert (friendly.label, friendly.maker, friendly.HasField("maker_seat")) == (
        "",
        game_pb2.MAKER_PLAYER,
        True,
    )
    assert (match.rated, prize.rated, friendly.rated, prize.rules) == (True, True, False, match.rules)
    for seat in prize.seats[:2]:
        rating, change = (await operator.GetStatistics(player_id=seat.player_id)).rating, seat.rating_change
        assert (change.before, change.after, change.change) == (0, rating.value, rating.value)
    assert not any(seat.HasField("rating_change") for seat in (*prize.seats[2:], *friendly.seats))
    assert [game.game_id for game in (await backend.FindGames(label=prize.label)).games] == [match.game_id]

    await operator.VoidGame(game_id=match.game_id)

    async def is_voided():
        return (await result_of(match, backend)).voided

    await until(is_voided)
    assert not (await ada.GetStatistics()).HasField("rating")
    assert (await backend.ListActs(kind=act_pb2.ACT_KIND_VOID)).acts[0].game_id == match.game_id


async def test_a_studio_may_leave_a_game_unrated_and_is_told_if_it_cannot_be_rated(
    shared_cluster, sign_in, backend
):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    both = {"player_ids": [ada.id, bo.id, "", ""]}

    assert [(await backend.SeatPlayers(**both, rated=rated)).game.rated for rated in (None, False)] == [
        True,
        False,
    ]
    for seating in (
        {"player_ids": [ada.id, "", "", ""]},
        both | {"options": {"hints_allowed": True}},
        both | {"options": {"turn_time": {}}},
    ):
        assert (await refusal(backend.SeatPlayers(**seating, rated=True))).reason == "CANNOT_BE_RATED"
    for label in ("x" * 129, "two\nlines"):
        assert (await refusal(backend.SeatPlayers(**both, label=label))).reason == "INVALID_TEXT"


async def test_with_player_tables_off_people_meet_only_where_they_are_put(new_cluster, sign_in):
    cluster = new_cluster("table", player_tables=False)
    ada = await sign_in(cluster.address)
    operator = ada.as_operator(cluster)
    seated, solo = (await operator.SeatPlayers(player_ids=[ada.id, "", "", ""])).game, await ada.new_game()
    for game in (seated, solo):
        await operator.AbortGame(game_id=game.game_id)

    for call in (ada.HostGame(), ada.Rematch(game_id=seated.game_id)):
        assert (await refusal(call)).reason == "PLAYER_TABLES_OFF"
    assert (await ada.Rematch(game_id=solo.game_id)).game.mode == game_pb2.MODE_BOTS
    assert (await ada.QuickMatch()).game.mode == game_pb2.MODE_ONLINE
    assert not (await ada.GetServerOptions()).player_tables


async def test_an_export_says_who_sat_where_and_which_moves_were_not_theirs(shared_cluster, sign_in, backend):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    options = {"rules": ONE_DEAL, "turn_time": {"seconds": 2}}
    game = (
        await backend.SeatPlayers(player_ids=["", ada.id, "", bo.id], options=options, label="final")
    ).game
    await play_out(game, ada, stop=lambda view: len(view.deal.tricks) >= 4)
    await backend.AbortGame(game_id=game.game_id)

    record = json.loads((await backend.ExportGame(game_id=game.game_id)).record)

    about, [deal] = record["game"], record["deals"]
    assert (about["id"], about["label"], about["maker"], about["ending"]) == (
        game.game_id,
        "final",
        "studio",
        "aborted",
    )
    assert [tuple(seat.values()) for seat in about["seats"]] == [
        (None, "Hops", "medium"),
        (ada.id, "Ada", None),
        (None, "Pip", "medium"),
        (bo.id, "Bo", None),
    ]
    assert (3, "left") in [(each["seat"], each["change"]) for each in about["seat_changes"]]
    the_pass, *cards = [move for move in deal["moved_for"] if move["seat"] == 3]
    assert (the_pass["play"], the_pass["cards"], the_pass["by"]) == (0, deal["passes"][3], "clock")
    assert [move["by"] for move in cards] == ["clock"] + ["stand-in"] * (len(cards) - 1)
    plays = enumerate(read_record(record).deal.board.plays(), 1)
    assert [(move["play"], move["cards"]) for move in cards] == [
        (number, card.code) for number, (seat, card) in plays if seat == 3
    ]
    assert (await result_of(game, backend)).seats[3].moves_made_for == 1 + len(cards)


async def test_a_download_has_the_players_games_and_not_who_reported_them(shared_cluster, guest, sign_in):
    other = await sign_in(shared_cluster.address)
    over, live = await guest.play_until(await guest.new_game(rules=ONE_DEAL)), await guest.new_game()
    await other.Report(complaint=act_pb2.COMPLAINT_NAME, player_id=guest.id)
    await guest.Report(complaint=act_pb2.COMPLAINT_FAULT, game_id=live.game_id)

    async def is_scored():
        return (await guest.ListResults()).results

    await until(is_scored)
    text = "".join([part.text async for part in guest.DownloadData()])

    data = json.loads(text)
    assert (data["player"]["display_name"], data["statistics"]["overall"]["games"]) == ("Ada", 1)
    assert [result["game_id"] for result in data["results"]] == [over.game_id]
    assert [game["summary"]["game_id"] for game in data["games"]] == [live.game_id, over.game_id]
    assert (data["games"][0]["record"], list(read_record(data["games"][1]["record"]).totals)) == (
        None,
        over.totals,
    )
    assert ([act["complaint"] for act in data["acts"]], other.id in text) == (["COMPLAINT_FAULT"], False)
