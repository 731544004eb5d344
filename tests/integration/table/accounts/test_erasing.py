"""Erasing a player takes their name, credential, tokens and results, and leaves their games."""

from uuid import uuid4

import pytest

from tests.integration.guest import ONE_DEAL, drained, refusal, until
from tests.integration.tables import people_at, play_out, started


def tables_that_hold(cluster, text):
    tables = cluster.sql(
        "SELECT schemaname || '.' || tablename FROM pg_tables WHERE schemaname LIKE 'hearts%'"
    )
    holds = "SELECT 1 FROM {} AS row WHERE row::text LIKE %s OR row::text LIKE %s LIMIT 1"
    return [
        name for (name,) in tables if cluster.sql(holds.format(name), f"%{text}%", f"%{text.encode().hex()}%")
    ]


@pytest.mark.parametrize("by_the_operator", [False, True])
async def test_an_erased_players_name_is_nowhere_and_their_game_replays(
    shared_cluster, guest, sign_in, by_the_operator
):
    leaver = await sign_in(shared_cluster.addresses["table2"], name=(name := uuid4().hex))
    game = await leaver.play_until(await leaver.new_game(rules=ONE_DEAL))

    async def scored():
        return (await leaver.ListResults()).results

    await until(scored)
    before = await guest.ReplayGame(game_id=game.game_id)
    assert before.game.occupants[0].display_name == name
    assert tables_that_hold(shared_cluster, name) == ["hearts.players"]

    if by_the_operator:
        assert (await guest.as_operator(shared_cluster).ErasePlayer(player_id=leaver.id)).found
    else:
        await leaver.EraseSelf()

    before.game.occupants[0].display_name = ""
    assert await guest.ReplayGame(game_id=game.game_id) == before
    assert tables_that_hold(shared_cluster, name) == []
    assert name not in str([shared_cluster.log(process) for process in shared_cluster.addresses])
    renewal = leaver.RenewToken(credential=leaver.account.credential)
    assert (await refusal(renewal)).reason == "CREDENTIAL_INVALID"

    async def is_out_of_scoring():
        return not any("scoring" in table for table in tables_that_hold(shared_cluster, leaver.id))

    await until(is_out_of_scoring)


async def test_an_erased_players_token_does_nothing_at_any_replica_and_their_table_plays_on(
    shared_cluster, sign_in
):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    game = await started(ada, bo, rules=ONE_DEAL)
    watch, session = bo.Watch(game_id=game.game_id), bo.Session()
    await watch.read()
    await session.read()

    await ada.as_operator(shared_cluster).ErasePlayer(player_id=bo.id)

    for stream in (watch, session):
        assert (await refusal(drained(stream))).reason == "TOKEN_INVALID"
    assert (await play_out(game, ada)).outcome.leaver_seats == [1]


async def test_erasing_is_safe_to_repeat_and_only_an_operator_erases_another(shared_cluster, guest):
    operator = guest.as_operator(shared_cluster)

    assert (await refusal(guest.ErasePlayer(player_id=guest.id))).reason == "NOT_OPERATOR"
    assert (await refusal(operator.ErasePlayer(player_id="Ada"))).reason == "INVALID_PLAYER_ID"
    await guest.EraseSelf()
    await guest.EraseSelf()
    assert not (await operator.ErasePlayer(player_id=guest.id)).found
