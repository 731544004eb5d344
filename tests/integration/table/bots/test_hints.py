import asyncio
from dataclasses import replace
from uuid import uuid4

import pytest
from grpc import StatusCode

from hearts.internal.v1.bus_pb2 import AdviceAnswer, AdviceJob
from hearts.v1 import game_pb2
from hearts_ai import bots
from hearts_engine.events import HintGiven
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Author, Level
from hearts_locales import Language
from hearts_runtime.store.codec import encode
from hearts_text.advice import explanation
from hearts_text.lesson import STEPS
from hearts_wire.positions import position_of, view_in
from tests.integration.guest import ONE_DEAL, refusal, until


def hints_in(cluster, game):
    return [event for event in cluster.events(game) if isinstance(event, HintGiven)]


async def test_following_every_hint_plays_a_game_that_is_scored_as_assisted(shared_cluster, guest):
    game = await guest.new_game(rules=ONE_DEAL, level="LEVEL_EASY")
    assert (game.hints_allowed, game.assisted) == (True, False)

    told = []
    while not (view := await guest.own_turn(game)).HasField("outcome"):
        told.append(advice := (await guest.hint(view)).advice)
        passing = view.phase == game_pb2.PHASE_PASSING
        await guest.move(view, **{"cards": advice.cards} if passing else {"card": advice.cards[0]})

    stored, names = hints_in(shared_cluster, game), [each.display_name for each in view.occupants]
    assert {hint.author for hint in stored} == {Author(Level.HARD, bots.VERSION)}
    assert [(advice.reason, advice.message) for advice in told] == [
        (hint.advice.reason.code, explanation(hint.advice, names, Language.ENGLISH)) for hint in stored
    ]
    assert (view.assisted, [each.assisted for each in view.occupants]) == (True, [True, False, False, False])

    async def results():
        return (await guest.ListResults()).results

    [result] = await until(results)
    assert [seat.assisted for seat in result.seats] == [True, False, False, False]
    assert (await guest.GetStatistics()).overall.wins == 0


async def test_one_turn_has_one_advice_on_any_replica_in_the_callers_language(shared_cluster, guest, sign_in):
    game = await guest.new_game()
    in_turkish = await sign_in(shared_cluster.addresses["table2"], guest, language="tr")

    english, turkish = (each.advice for each in await asyncio.gather(guest.hint(game), in_turkish.hint(game)))

    assert (english.cards, english.reason) == (turkish.cards, turkish.reason)
    assert english.message != turkish.message


async def test_only_the_lessons_hints_have_steps_and_asking_again_repeats_them(
    shared_cluster, guest, sign_in
):
    game, lesson = await guest.new_game(), await guest.new_game(lesson=True)
    in_turkish = await sign_in(shared_cluster.addresses["table2"], guest, language="tr")

    for player, language in ((guest, Language.ENGLISH), (in_turkish, Language("tr"))):
        advice = (await player.hint(lesson)).advice
        assert advice.lesson_steps == [STEPS[code].say(language) for code in ("GOAL", "PASS")]
    assert (await guest.hint(game)).advice.lesson_steps == []


async def test_watchers_learn_of_the_first_hint_alone_and_never_what_it_said(shared_cluster, guest, sign_in):
    view = await guest.own_turn(await guest.new_game())
    spectator = await sign_in(shared_cluster.addresses["table2"])
    watch = spectator.Watch(game_id=view.game_id, after_update=view.update_number)
    await watch.read()

    for _ in range(3):
        await guest.hint(view)
    assert await guest.updates(view, after=view.update_number + 1) == []
    await guest.move(view)

    live = []
    while len(live) < 2:
        live += (await watch.read()).updates
    watch.cancel()
    marked, passed = live[:2]
    assert marked.seat_changed == type(marked.seat_changed)(
        seat=0,
        occupant={"player_id": guest.id, "display_name": "Ada", "assisted": True},
        change="SEAT_CHANGE_HELPED",
    )
    assert not marked.HasField("hand")
    assert (passed.WhichOneof("event"), passed.number) == ("cards_passed", view.update_number + 2)
    replayed = await spectator.updates(view)
    assert [update.number for update in replayed] == list(range(1, len(replayed) + 1))
    assert len(hints_in(shared_cluster, view)) == 1


async def test_a_hint_is_only_for_the_callers_own_turn(shared_cluster, guest, sign_in):
    view = await guest.play_until(await guest.new_game(), lambda view: view.turn.number > 0)
    stranger = await sign_in(shared_cluster.address)

    assert (await refusal(stranger.hint(view))).reason == "NOT_SEATED"
    assert (await refusal(guest.hint(view, turn=0))).reason == "TURN_OVER"
    assert (await refusal(guest.hint(view, turn=99))).reason == "TURN_NOT_REACHED"
    assert (await refusal(guest.hint(view, turn=None))).reason == "INVALID_TURN"
    assert (await refusal(guest.hint(view, game_id=str(uuid4())))).reason == "GAME_NOT_FOUND"
    assert await guest.view(view) == view


async def test_a_table_made_without_hints_gives_none(shared_cluster, guest):
    created, dealt, *_ = shared_cluster.events(await guest.new_game())
    strict = game_pb2.GameView(game_id=str(uuid4()))
    for version, event in enumerate([replace(created, hints_allowed=False), dealt], 1):
        insert = "INSERT INTO hearts.events VALUES (%s, %s, now(), %s)"
        shared_cluster.sql(insert, strict.game_id, version, encode(event))

    assert not (await guest.view(strict)).hints_allowed
    assert (await refusal(guest.hint(strict)))[:2] == (StatusCode.FAILED_PRECONDITION, "HINTS_NOT_ALLOWED")


async def test_without_a_worker_an_old_hint_is_repeated_and_a_new_one_marks_nothing(new_cluster, sign_in):
    cluster = new_cluster("table", "bot")
    guest = await sign_in(cluster.address)
    game, waiting = await guest.new_game(), await guest.new_game()
    first = await guest.hint(game, request_id="hint")
    later = await guest.play_until(game, lambda view: view.turn.number > 0)
    second = await guest.hint(later)
    cluster.kill("table", "bot")
    cluster.start("table")

    assert await guest.hint(game, request_id="hint") == first
    assert await guest.hint(later) == second
    assert (await refusal(guest.hint(later, request_id="hint"))).reason == "REQUEST_ID_REUSED"
    assert (await refusal(guest.hint(waiting)))[:2] == (StatusCode.UNAVAILABLE, "UNAVAILABLE")
    assert not (await guest.view(waiting)).assisted


@pytest.mark.parametrize(("moves_meanwhile", "reason"), [(True, "ALREADY_PASSED"), (False, "CARD_NOT_HELD")])
async def test_advice_that_comes_too_late_or_is_illegal_is_neither_shown_nor_stored(
    new_cluster, sign_in, nats_client, moves_meanwhile, reason
):
    cluster = new_cluster("table")
    questions = await nats_client.subscribe(f"{cluster.settings['nats_prefix']}.advice")
    await nats_client.flush()
    guest = await sign_in(cluster.address)
    game = await guest.new_game()

    hint = guest.hint(game)
    question = await questions.next_msg(30)
    assert AdviceJob.FromString(question.data).position == position_of(view_in(game))
    if moves_meanwhile:
        await guest.move(game)
    anothers_cards = " ".join(fold(cluster.events(game)).deal.dealt[1].codes[:3])
    await question.respond(
        AdviceAnswer(advice={"cards": anothers_cards}, level="LEVEL_HARD").SerializeToString()
    )

    assert (await refusal(hint)).reason == reason
    assert hints_in(cluster, game) == []
