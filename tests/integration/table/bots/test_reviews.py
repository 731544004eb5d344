import asyncio
import json
import os

import grpc
import pytest
from google.rpc import error_details_pb2, status_pb2
from grpc import StatusCode

from hearts.internal.v1.bus_pb2 import ReviewAnswer, ReviewJob
from hearts_engine.play.rules import Rules
from hearts_engine.play.seat_view import decisions
from hearts_engine.record import write_record
from hearts_table.bots.reviews import MAX_DEALS, WINDOW
from hearts_wire.positions import view_from
from tests.integration.guest import ONE_DEAL, refusal, refusal_in, until
from tests.servers import eventually
from tests.stories import moments


def random_game(deals, seed=1):
    *_, (_, _, game) = moments(seed, Rules(target_score=1000), deals)
    return game


def record_of(game):
    return write_record(game.rules, game.scored)


TWO_DEALS = random_game(2)
RECORD = record_of(TWO_DEALS)


def choices_in(review):
    return [(each.deal, list(each.cards)) for each in review.decisions]


def choices_of(seat, game):
    return [
        (number, [card.code for card in cards])
        for number, deal in enumerate(game.scored, 1)
        for _, cards in decisions(deal, seat, None)
    ]


def without_sentences(review):
    for decision in (*review.decisions, *review.mistakes):
        assert decision.advice.message
        decision.advice.ClearField("message")
    return review


async def test_a_game_and_its_record_get_one_review_that_leaves_out_the_deal_under_way(guest):
    game = await guest.new_game()
    assert (await refusal(guest.ReviewGame(game_id=game.game_id))).reason == "NO_FINISHED_DEAL"
    await guest.play_until(game, lambda view: view.deal.number == 2 and view.deal.tricks)
    record = (await guest.ExportGame(game_id=game.game_id)).record

    by_id, by_record = await guest.ReviewGame(game_id=game.game_id), await guest.ReviewGame(record=record)

    assert (by_id.seat, {each.deal for each in by_id.decisions}, by_id.decisions[0].trick) == (0, {1}, 0)
    assert without_sentences(by_id) == without_sentences(by_record)
    assert (await refusal(guest.ReviewGame(game_id=game.game_id, deal=2))).reason == "DEAL_NOT_FINISHED"
    assert not (await guest.view(game)).assisted


async def test_a_review_has_every_decision_in_order_and_the_costliest_mistakes(guest):
    review = await guest.ReviewGame(record=RECORD, seat=2)
    second_deal = await guest.ReviewGame(record=RECORD, seat=2, deal=2)

    assert (review.seat, choices_in(review)) == (2, choices_of(2, TWO_DEALS))
    losses = sorted((each.points_lost for each in review.decisions if each.mistake), reverse=True)
    assert [each.points_lost for each in review.mistakes] == losses[:3] != []  # the seat played at random
    assert list(second_deal.decisions) == [each for each in review.decisions if each.deal == 2]


