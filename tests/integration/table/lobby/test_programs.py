"""Every way to a shared table can say that a program will play."""

from tests.integration.guest import ONE_DEAL, until
from tests.integration.tables import hosted, play_out


def marks(view):
    return [occupant.by_program for occupant in view.occupants]


async def test_a_host_a_guest_and_a_rematch_are_marked_before_any_move(shared_cluster, sign_in):
    robo, ada, hal = [await sign_in(shared_cluster.address) for _ in range(3)]
    lobby = (await robo.HostGame(options={"rules": ONE_DEAL, "level": "LEVEL_EASY"}, by_program=True)).game
    await ada.JoinGame(invite_code=lobby.lobby.invite_code)
    joined = (await hal.JoinGame(invite_code=lobby.lobby.invite_code, by_program=True)).game
    await robo.StartGame(game_id=lobby.game_id)
    await play_out(lobby, robo, ada, hal)

    opened = (await hal.Rematch(game_id=lobby.game_id, by_program=True)).game
    accepted = (await robo.Rematch(game_id=lobby.game_id, by_program=True)).game

    assert [marks(view) for view in (lobby, joined, opened, accepted)] == [
        [True, False, False, False],
        [True, False, True, False],
        [False, False, True, False],
        [True, False, True, False],
    ]

    async def results():
        return (await ada.ListResults()).results

    [result] = await until(results)
    assert [seat.by_program for seat in result.seats] == marks(joined)


async def test_the_update_that_seats_a_program_has_its_mark(shared_cluster, sign_in):
    ada, robo = [await sign_in(shared_cluster.address) for _ in range(2)]
    lobby = await hosted(ada)
    await robo.JoinGame(invite_code=lobby.lobby.invite_code, by_program=True)

    watch = ada.Watch(game_id=lobby.game_id, after_update=lobby.update_number)
    seated = (await watch.read()).updates[0].seat_changed.occupant
    watch.cancel()

    assert (seated.player_id, seated.by_program) == (robo.id, True)


async def test_programs_are_marked_in_a_quick_match(new_cluster, sign_in):
    cluster = new_cluster("table", quick_match_seconds=3600)
    robo, ada, hal = [await sign_in(cluster.address) for _ in range(3)]

    await robo.QuickMatch(by_program=True)
    await ada.QuickMatch()

    assert marks((await hal.QuickMatch(by_program=True)).game) == [True, False, True, False]
