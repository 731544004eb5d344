import asyncio

import grpc

from tests.integration.guest import ONE_DEAL, refusal, refusal_in


async def test_a_repeated_command_gets_its_first_answer_much_later_and_after_a_restart(cluster, sign_in):
    guest = await sign_in(cluster.address)
    created = await guest.CreateGame(request_id="create", rules=ONE_DEAL)
    to_pass = await guest.own_turn(created.game)
    passed = await guest.move(to_pass, request_id="pass")
    to_play = await guest.own_turn(to_pass)
    played = await guest.move(to_play, request_id="play")
    ended = await guest.play_until(to_play)

    cluster.kill("table")
    cluster.start("table")

    assert await guest.CreateGame(request_id="create", rules=ONE_DEAL) == created
    assert await guest.move(to_pass, request_id="pass") == passed
    assert await guest.move(to_play, request_id="play") == played
    assert await guest.view(ended) == ended
    assert len((await guest.ListGames()).games) == 1


async def test_one_command_sent_to_two_replicas_at_once_happens_once(guest, sign_in, shared_cluster):
    both = [guest, await sign_in(shared_cluster.addresses["table2"], guest)] * 2

    games = await asyncio.gather(*(each.new_game(request_id="create", rules=ONE_DEAL) for each in both))
    assert games == [games[0]] * 4
    while not (view := await guest.own_turn(games[0])).HasField("outcome"):
        answers = await asyncio.gather(*(each.move(view, request_id=f"{view.turn.number}") for each in both))
        assert answers == [answers[0]] * 4

    plays = [update for update in await guest.updates(view) if update.HasField("card_played")]
    assert len(plays) == 52 * len(view.scores)


async def test_of_two_different_moves_for_one_turn_exactly_one_is_made(guest, sign_in, shared_cluster):
    elsewhere = await sign_in(shared_cluster.addresses["table2"], guest)
    view = await guest.own_turn(await guest.new_game())
    await elsewhere.view(view)
    passes = [view.hand.cards[:3], view.hand.cards[-3:]]

    answers = await asyncio.gather(
        guest.move(view, cards=passes[0]), elsewhere.move(view, cards=passes[1]), return_exceptions=True
    )

    [loser] = [index for index, answer in enumerate(answers) if isinstance(answer, grpc.aio.AioRpcError)]
    assert refusal_in(answers[loser]).reason == "TURN_OVER"
    assert (await guest.view(view)).deal.given_cards == passes[1 - loser]


async def test_a_request_id_cannot_be_used_for_anything_else(guest):
    view = await guest.own_turn(await guest.new_game(request_id="create"))
    other = await guest.own_turn(await guest.new_game())
    await guest.move(view, request_id="pass")

    for reuse in [
        lambda: guest.CreateGame(request_id="create", level="LEVEL_EASY"),
        lambda: guest.CreateGame(request_id="pass"),
        lambda: guest.move(view, request_id="pass", cards=view.hand.cards[-3:]),
        lambda: guest.move(other, request_id="pass"),
        lambda: guest.move(other, request_id="create"),
    ]:
        assert (await refusal(reuse())).reason == "REQUEST_ID_REUSED"

    assert await guest.view(other) == other
    assert len((await guest.ListGames()).games) == 2


async def test_one_request_id_raced_in_many_games_wins_in_one_and_spoils_no_other_move(guest):
    views = [await guest.own_turn(await guest.new_game()) for _ in range(8)]
    ids = ["same"] * 4 + ["a", "b", "c", "d"]

    moves = [guest.move(view, request_id=each) for view, each in zip(views, ids, strict=True)]
    answers = await asyncio.gather(*moves, return_exceptions=True)

    refused = [refusal_in(answer).reason if isinstance(answer, Exception) else "" for answer in answers]
    assert sorted(refused[:4]) == ["", *["REQUEST_ID_REUSED"] * 3]
    assert refused[4:] == [""] * 4


async def test_a_refused_request_does_not_use_up_its_id(guest):
    view = await guest.own_turn(await guest.new_game())
    await refusal(guest.move(view, request_id="pass", cards=[]))

    assert (await guest.move(view, request_id="pass")).update_number > view.update_number


async def test_two_players_may_pick_the_same_request_id(guest, sign_in, shared_cluster):
    other = await sign_in(shared_cluster.address)

    games = [await each.new_game(request_id="1") for each in (guest, other)]

    assert games[0].game_id != games[1].game_id


async def test_a_repeat_finds_the_game_that_its_first_time_chose_even_if_that_commit_shows_late(
    new_cluster, sign_in
):
    cluster = new_cluster()
    cluster.plant("""
        from hearts_table.games.registry import Games
        looks = []
        async def first_answer(games, key, look=Games.first_answer):
            looks.append(key.request_id)
            return None if looks.count(key.request_id) == 2 else await look(games, key)
        Games.first_answer = first_answer
    """)
    cluster.start("table")
    guest = await sign_in(cluster.address)
    await guest.LeaveGame(game_id=(await guest.StartDaily()).game.game_id)

    first, repeat = [(await guest.StartDaily(request_id="practice")).game for _ in range(2)]

    assert first.game_id == repeat.game_id
