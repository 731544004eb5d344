import asyncio
import re
from uuid import uuid4

from google.protobuf.json_format import MessageToJson
from grpc import StatusCode

from hearts.v1 import errors_pb2
from hearts.v1.table_service_pb2 import SessionRequest
from hearts_table.games.recent import RECENT
from tests.integration.guest import ONE_DEAL, refusal


async def all_updates(watch):
    return [update async for response in watch for update in response.updates]


def cards_in(message):
    """But for the cards' values and those of a moon, which are the same in every game."""
    text = re.sub(r'"(cardValues|moonCards)": \[.*?\]', "", MessageToJson(message, indent=None))
    return set(re.findall(r'"([2-9TJQKA][CDSH])"', text))


async def test_a_watch_gives_a_snapshot_then_every_update_and_ends_with_the_game(guest):
    game = await guest.own_turn(await guest.new_game(rules=ONE_DEAL))
    watch = guest.Watch(game_id=game.game_id)
    assert (await watch.read()).snapshot == game

    ended = await guest.play_until(game)

    updates = []
    while response := await watch.read():
        updates += response.updates
    assert [update.number for update in updates] == list(
        range(game.update_number + 1, ended.update_number + 1)
    )
    assert updates[-1].game_ended.outcome == ended.outcome
    assert await watch.code() is StatusCode.OK


async def test_a_watch_resumed_after_any_number_gives_what_a_live_one_gave(guest, sign_in, shared_cluster):
    game = await guest.new_game(rules=ONE_DEAL)
    elsewhere = await sign_in(shared_cluster.addresses["table2"], guest)
    watches = [each.Watch(game_id=game.game_id, after_update=0) for each in (guest, elsewhere)]

    live, live_elsewhere, _ = await asyncio.gather(*map(all_updates, watches), guest.play_until(game))

    assert live == live_elsewhere
    assert live[0].game_created.game.game_id == game.game_id
    for number in (0, 1, 7, *range(max(len(live) - 2 * RECENT - 2, 0), len(live) + 1)):
        assert await all_updates(guest.Watch(game_id=game.game_id, after_update=number)) == live[number:]


async def test_a_watch_from_beyond_the_head_is_told_to_take_a_snapshot(guest):
    game = await guest.own_turn(await guest.new_game())

    beyond = guest.Watch(game_id=game.game_id, after_update=game.update_number + 1)
    negative = guest.Watch(game_id=game.game_id, after_update=-1)

    assert (await refusal(beyond.read()))[:2] == (StatusCode.OUT_OF_RANGE, "SNAPSHOT_NEEDED")
    assert (await refusal(negative.read())).reason == "INVALID_UPDATE_NUMBER"
    assert (await refusal(guest.Watch(game_id=str(uuid4())).read())).reason == "GAME_NOT_FOUND"


async def test_quiet_streams_carry_heartbeats_with_the_servers_time(guest):
    game = await guest.own_turn(await guest.new_game())

    for stream in (guest.Watch(game_id=game.game_id), guest.Session()):
        first, second = await stream.read(), await stream.read()
        assert [field.name for field, _ in second.ListFields()] == ["server_time"]
        assert second.server_time.ToNanoseconds() > first.server_time.ToNanoseconds()


async def test_no_route_shows_a_card_before_its_viewer_may_know_it(guest, sign_in, shared_cluster):
    spectator = await sign_in(shared_cluster.address)
    game = await guest.new_game()
    own = set(game.hand.cards)
    view = await guest.play_until(game, lambda view: len(view.deal.tricks) == 6)
    played = {card for trick in [*view.deal.tricks, view.deal.current_trick] for card in trick.cards}

    for viewer, may_know in [(guest, own | played | set(view.deal.received_cards)), (spectator, played)]:
        updates = await viewer.updates(game)
        assert set().union(*map(cards_in, updates)) == may_know
        assert cards_in(await viewer.ReplayGame(game_id=game.game_id)) == may_know
        assert (await refusal(viewer.ExportGame(game_id=game.game_id))).reason == "NO_FINISHED_DEAL"
        before_the_exchange = updates[:8]
        assert set().union(*map(cards_in, before_the_exchange)) == (own if viewer is guest else set())


