import json

from hearts.v1 import errors_pb2, game_pb2
from hearts_engine.record import read_record
from hearts_runtime.store.codec import decode
from tests.integration.guest import ONE_DEAL, refusal


async def test_a_new_game_is_dealt_and_seats_the_player_with_three_named_bots(guest):
    game = await guest.new_game(level="LEVEL_EASY")

    assert [(seated.display_name, seated.bot_level) for seated in game.occupants] == [
        ("Ada", game_pb2.LEVEL_UNSPECIFIED),
        ("Hops", game_pb2.LEVEL_EASY),
        ("Pip", game_pb2.LEVEL_EASY),
        ("Shelly", game_pb2.LEVEL_EASY),
    ]
    assert (game.seat, game.phase, game.turn.seats) == (0, game_pb2.PHASE_PASSING, [0, 1, 2, 3])
    assert (game.deal.direction, game.deal.pass_to_seat, game.deal.pass_from_seat) == (
        game_pb2.PASS_DIRECTION_LEFT,
        1,
        3,
    )
    assert len(game.hand.cards) == 13
    assert game.hand.cards == sorted(
        game.hand.cards, key=lambda card: ("CDSH".index(card[1]), "23456789TJQKA".index(card[0]))
    )


async def test_a_whole_game_ends_at_100_and_its_replay_and_record_agree(guest):
    game = await guest.play_until(await guest.new_game())

    replay = await guest.ReplayGame(game_id=game.game_id)
    record = read_record(json.loads((await guest.ExportGame(game_id=game.game_id)).record))
    assert max(game.totals) >= 100
    assert game.totals[game.outcome.winner] == min(game.totals)
    assert [deal.score for deal in replay.deals] == list(game.scores)
    assert (list(record.totals), record.winner) == (game.totals, game.outcome.winner)
    assert [[hand.cards for hand in deal.hands] for deal in replay.deals] == [
        [hand.codes for hand in deal.dealt] for deal in record.deals
    ]


async def test_the_view_gives_each_card_the_answer_that_playing_it_would_get(guest):
    game, reasons = await guest.new_game(rules=ONE_DEAL), set()

    while not (view := await guest.own_turn(game)).HasField("outcome"):
        forbidden = [card for restriction in view.hand.restrictions for card in restriction.cards]
        assert sorted([*forbidden, *view.hand.legal_cards]) == sorted(view.hand.cards)
        for restriction in view.hand.restrictions:
            refused = await refusal(guest.move(view, card=restriction.cards[-1]))
            assert f"REASON_{refused.reason}" == errors_pb2.Reason.Name(restriction.reason)
            assert refused.message == restriction.message
            reasons.add(refused.reason)
        await guest.move(view)

    assert "MUST_FOLLOW_SUIT" in reasons


async def test_house_rules_are_stored_followed_and_exported(guest):
    game = await guest.new_game(rules={"target_score": 1, "passing": False, "queen_breaks_hearts": True})
    assert (game.phase, game.deal.direction) == (game_pb2.PHASE_PLAYING, game_pb2.PASS_DIRECTION_NONE)

    await guest.play_until(game)

    assert json.loads((await guest.ExportGame(game_id=game.game_id)).record)["rules"] == {
        "target_score": 1,
        "queen_breaks_hearts": True,
        "points_on_first_trick": False,
        "passing": False,
    }


async def test_each_stored_move_says_who_made_it_and_no_event_holds_a_name(guest, shared_cluster):
    game = await guest.play_until(await guest.new_game(level="LEVEL_EASY", rules=ONE_DEAL))

    rows = shared_cluster.sql("SELECT data FROM hearts.events WHERE stream_id = %s", game.game_id)
    moves = [event for (data,) in rows if hasattr(event := decode(data), "author")]
    assert {(move.seat, move.author.bot, bool(move.author.bot_version)) for move in moves} == {
        (0, None, False),
        (1, "easy", True),
        (2, "easy", True),
        (3, "easy", True),
    }
    assert not any(b"Shelly" in data for (data,) in rows)


async def test_games_are_listed_newest_first_page_by_page(guest, sign_in, shared_cluster):
    finished = await guest.play_until(await guest.new_game(rules=ONE_DEAL))
    open_games = [await guest.new_game(level="LEVEL_EASY") for _ in range(4)]
    await (await sign_in(shared_cluster.address)).new_game()

    first = await guest.ListGames(page_size=3)
    second = await guest.ListGames(page_size=3, page_token=first.next_page_token)
    unfinished = await guest.ListGames(unfinished_only=True)

    newest_first = [game.game_id for game in reversed([finished, *open_games])]
    assert [game.game_id for game in [*first.games, *second.games]] == newest_first
    assert second.next_page_token == ""
    assert [game.game_id for game in unfinished.games] == newest_first[:-1]
    assert (first.games[0].level, first.games[0].phase) == (game_pb2.LEVEL_EASY, game_pb2.PHASE_PASSING)
    assert (second.games[-1].outcome, second.games[-1].finished_deals) == (
        finished.outcome,
        len(finished.scores),
    )


async def test_a_game_can_be_played_on_two_replicas_by_turns(guest, sign_in, shared_cluster):
    elsewhere = await sign_in(shared_cluster.addresses["table2"], guest)
    game, moves = await guest.new_game(rules=ONE_DEAL), 0

    while not (view := await guest.own_turn(game)).HasField("outcome"):
        await (guest, elsewhere)[moves % 2].move(view)
        moves += 1

    assert await elsewhere.view(game) == view
