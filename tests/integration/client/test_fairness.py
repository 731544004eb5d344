"""The SDK against a server that cheats."""

import asyncio
import json
import subprocess

import pytest

from hearts.v1.game_pb2 import Rules, TableOptions
from hearts_client import Client, UnfairDealError
from tests.e2e.conftest import HEARTS, environment
from tests.integration.client.test_playing import answer, play_out
from tests.integration.cluster import Cluster

WAYS = {
    "another seed": "SEED_CHANGED",
    "a second hash": "SEED_CHANGED",
    "no hash": "SEED_NOT_PROMISED",
    "no shuffle": "SEED_NOT_SHOWN",
    "no share": "SHARE_DROPPED",
    "a bot's share": "SHARE_FORGED",
    "picked hands": "HANDS_NOT_SHUFFLED",
    "my hand swapped": "OTHER_CARDS_DEALT",
    "their hands swapped": "OTHER_CARDS_DEALT",
}
HONEST, DECLINES_SHARES = 1000, 999

# A table's target score says how it is cheated, so that one server does for all.
CHEAT = f"""
    import sys
    if sys.orig_argv[-1] == "hearts_table":
        from hearts_engine.events import DealStarted, SeedCommitted
        from hearts_engine.play.shuffle import Shuffle
        from hearts_engine.game import dealer
        from hearts_table.views import game as views

        def way(game):
            return dict(enumerate({list(WAYS)!r}, 1)).get(game.rules.target_score)

        def rigged(game, seed, shares):
            match way(game):
                case "another seed" | "a second hash":
                    return Shuffle(bytes(32), shares)
                case "no share":
                    return Shuffle(seed)
                case "a bot's share":
                    return Shuffle(seed, (*shares[:3], b"tried until it suited"))
            return Shuffle(seed, shares)

        def add_entropy(game, *args, honestly=dealer.add_entropy):
            if game.rules.target_score == {DECLINES_SHARES}:
                return dealer.Refusal.ENTROPY_ALREADY_ADDED
            return honestly(game, *args)

        def rigged_deal(game, dealt):
            shuffle = rigged(game, *dealt.shuffle)
            a, b, c, d = shuffle.hands
            hands = {{
                "picked hands": Shuffle(bytes(32)).hands,
                "my hand swapped": (b, a, c, d),
                "their hands swapped": (a, c, d, b),
            }}.get(way(game), shuffle.hands)
            promise = [SeedCommitted(shuffle.seed)] * (way(game) == "a second hash")
            return [*promise, DealStarted(dealt.direction, hands, shuffle)]

        def with_next_deal(game, events, *args, honestly=dealer.with_next_deal):
            table = dealer.fold(events, game)
            return [
                each
                for event in honestly(game, events, *args)
                for each in (rigged_deal(table, event) if isinstance(event, DealStarted) else [event])
            ]

        def covered_up(show):
            def shown(game, *args, **options):
                if deal := show(game, *args, **options):
                    if way(game) == "no shuffle":
                        deal.ClearField("shuffle")
                    if "swapped" in (way(game) or ""):
                        for hand, fair in zip(deal.hands, game.deal.shuffle.hands):
                            hand.cards[:] = fair.codes
                return deal
            return shown

        def game_view(moment, *args, honestly=views.game_view):
            view = honestly(moment, *args)
            if way(moment.game) == "no hash":
                view.ClearField("next_seed_hash")
            return view

        dealer.add_entropy, dealer.with_next_deal = add_entropy, with_next_deal
        views.game_view = game_view
        views.last_open_deal = covered_up(views.last_open_deal)
        views.deal_cut_short = covered_up(views.deal_cut_short)
"""


@pytest.fixture(scope="module")
def cheat(servers, tmp_path_factory):
    with Cluster(servers, tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.plant(CHEAT)
        cluster.start("table", "bot")
        yield cluster


async def dealt(client, way=None):
    target = list(WAYS).index(way) + 1 if way else HONEST
    game = await client.host_game(TableOptions(rules=Rules(target_score=target, passing=False)))
    await game.start()
    return game


@pytest.mark.parametrize(("way", "reason"), WAYS.items())
async def test_each_way_of_cheating_is_named_at_the_end_of_its_deal(cheat, way, reason):
    async with Client(cheat.address) as client:
        game = await dealt(client, way)
        with pytest.raises(UnfairDealError, match=r"^Deal 1 was not fair: ") as unfair:
            await play_out(game)
        assert (unfair.value.reason, len(game.view.deal.tricks)) == (reason, 13)
        assert (await anext(game.updates())).HasField("deal_ended"), "the game can go on"


async def test_a_deal_that_is_cut_short_is_checked_too_and_by_a_spectator(cheat):
    async with Client(cheat.address, language="tr") as client, Client(cheat.address) as stranger:
        game = await dealt(client, "picked hands")
        watched = await stranger.open_game(game.id)
        await game.leave()
        errors = await asyncio.gather(play_out(game), play_out(watched), return_exceptions=True)
    assert [str(error) for error in errors] == [
        "1. dağıtım adil değildi: kartlar tohumundan çıkmıyor.",
        "Deal 1 was not fair: its hands do not follow from its seed.",
    ]


async def test_every_deal_has_a_fresh_share_and_one_opened_midway_passes_the_check(shared_cluster):
    async with Client(shared_cluster.address) as client:
        game = await client.host_game(TableOptions(rules=Rules(target_score=HONEST)))
        await game.start()
        async for turn in game.turns():
            if len(game.view.scores) == 1 and game.view.deal.tricks:
                break
            await answer(turn)
        later = await client.open_game(game.id)
        await game.leave()
        await asyncio.gather(play_out(game), play_out(later))
        shares = {deal.shuffle.entropy[0] for deal in (await client.replay(game.id)).deals}
    assert [len(share) for share in shares] == [32, 32]


@pytest.mark.parametrize(("target", "is_lacking"), [(HONEST, False), (DECLINES_SHARES, True)])
async def test_a_player_can_tell_when_their_share_was_declined(cheat, target, is_lacking):
    async with Client(cheat.address) as client:
        game = await client.host_game(TableOptions(rules=Rules(target_score=target)))
        await game.start()
        await game.leave()
        *_, last = [update async for update in game.updates()]
        assert game.lacks_own_share(last.game_ended.unfinished_deal) is is_lacking


async def test_without_fair_deals_nothing_is_sent_or_checked(cheat):
    async with Client(cheat.address, fair_deals=False) as client:
        game = await dealt(client, "picked hands")
        await game.leave()
        await play_out(game)
        assert not any((await client.replay(game.id)).deals[0].shuffle.entropy)


async def test_the_replay_of_a_rigged_game_by_its_id_fails(cheat, tmp_path):
    async with Client(cheat.address) as client:
        await (game := await dealt(client, "picked hands")).leave()
    command = [HEARTS, "replay", game.id, "--server", cheat.address, "--json"]
    settings = environment({"HEARTS_HOME": str(tmp_path)})
    replayed = await asyncio.to_thread(subprocess.run, command, env=settings, capture_output=True)
    assert (replayed.returncode, json.loads(replayed.stdout)["error"]["code"]) == (1, "WRONG_SHUFFLE")