async def test_a_finished_deal_is_open_to_all_while_the_next_stays_hidden(guest, sign_in, shared_cluster):
    spectator = await sign_in(shared_cluster.address)
    game = await guest.play_until(await guest.new_game(), lambda view: view.deal.number == 2)

    [deal] = (await spectator.ReplayGame(game_id=game.game_id)).deals
    record = (await spectator.ExportGame(game_id=game.game_id)).record

    assert len({card for hand in deal.hands for card in hand.cards}) == 52
    assert record.count('"hands"') == 1
    assert not cards_in(await spectator.view(game))


class Results:
    """Reads a session, keeping the results of each tag apart."""

    def __init__(self, session):
        self.session, self._by_tag = session, {}

    async def send(self, *commands):
        await self.session.write(SessionRequest(commands=commands))

    async def next(self, tag):
        while not self._by_tag.get(tag):
            for result in (await self.session.read()).results:
                self._by_tag.setdefault(result.tag, []).append(result)
        return self._by_tag[tag].pop(0)

    def waiting(self, tag):
        return self._by_tag.get(tag, [])


def a_pass(view, **fields):
    return {
        "game_id": view.game_id,
        "turn": 0,
        "cards": view.hand.cards[:3],
        "request_id": str(uuid4()),
    } | fields


async def test_one_session_carries_the_seats_of_many_players(guest, sign_in, shared_cluster):
    other = await sign_in(shared_cluster.address)
    mine, theirs = [await each.own_turn(await each.new_game()) for each in (guest, other)]
    results = Results(guest.Session())

    await results.send(
        {"tag": 1, "watch": {"game_id": mine.game_id}},
        {"tag": 2, "watch": {"game_id": theirs.game_id}, "token": other.token},
    )
    assert [(await results.next(tag)).watch.snapshot for tag in (1, 2)] == [mine, theirs]
    await results.send(
        {"tag": 3, "pass_cards": a_pass(mine)}, {"tag": 4, "pass_cards": a_pass(theirs), "token": other.token}
    )

    for watch, move in [(1, 3), (2, 4)]:
        answer = (await results.next(move)).pass_cards
        assert results.waiting(watch)[0].watch.updates[-1].number == answer.update_number


async def test_a_refusal_in_a_session_spoils_no_other_command(guest):
    view = await guest.own_turn(await guest.new_game())
    results = Results(guest.Session())

    await results.send(
        {"tag": 1},
        {"tag": 2, "pass_cards": a_pass(view, cards=[])},
        {"tag": 3, "pass_cards": a_pass(view), "token": "nonsense"},
        {"tag": 4, "watch": {"game_id": "?"}},
        {"tag": 5, "pass_cards": a_pass(view)},
        {"tag": 6, "pass_cards": a_pass(view)},
    )

    assert [errors_pb2.Reason.Name((await results.next(tag)).refusal.reason) for tag in range(1, 7)] == [
        "REASON_INVALID_COMMAND",
        "REASON_PASS_NEEDS_THREE_CARDS",
        "REASON_TOKEN_INVALID",
        "REASON_INVALID_GAME_ID",
        "REASON_UNSPECIFIED",
        "REASON_TURN_OVER",
    ]


async def test_a_session_stops_telling_after_unwatch_and_answers_what_it_holds_when_closed(guest):
    view = await guest.own_turn(await guest.new_game())
    results = Results(guest.Session())
    await results.send({"tag": 1, "watch": {"game_id": view.game_id}})
    await results.next(1)

    await results.send({"tag": 1, "unwatch": {}}, {"tag": 2, "pass_cards": a_pass(view)})
    await results.session.done_writing()

    assert (await results.next(2)).HasField("pass_cards")
    assert await results.session.code() is StatusCode.OK
    assert results.waiting(1) == []


async def test_a_session_whose_client_has_no_more_to_say_keeps_its_watches_to_the_end(guest):
    game = await guest.new_game(rules=ONE_DEAL)
    results = Results(guest.Session())
    await results.send({"tag": 1, "watch": {"game_id": game.game_id, "after_update": 0}})
    await results.session.done_writing()

    ended = await guest.play_until(game)

    while (await results.next(1)).watch.updates[-1].number < ended.update_number:
        pass
    assert await results.session.code() is StatusCode.OK
