"""House rules wherever a game is made, and the shooter's choice."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from grpc import StatusCode

from hearts.v1 import game_pb2
from hearts.v1.game_pb2 import MoonOption, Rules
from hearts.v1.notification_pb2 import NOTIFICATION_KIND_YOUR_TURN
from hearts.v1.update_pb2 import MoonChosen
from hearts_engine.play.presets import PRESETS
from hearts_engine.record import read_records
from hearts_wire.rules import rules_from
from tests.integration.guest import refusal, until
from tests.integration.moons import moon_record, shared_moon
from tests.integration.scoring.archive import store
from tests.integration.tables import people_at, play_out, started

EVERY_RULE = Rules(
    target_score=1,
    queen_breaks_hearts=True,
    points_on_first_trick=True,
    passing=False,
    jack_of_diamonds=True,
    any_club_opens=True,
    hearts_lead="any_time",
    moon="subtracts",
    deals=2,
)


async def test_anyone_can_read_the_presets_in_their_language_and_play_each(shared_cluster, sign_in, guest):
    english = (await guest.bearing("").GetServerOptions()).presets
    turkish = (await (await sign_in(shared_cluster.address, language="tr")).GetServerOptions()).presets

    assert [(each.name, rules_from(each.rules)) for each in english] == list(PRESETS.items())
    for preset, translated in zip(english, turkish, strict=True):
        assert preset.title
        assert preset.description != translated.description
        assert (await guest.new_game(rules=preset.rules)).rules == preset.rules == translated.rules


async def test_a_game_of_two_deals_has_two_whatever_the_target_and_replays_as_it_was_played(guest):
    game = await guest.new_game(rules=EVERY_RULE)

    over = await guest.play_until(game)

    assert (over.rules, game.deal_count, len(over.scores)) == (EVERY_RULE, 2, 2)
    assert [sum(score.points) for score in over.scores] == [-36 if s.moon else 16 for s in over.scores]
    [recorded] = read_records((await guest.ExportGame(game_id=game.game_id)).record.encode())
    assert (recorded.rules, list(recorded.totals)) == (rules_from(EVERY_RULE), over.totals)
    assert [line.deal_count for line in (await guest.ListGames()).games] == [2]
    assert (await guest.Rematch(game_id=game.game_id)).game.rules == EVERY_RULE


async def test_a_hosted_table_its_rematch_and_a_studios_table_have_the_rules_asked_for(
    shared_cluster, sign_in
):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    seating = {"player_ids": [ada.id, "", bo.id, ""], "options": {"rules": EVERY_RULE}}
    seated = (await ada.as_operator(shared_cluster).SeatPlayers(**seating)).game
    hosted = await play_out(await started(ada, bo, rules=EVERY_RULE), ada, bo)

    again = (await bo.Rematch(game_id=hosted.game_id)).game

    assert seated.rules == hosted.rules == again.rules == EVERY_RULE
    assert (len(hosted.scores), seated.rated) == (2, False)


@pytest.mark.parametrize(
    ("rule", "value", "words"),
    [
        ("moon", "doubles", "moon cannot be 'doubles'. It is one of adds, subtracts, shooter_chooses."),
        ("moon", "", "moon cannot be ''"),
        ("hearts_lead", "x" * 10_000, f"hearts_lead cannot be '{'x' * 40}'."),
        ("deals", 0, "deals must be from 1 to 100."),
        ("deals", 101, "deals must be from 1 to 100."),
        ("target_score", -1, "target_score must be from 1 to 1000."),
    ],
    ids=range(6),
)
async def test_a_value_that_a_rule_cannot_have_is_refused_by_name(guest, operator, rule, value, words):
    ruled = {"rules": {rule: value}}
    for call in (
        guest.CreateGame(**ruled),
        guest.HostGame(options=ruled),
        operator.SeatPlayers(player_ids=[guest.id, "", "", ""], options=ruled),
        operator.Advise(position=ruled),
    ):
        code, reason, message = await refusal(call)
        assert (code, reason, message[: len(words)]) == (StatusCode.INVALID_ARGUMENT, "INVALID_RULES", words)


async def choosing(guest):
    game = (await guest.TryAgain(record=moon_record(), deal=1, trick=13)).game
    await guest.move(game)
    return await guest.own_turn(game)


@pytest.mark.parametrize(("moon", "points"), [("adds", [-10, 26, 26, 26]), ("subtracts", [-36, 0, 0, 0])])
async def test_a_shooter_is_shown_what_each_choice_would_do_and_chooses_once(guest, moon, points):
    view = await choosing(guest)
    choice = {"request_id": "once", "game_id": view.game_id, "turn": view.turn.number, "moon": moon}
    assert (view.phase, view.scores, len(view.turn.moon_options)) == (game_pb2.PHASE_CHOOSING, [], 2)
    assert MoonOption(moon=moon, points=points, totals=points, ends_game=False) in view.turn.moon_options
    assert (await guest.updates(view))[-1].turn == view.turn == (await guest.ListGames()).games[0].turn
    [waiting] = (await guest.WatchNotifications().read()).notifications
    assert (waiting.kind, waiting.turn) == (NOTIFICATION_KIND_YOUR_TURN, view.turn.number)

    assert await guest.ChooseMoon(**choice) == await guest.ChooseMoon(**choice)

    chosen, scored, _ = await guest.updates(view, after=view.update_number)
    assert chosen.moon_chosen == MoonChosen(seat=0, moon=moon, mover=game_pb2.MOVER_PERSON)
    score = scored.deal_ended.deal.score
    assert (score.points, score.moon, score.moon_seat) == (points, moon, 0)
    [recorded] = read_records((await guest.ExportGame(game_id=view.game_id)).record.encode())
    assert list(recorded.totals) == points


async def test_a_hint_tells_a_shooter_which_to_choose(guest):
    view = await choosing(guest)

    advice = (await guest.hint(view)).advice

    assert (advice.moon, advice.cards, bool(advice.message)) == ("adds", [], True)
    assert (await guest.hint(view)).advice == advice


async def test_only_the_shooter_chooses_and_only_between_the_two_and_only_then(shared_cluster, sign_in):
    ada, bo, stranger = await people_at(shared_cluster, sign_in, 3)
    store(shared_cluster, story := shared_moon(ada.id, bo.id), at=datetime.now(UTC))
    at = {"game_id": story.id, "turn": 52}
    elsewhere = await ada.new_game()

    refused = {
        "NOT_YOUR_TURN": bo.ChooseMoon(**at, moon="adds"),
        "NOT_SEATED": stranger.ChooseMoon(**at, moon="adds"),
        "INVALID_MOON": ada.ChooseMoon(**at, moon="shooter_chooses"),
        "INVALID_TURN": ada.ChooseMoon(game_id=story.id, moon="adds"),
        "TURN_OVER": ada.ChooseMoon(game_id=story.id, turn=51, moon="adds"),
        "STILL_CHOOSING": ada.PlayCard(**at, card="2C"),
        "NOT_CHOOSING": ada.ChooseMoon(game_id=elsewhere.game_id, turn=0, moon="adds"),
    }

    assert [(await refusal(call)).reason for call in refused.values()] == list(refused)
    assert (await refusal(ada.ChooseMoon(**at))).code is StatusCode.INVALID_ARGUMENT


async def test_the_bot_that_keeps_a_shooters_seat_chooses_at_once(shared_cluster, sign_in):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    store(shared_cluster, story := shared_moon(ada.id, bo.id, deals=1), at=datetime.now(UTC))

    options = (await bo.GetGame(game_id=story.id)).game.turn.moon_options
    assert [each.ends_game for each in options] == [True, True]

    await ada.LeaveGame(game_id=story.id)

    over = (await bo.GetGame(game_id=story.id)).game
    assert (over.phase, over.scores[0].moon) == (game_pb2.PHASE_ENDED, "adds")
    assert (over.outcome.HasField("winner"), over.outcome.ranks) == (False, [4, 1, 1, 1])


async def test_the_clock_chooses_for_a_late_shooter_and_the_record_says_so(new_cluster, sign_in):
    cluster = new_cluster("table")
    ada, bo = await sign_in(cluster.address), await sign_in(cluster.address)
    story = shared_moon(ada.id, bo.id, deals=1, turn_time=timedelta(seconds=1))
    store(cluster, story, at=datetime.now(UTC))

    async def scores():
        return (await bo.GetGame(game_id=story.id)).game.scores

    assert (await until(scores))[0].moon == "adds"
    [deal] = json.loads((await bo.ExportGame(game_id=story.id)).record)["deals"]
    assert [(each["moon_choice"], each["by"]) for each in deal["moved_for"]] == [("adds", "clock")]


async def test_games_with_other_scoring_count_as_games_but_not_in_the_mean(shared_cluster, sign_in):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    store(shared_cluster, story := shared_moon(ada.id, bo.id, deals=1), at=datetime.now(UTC))
    await ada.ChooseMoon(game_id=story.id, turn=52, moon="subtracts")
    plain = await ada.play_until(await ada.new_game(rules={"deals": 1, "any_club_opens": True}))

    async def scored():
        statistics = await ada.GetStatistics()
        return statistics if statistics.overall.games == 2 else None

    statistics = await until(scored)
    overall, online = statistics.overall, statistics.online
    assert (overall.other_scoring_games, overall.deals) == (1, 1)
    assert overall.points == overall.mean_points_per_deal == plain.totals[0]
    assert (online.games, online.wins, online.moons, online.deals, online.points) == (1, 1, 1, 0, 0)
    assert (await ada.ListResults()).results[1].seats[0].total == -36
