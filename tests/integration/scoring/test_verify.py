"""Each fault that is planted in a sound store is found and named."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from uuid import uuid4

import pytest

from hearts_engine.commands import StartDeal, StartGame
from hearts_engine.events import CardPlayed, CardsPassed, DealEnded
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Level
from hearts_engine.game.practice import try_again
from hearts_engine.game.state import NO_GAME
from hearts_engine.play.rules import Moon, Rules
from hearts_engine.play.seats import PassDirection
from hearts_runtime.migrations import migrate
from hearts_runtime.store.codec import encode
from hearts_runtime.store.database import connect
from hearts_scoring.finished import number_finished_games
from hearts_scoring.rebuild import rebuild
from hearts_table.tournaments.answers import key_of
from hearts_verify import MOST_LISTED, verify
from tests.integration.cluster import Cluster
from tests.integration.scoring.archive import (
    DAY,
    TODAY,
    Story,
    against_bots,
    attempt,
    lobby,
    par_game,
    rated,
    store,
    tamper,
)
from tests.stories import ONE_SUIT_EACH

ADA, BEN = str(uuid4()), str(uuid4())
OVER, UNDER_WAY = against_bots(ADA).played(), against_bots(BEN)
GAMES = [OVER, UNDER_WAY, par_game().played(), attempt(ADA).played(), rated(ADA, BEN).played()]
FIRST_CARD = next(event for event in OVER.events if isinstance(event, CardPlayed))


@pytest.fixture(scope="module")
def one_database(servers, tmp_path_factory):
    return Cluster(servers, tmp_path_factory.mktemp("cluster"))


@pytest.fixture
async def cluster(one_database):
    one_database.sql("DROP SCHEMA IF EXISTS hearts, hearts_scoring CASCADE")
    await migrate(one_database.settings["database_url"])
    store(one_database, *GAMES)
    await rebuild(one_database.settings["database_url"])
    return one_database


async def faults(cluster):
    return [str(fault) for fault in (await verify(cluster.settings["database_url"])).faults]


def rewriting(version, event):
    data = rf"'\x{encode(event).hex()}'"
    return f"UPDATE hearts.events SET data = {data} WHERE stream_id = '{OVER.id}' AND version = {version}"


async def test_a_sound_store_has_no_faults_although_scoring_is_behind(cluster):
    store(cluster, late := against_bots(BEN).played())

    verdict = await verify(cluster.settings["database_url"])

    events = sum(len(story.events) for story in [*GAMES, late])
    assert (verdict.faults, verdict.games, verdict.events, verdict.checkpoint) == ([], 6, events, 4)


async def test_games_under_house_rules_and_practice_from_them_have_no_faults(cluster):
    rules = Rules(jack_of_diamonds=True, any_club_opens=True, moon=Moon.SHOOTER_CHOOSES, deals=2)
    house = (
        lobby(ADA, BEN, rules=rules)
        .do(StartGame(0))
        .do(StartDeal(PassDirection.NONE, ONE_SUIT_EACH))
        .played()
    )
    created, *earlier_moves = decide(NO_GAME, try_again(house.game, 2, 1, 5, BEN, Level.EASY, house.id))
    store(cluster, house, Story(created).then(*earlier_moves).played())
    await rebuild(cluster.settings["database_url"])

    assert house.game.scored[0].moon_choice
    assert await faults(cluster) == []


async def test_broken_streams_heads_and_lists_are_each_named(cluster):
    spare = [against_bots(ADA).aborted() for _ in range(7)]
    store(cluster, *spare)
    async with await connect(cluster.settings["database_url"]) as connection:
        await number_finished_games(connection)
    gap, ahead, stale, open_head, unlisted, headless, unknown = (story.id for story in spare)
    cluster.append_unknown_event(unknown)
    tamper(
        cluster,
        f"""
        UPDATE hearts.events SET version = 9 WHERE stream_id = '{gap}' AND version = 3;
        UPDATE hearts.streams SET version = 9 WHERE stream_id = '{ahead}';
        UPDATE hearts.streams SET updated_at = now() WHERE stream_id = '{stale}';
        UPDATE hearts.streams SET ended = false WHERE stream_id = '{open_head}';
        DELETE FROM hearts.finished_games WHERE game_id = '{unlisted}';
        DELETE FROM hearts.streams WHERE stream_id = '{headless}';
        INSERT INTO hearts.finished_games VALUES (12, '{UNDER_WAY.id}')
        """,
    )

    assert set(await faults(cluster)) == {
        f"game {gap}: its 3 events are not numbered 1 to 3",
        f"game {ahead}: its head is at version 9, but it has 3 events",
        f"game {stale}: its head's time is not that of its last event",
        f"game {open_head}: has ended, but its head says otherwise",
        f"game {unlisted}: has ended, but is not in the list of finished games",
        f"game {headless}: has events, but no head in hearts.streams",
        f"game {headless}: is in hearts.finished_games, but has no head in hearts.streams",
        f"game {headless}: is in hearts.games, but has no head in hearts.streams",
        f"game {headless}: is in hearts.seats, but has no head in hearts.streams",
        f"game {headless}: has a receipt for event 3, which it lacks",
        f"game {unknown}: its head's time is not that of its last event",
        f"game {unknown}: an event is of an unknown kind",
        f"game {UNDER_WAY.id}: has not ended, but is in the list of finished games",
        "hearts.finished_games: numbers 11 games from 1 to 12",
    }


@pytest.mark.parametrize(
    ("version", "event", "complaint"),
    [
        (8, replace(FIRST_CARD, seat=(FIRST_CARD.seat + 1) % 4), "(CardPlayed) is refused: NOT_YOUR_TURN"),
        (60, DealEnded((1, 1, 1, 23)), "(DealEnded) is not what the rules give"),
    ],
)
async def test_an_event_that_the_rules_would_not_make_is_named(cluster, version, event, complaint):
    tamper(cluster, rewriting(version, event))

    assert (await faults(cluster))[0] == f"game {OVER.id}: event {version} {complaint}"


async def test_a_day_has_one_deal_and_a_player_one_first_attempt(cluster):
    other_deal, twice, dayless = attempt(BEN, deal_seed="other"), attempt(ADA), attempt(ADA, TODAY - DAY)
    store(cluster, other_deal, twice, dayless, attempt(ADA, practice=True))

    earlier, later = sorted([twice.id, GAMES[3].id])
    assert set(await faults(cluster)) == {
        f"game {other_deal.id}: does not have the hands and passes of the par game of {TODAY}",
        f"game {later}: and game {earlier} are both one player's first attempt at {TODAY}",
        f"game {dayless.id}: is a game of {TODAY - DAY}, which is not in hearts.tournament_deals",
    }


async def test_a_wrong_row_in_any_of_scorings_tables_is_found(cluster):
    damage = {
        "attempts": "UPDATE {} SET counted = false",
        "checkpoint": "UPDATE {} SET number = 99",
        "pars": "ALTER TABLE {} DROP COLUMN points",
        "player_results": "UPDATE {} SET queens = queens + 1",
        "rated_seats": "UPDATE {} SET games = 7",
        "rating_spread": "DROP TABLE {}",
        "ratings": "UPDATE {} SET mu = mu + 1e-12",
        "results": "UPDATE {} SET result = '' WHERE number = 1",
        "scorecards": "UPDATE {} SET points = set_byte(points, 0, 1)",
        "spreads": "DELETE FROM {}",
        "unreadable": "INSERT INTO {} VALUES (1, gen_random_uuid(), '')",
    }
    tables = cluster.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'hearts_scoring' ORDER BY 1")
    assert [(table,) for table in damage] == tables
    for table, statement in damage.items():
        cluster.sql(statement.format(f"hearts_scoring.{table}"))

    found = await faults(cluster)

    assert {fault.partition(":")[0] for fault in found} == {f"hearts_scoring.{table}" for table in damage}
    assert any(
        fault.startswith("hearts_scoring.results: 1 row missing") and OVER.id in fault for fault in found
    )

    cluster.sql("DROP SCHEMA hearts_scoring CASCADE")
    assert [fault.partition(":")[0] for fault in await faults(cluster)] == ["hearts_scoring"]


async def test_a_wrong_row_in_any_of_the_tables_own_lists_is_found(cluster):
    store(cluster, waiting := lobby(ADA, invite_code="ABCD"), closed := lobby(BEN, invite_code="WXYZ"))
    over, going, nobody = OVER.id, UNDER_WAY.id, "00000000-0000-0000-0000-000000000001"
    par, own_pass = GAMES[2], 1 + [type(each) for each in OVER.events].index(CardsPassed)
    store(cluster, disguised := against_bots(BEN), seats=False)
    place, bots_pass = next((n, each) for n, each in enumerate(par.events) if isinstance(each, CardsPassed))
    position = key_of(fold(par.events[:place]), bots_pass.seat)[-1].hex()

    def wrong(game_id, column):
        return f"game {game_id}: hearts.{column} is not what its events give"

    def headless(table):
        return f"game {nobody}: is in hearts.{table}, but has no head in hearts.streams"

    damage = {
        f"UPDATE streams SET due_at = now() WHERE stream_id = '{over}'": wrong(over, "streams.due_at"),
        f"UPDATE streams SET sweep_at = '2999-01-01' WHERE stream_id = '{going}'": wrong(
            going, "streams.sweep_at"
        ),
        f"UPDATE streams SET status = '' WHERE stream_id = '{going}'": wrong(going, "streams.status"),
        f"UPDATE games SET summary = 'x' WHERE game_id = '{over}'": wrong(over, "games.summary"),
        f"UPDATE games SET created_at = now() WHERE game_id = '{going}'": wrong(going, "games.created_at"),
        f"UPDATE games SET label = 'prize' WHERE game_id = '{over}'": wrong(over, "games.label"),
        f"UPDATE seats SET unfinished = true WHERE game_id = '{over}'": wrong(over, "seats"),
        f"INSERT INTO seats VALUES ('{ADA}', '{going}', 1, now())": wrong(going, "seats"),
        f"DELETE FROM seats WHERE game_id = '{waiting.id}'": wrong(waiting.id, "seats"),
        "DELETE FROM lobbies WHERE code = 'WXYZ'": wrong(closed.id, "lobbies"),
        f"INSERT INTO lobbies VALUES ('OLD', '{over}')": wrong(over, "lobbies"),
        f"INSERT INTO lobbies VALUES ('NONE', '{nobody}')": headless("lobbies"),
        f"INSERT INTO presence VALUES ('{nobody}', '{ADA}', '{{}}', now(), now())": headless("presence"),
        f"INSERT INTO receipts VALUES ('{going}', 99, '{BEN}', 'id', '')": (
            f"game {going}: has a receipt for event 99, which it lacks"
        ),
        f"INSERT INTO notifications VALUES ('{ADA}', 1, now(), '{over}', 1, 1)": (
            f"hearts.inboxes: is behind the notifications of player {ADA}"
        ),
        rf"INSERT INTO shared_answers VALUES ('{par.game.duplicate.tournament_id}', 1, '\x{position}', '')": (
            f"game {par.id}: event {place + 1} is not the answer that hearts.shared_answers has"
        ),
        f"UPDATE receipts SET player_id = '{BEN}' WHERE stream_id = '{over}'": (
            f"game {over}: event {own_pass} is a person's move, but has no receipt"
        ),
        f"INSERT INTO inboxes VALUES ('{BEN}', 9);"
        f"INSERT INTO notifications VALUES ('{BEN}', 9, now(), '{over}', 1, 1)": (
            f"game {over}: has a notification that its events do not give"
        ),
        f"UPDATE streams SET kind = 'x' WHERE stream_id = '{disguised.id}'": (
            f"game {disguised.id}: is in hearts.games, but has no head in hearts.streams"
        ),
        f"INSERT INTO bans VALUES ('{BEN}')": f"hearts.bans: does not agree with the log about player {BEN}",
        f"INSERT INTO players VALUES ('{nobody}', 'Back'); INSERT INTO erased_players VALUES ('{nobody}')": (
            f"hearts.erased_players: does not agree with the log about player {nobody}"
        ),
    }
    cluster.sql(";".join(["SET search_path = hearts", *damage]))

    assert set(await faults(cluster)) == set(damage.values())


async def test_faults_beyond_the_first_hundred_are_only_counted_by_each_of_two_checks_at_once(cluster):
    cluster.sql(
        "INSERT INTO hearts.streams"
        " SELECT gen_random_uuid(), 'game', 0, now(), false FROM generate_series(1, 120)"
    )

    one, other = await asyncio.gather(*(verify(cluster.settings["database_url"]) for _ in range(2)))

    assert (one.games, one.fault_count, len(one.faults)) == (125, 240, MOST_LISTED)
    assert (other.fault_count, list(map(str, other.faults))) == (240, list(map(str, one.faults)))


async def test_the_answers_of_a_day_that_is_still_open_must_be_there(cluster):
    now = datetime.now(UTC)
    store(cluster, par := par_game(now.date() + DAY).played(), at=now)

    assert f"game {par.id}: event 3 is not the answer that hearts.shared_answers has" in await faults(cluster)