async def test_a_bad_record_is_refused_with_its_deal_and_play_in_the_callers_language(
    shared_cluster, sign_in
):
    guest = await sign_in(shared_cluster.address, language="tr")
    record = json.loads(RECORD)
    record["deals"][1]["plays"] = "2C 2C"

    with pytest.raises(grpc.aio.AioRpcError) as caught:
        await guest.ReviewGame(record=json.dumps(record))

    code, reason, message = refusal_in(caught.value)
    assert (code, reason) == (StatusCode.INVALID_ARGUMENT, "INVALID_RECORD")
    assert "dağıtım 2, hamle 2" in message
    info = error_details_pb2.ErrorInfo()
    status_pb2.Status.FromString(caught.value.trailing_metadata()["grpc-status-details-bin"]).details[
        0
    ].Unpack(info)
    assert dict(info.metadata) == {"code": "CARD_NOT_HELD", "deal": "2", "play": "2"}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({}, "INVALID_GAME_ID"),
        ({"record": ""}, "INVALID_RECORD"),
        ({"record": "[" * 100_000}, "INVALID_RECORD"),
        ({"record": RECORD, "seat": 4}, "INVALID_SEAT"),
        ({"record": RECORD, "deal": 0}, "DEAL_NOT_FINISHED"),
        ({"record": RECORD + "\n" + RECORD}, "REVIEW_TOO_LARGE"),
        ({"record": RECORD + " " * 256_000}, "REVIEW_TOO_LARGE"),
        ({"record": record_of(random_game(MAX_DEALS + 1))}, "REVIEW_TOO_LARGE"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_review_that_cannot_be_done_is_refused(guest, fields, reason):
    assert (await refusal(guest.ReviewGame(**fields))).reason == reason


@pytest.fixture
async def idle_workers(new_cluster, nats_client):
    """A cluster whose workers answer the roll call and nothing else, and the jobs that its table puts."""
    cluster = new_cluster("table", max_reviews=2, max_replica_reviews=5)
    prefix = cluster.settings["nats_prefix"]

    async def here(message):
        await message.respond(b"")

    await nats_client.subscribe(f"{prefix}.workers", cb=here)
    jobs = await nats_client.subscribe(f"{prefix}.reviews.>")
    await nats_client.flush()
    return cluster, jobs


async def test_a_job_holds_what_the_seat_knew_and_is_put_again_if_its_answer_is_lost(
    idle_workers, sign_in, nats_client
):
    cluster, jobs = idle_workers
    known = [view for view, _ in decisions(TWO_DEALS.scored[0], 1, (0, 0, 0, 0))]
    review = (await sign_in(cluster.address)).ReviewGame(record=RECORD, seat=1, deal=1)

    put = [ReviewJob.FromString((await jobs.next_msg(30)).data) for _ in known * 2]

    assert [view_from(job.position) for job in put] == known * 2
    for job in put:
        answer = ReviewAnswer(number=job.number, verdict={"trick": job.number})
        await nats_client.publish(job.reply_to, answer.SerializeToString())
    assert [each.trick for each in (await review).decisions] == list(range(len(known)))


async def test_a_flood_of_reviews_is_refused_until_there_is_room(idle_workers, sign_in):
    cluster, jobs = idle_workers
    guests = [await sign_in(cluster.address) for _ in range(cluster.settings["max_replica_reviews"])]
    begun = set()

    async def begin(guest):
        review, before = guest.ReviewGame(record=RECORD), len(begun)
        while len(begun) == before:
            begun.add(ReviewJob.FromString((await jobs.next_msg(30)).data).caller)
        return review

    reviews = [await begin(guests[0]), await begin(guests[0])]
    too_many = (StatusCode.RESOURCE_EXHAUSTED, "TOO_MANY_REVIEWS")
    assert (await refusal(guests[0].ReviewGame(record=RECORD)))[:2] == too_many
    reviews += [await begin(guest) for guest in guests[1:-1]]
    assert (await refusal(guests[-1].ReviewGame(record=RECORD)))[:2] == too_many

    for review in reviews:
        review.cancel()

    async def has_room():
        return (await refusal(guests[0].ReviewGame(record=""))).reason == "INVALID_RECORD"

    await until(has_room)


async def test_the_jobs_of_a_caller_who_has_gone_are_dropped_unthought(idle_workers, sign_in):
    cluster, jobs = idle_workers
    review = (await sign_in(cluster.address)).ReviewGame(record=record_of(random_game(5)))
    for _ in range(WINDOW):
        await jobs.next_msg(30)

    review.cancel()
    cluster.start("bot")

    eventually(
        lambda: len(cluster.logged("bot", "dropped a review's job, since its caller has gone")) == WINDOW
    )
    assert len(cluster.children("bot")) == 1  # the one for reviews never started


async def test_a_review_is_spread_over_the_workers_at_low_priority_and_outlives_one(new_cluster, sign_in):
    cluster = new_cluster("table")
    guest = await sign_in(cluster.address)
    assert (await refusal(guest.ReviewGame(record=RECORD)))[:2] == (StatusCode.UNAVAILABLE, "UNAVAILABLE")
    cluster.start("bot", "bot2")

    def niceness(name):
        return sorted(child.nice() - os.nice(0) for child in cluster.children(name))

    review = guest.ReviewGame(record=RECORD, deal=1)
    await asyncio.to_thread(
        eventually, lambda: all(len(niceness(name)) == 2 < sum(niceness(name)) for name in ("bot", "bot2"))
    )
    cluster.kill("bot")

    assert choices_in(await review) == [choice for choice in choices_of(0, TWO_DEALS) if choice[0] == 1]


async def test_a_review_agrees_with_every_hint_that_was_followed(guest):
    game = await guest.new_game(rules=ONE_DEAL)
    while not (view := await guest.own_turn(game)).HasField("outcome"):
        cards = (await guest.Hint(game_id=game.game_id, turn=view.turn.number)).advice.cards
        await guest.move(view, **({"cards": cards} if len(cards) == 3 else {"card": cards[0]}))

    review = await guest.ReviewGame(game_id=game.game_id)

    assert review.decisions
    assert all(each.cards == each.advice.cards and not each.points_lost for each in review.decisions)
