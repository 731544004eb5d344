"""A player's recurring mistakes, and the verdicts that are kept for them."""

from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from hearts.internal.v1.bus_pb2 import ReviewAnswer, ReviewJob
from hearts_runtime.store.database import Database
from hearts_table.store.verdicts import KEPT_FOR, Verdicts
from tests.integration.guest import refusal
from tests.integration.scoring.archive import NOON, against_bots, attempt, between, store


async def complete(guest, **fields):
    while not (found := await guest.ListMistakes(**fields)).complete:
        pass
    return found


async def test_the_kinds_add_up_the_mistakes_in_the_reviews_and_lead_back_to_them(guest):
    assert (await guest.ListMistakes()).complete
    games = [await guest.play_until(await guest.new_game(rules={"deals": 2})) for _ in range(2)]
    await guest.new_game()

    found = await complete(guest)

    reviewed = {
        game.game_id: [
            each for each in (await guest.ReviewGame(game_id=game.game_id)).decisions if each.mistake
        ]
        for game in games
    }
    counts = Counter(each.kind for mistakes in reviewed.values() for each in mistakes)
    assert (found.games, found.deals, found.judged_deals) == (2, 4, 4)
    assert {each.kind: each.count for each in found.kinds} == counts != {}  # it played its lowest cards
    for kind in found.kinds:
        by_game = [[each.points_lost for each in one if each.kind == kind.kind] for one in reviewed.values()]
        losses = sorted((loss for one in by_game for loss in one), reverse=True)
        assert (kind.games, kind.points_lost) == (sum(map(bool, by_game)), pytest.approx(sum(losses)))
        assert [each.decision.points_lost for each in kind.examples] == losses[:3]
        assert all(each.decision in reviewed[each.game_id] for each in kind.examples)
        assert (kind.title, kind.tip) == (
            kind.examples[0].decision.kind_title,
            kind.examples[0].decision.kind_tip,
        )
    example = found.kinds[0].examples[0]
    where = {"seat": example.seat, "deal": example.decision.deal, "trick": example.decision.trick}
    assert (
        await guest.TryAgain(game_id=example.game_id, **where)
    ).game.origin.cards == example.decision.cards
    newest = await guest.ListMistakes(max_games=1)
    assert sum(each.count for each in newest.kinds) == len(reviewed[games[1].game_id])


@pytest.mark.parametrize("max_games", [-1, 11])
async def test_too_many_games_are_refused(guest, max_games):
    assert (
        await refusal(guest.ListMistakes(max_games=max_games))
    ).message == "max_games must be from 1 to 10."


class Workers:
    """They call every decision a mistake, and answer only so many jobs."""

    def __init__(self, nats_client):
        self.version, self.budget, self.answered, self._nats = "1", 10_000, 0, nats_client

    async def join(self, cluster):
        prefix = cluster.settings["nats_prefix"]
        self.presence = await self._nats.subscribe(f"{prefix}.workers", cb=self._say_version)
        await self._nats.subscribe(f"{prefix}.reviews.>", cb=self._judge)
        await self._nats.flush()
        return self

    async def _say_version(self, message):
        await message.respond(self.version.encode())

    async def _judge(self, message):
        if self.answered < self.budget:
            self.answered += 1
            job = ReviewJob.FromString(message.data)
            verdict = {"mistake": True, "kind": "TOOK_POINTS", "points_lost": 1, "bot_version": self.version}
            answer = ReviewAnswer(number=job.number, verdict=verdict)
            await self._nats.publish(job.reply_to, answer.SerializeToString())


def choices_in(story):
    return sum(len(list(story.game.decisions(n + 1, 0))) for n in range(len(story.game.scored)))


async def test_only_a_players_own_unaided_moves_in_games_that_count_are_judged(
    new_cluster, sign_in, nats_client
):
    cluster = new_cluster("table")
    workers = await Workers(nats_client).join(cluster)
    ada, bo = await sign_in(cluster.address), await sign_in(cluster.address)
    hinted, voided = against_bots(ada.id).hinted().played(), against_bots(ada.id, seed=1).played()
    left_out = [
        voided,
        attempt(ada.id, practice=True).played(),
        against_bots(ada.id).played(programs=[0]),
        against_bots(ada.id).aborted(),
        against_bots(bo.id).played(),
    ]
    store(cluster, hinted, between(ada.id, bo.id).left_by(0).played(), *left_out)
    await ada.as_operator(cluster).VoidGame(game_id=voided.id)

    found = await ada.ListMistakes()

    assert (found.complete, found.games, found.deals) == (True, 2, len(hinted.game.scored))
    assert found.kinds[0].count == workers.answered == choices_in(hinted) - 1


async def test_much_practice_does_not_push_a_players_games_out(new_cluster, sign_in, nats_client):
    cluster = new_cluster("table")
    await Workers(nats_client).join(cluster)
    ada = await sign_in(cluster.address)
    store(cluster, against_bots(ada.id).played())
    store(cluster, *(attempt(ada.id, practice=True) for _ in range(100)), at=NOON + timedelta(hours=1))

    assert (await ada.ListMistakes()).games == 1


async def test_a_slow_answer_is_partial_and_no_verdict_is_paid_for_twice(new_cluster, sign_in, nats_client):
    cluster = new_cluster()
    cluster.plant("from hearts_table.bots import mistakes; mistakes.SECONDS = 3")
    cluster.start("table")
    ada = await sign_in(cluster.address)
    older, newer = (against_bots(ada.id, seed).played() for seed in range(2))
    store(cluster, older, at=NOON - timedelta(days=1))
    store(cluster, newer)
    assert (await refusal(ada.ListMistakes())).reason == "UNAVAILABLE"
    workers = await Workers(nats_client).join(cluster)
    workers.budget, in_all = choices_in(newer) + 1, choices_in(older) + choices_in(newer)

    partial = await ada.ListMistakes()
    assert (partial.complete, partial.judged_deals) == (False, len(newer.game.scored))
    assert partial.kinds[0].count == choices_in(newer)

    workers.budget = 10_000
    whole = await complete(ada)
    await ada.ReviewGame(game_id=older.id)
    assert (whole.kinds[0].count, whole.kinds[0].games, workers.answered) == (in_all, 2, in_all)

    workers.version = "2"
    assert (await ada.ListMistakes(), workers.answered) == (whole, in_all)
    cluster.sql("UPDATE hearts.verdicts SET judged_at = now() - interval '2 hours'")
    assert (await complete(ada), workers.answered) == (whole, 2 * in_all)

    await workers.presence.unsubscribe()
    assert await ada.ListMistakes() == whole
    long_ago = datetime.now(UTC) - KEPT_FOR
    cluster.sql("UPDATE hearts.verdicts SET judged_at = %s WHERE game_id = %s", long_ago, older.id)
    async with Database(cluster.settings["database_url"]).opened() as database:
        await Verdicts(database).delete_old()
    assert cluster.sql("SELECT DISTINCT game_id::text FROM hearts.verdicts") == [(newer.id,)]
