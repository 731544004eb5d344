"""A tournament's standings and results, and who may see them. Each test has a tournament of its own."""

from datetime import timedelta
from uuid import uuid4

from hearts.v1 import game_pb2
from hearts_engine.events import Ending, GameEnded
from hearts_engine.game.setup import ENTRANT_SEAT, TournamentKind, public_tournament_id
from hearts_engine.play.rules import Rules
from tests.integration.guest import refusal
from tests.integration.scoring.archive import (
    DAY,
    TODAY,
    deal_of,
    deals_taking,
    opened,
    par_game,
    store,
    taking,
)
from tests.integration.scoring.scoreboard import every_page

MOMENT = timedelta(microseconds=1)
MINUTE = timedelta(minutes=1)


async def standings(player, tournament, **fields):
    return await player.ListStandings(tournament_id=tournament.tournament_id, **fields)


async def results(player, tournament, deal=1, **fields):
    return await player.ListDealResults(tournament_id=tournament.tournament_id, deal=deal, **fields)


async def table(player, tournament):
    lines = (await standings(player, tournament)).standings
    return {line.display_name: (line.rank, line.matchpoints, line.percent) for line in lines}


async def test_a_deal_earns_one_for_each_entrant_who_took_more_and_a_half_for_each_equal(board):
    cup, (ada, ben, cem, dua) = opened(board.cluster), board.players("Ada Ben Cem Dua")
    par = taking(0, deal_of, cup, None)
    await board.score(
        par,
        *deals_taking(cup, ada.id, 0, 4),
        *deals_taking(cup, ben.id, 4, 4),
        *deals_taking(cup, cem.id, 4, 0),
    )
    await board.score(*deals_taking(cup, dua.id, 13, 13))

    seen, first = await standings(ben, cup), await results(ben, cup)

    assert [
        (line.rank, line.display_name, line.matchpoints, line.percent) for line in seen.standings[2:]
    ] == [(3, "Ben", 3, 50), (4, "Dua", 0, 0)]
    assert {(line.rank, line.percent) for line in seen.standings[:2]} == {(1, 75)}
    assert (seen.own_standing, seen.total_size, seen.possible_matchpoints) == (seen.standings[2], 4, 6)
    assert [(each.display_name, each.points, each.rank, each.percent) for each in first.results] == [
        ("Ada", 0, 1, 100),
        ("Ben", 4, 2, 50),
        ("Cem", 4, 2, 50),
        ("Dua", 13, 4, 0),
    ]
    assert first.own_result == first.results[1] == seen.own_results[0]
    assert first.own_result.game_id == cup.game_id(ben.id, 1)
    assert [(each.points, each.attempts) for each in first.spread] == [(0, 1), (4, 2), (13, 1)]
    assert (first.par.points, first.par.game_id, first.par_bot_name) == (0, par.id, "Hops")
    assert list(seen.pars) == [first.par]


async def test_nobody_is_ranked_at_first_and_a_lone_entrant_has_half_for_each_finished_deal(board):
    cup, ada = opened(board.cluster), board.player("Ada")
    await board.score(deal_of(cup, ada.id))
    assert await table(ada, cup) == {}

    ben = board.player("Ben")
    await board.score(deal_of(cup, ben.id).left_by(ENTRANT_SEAT))
    assert await table(ada, cup) == {"Ben": (1, 0, 0)}

    await board.score(deal_of(cup, ben.id, 2).played())

    assert await table(ada, cup) == {"Ben": (1, 0, 25)}
    assert [each.percent for each in (await standings(ben, cup)).own_results] == [0, 50]
    assert not (await standings(ada, cup)).HasField("own_standing")


async def test_an_unfinished_deal_earns_nothing_and_is_worse_than_any_finished_one(board):
    cup, (ada, quitter, aborted, voided, late) = opened(board.cluster, 1), board.players("A Q B V L")
    await board.score(*deals_taking(cup, ada.id, 26), at=cup.cutoff)
    await board.score(*deals_taking(cup, late.id, 0), at=cup.cutoff + MOMENT)
    await board.score(
        deal_of(cup, quitter.id).left_by(ENTRANT_SEAT),
        deal_of(cup, aborted.id).aborted(),
        best := deals_taking(cup, voided.id, 0)[0],
    )
    await board.void(best)

    assert await table(ada, cup) == {"A": (1, 4, 100)} | dict.fromkeys("QBVL", (2, 0, 0))
    assert [line.finished_deals for line in (await standings(ada, cup)).standings] == [1, 0, 0, 0, 0]
    own = [(await results(player, cup)).own_result for player in (quitter, aborted, voided, late)]
    assert [(each.ending, each.HasField("points"), each.voided, each.late) for each in own] == [
        (game_pb2.ENDING_ABANDONED, False, False, False),
        (game_pb2.ENDING_ABORTED, False, False, False),
        (game_pb2.ENDING_FINISHED, True, True, False),
        (game_pb2.ENDING_FINISHED, True, False, True),
    ]
    assert not any(each.counted or each.HasField("rank") or each.matchpoints for each in own)
    assert [each.player_id for each in (await results(ada, cup)).results] == [ada.id]


async def test_points_below_zero_are_the_best(board):
    cup = opened(board.cluster, 1)._replace(rules=Rules(jack_of_diamonds=True))
    ada, ben = board.players("Ada Ben")
    await board.score(*deals_taking(cup, ben.id, 0), *deals_taking(cup, ada.id, -6))

    lines = await every_page(
        ada.ListDealResults, "results", tournament_id=cup.tournament_id, deal=1, page_size=1
    )

    assert [each.points for each in lines] == [-6, 0]
    assert await table(ada, cup) == {"Ada": (1, 1, 100), "Ben": (2, 0, 0)}


async def test_a_deal_is_closed_to_whoever_has_not_played_it_until_the_tournament_closes(board):
    cup, (ada, ben, outsider) = opened(board.cluster), board.players("Ada Ben Out")
    pars = [deal_of(cup, None, deal).played() for deal in (1, 2)]
    await board.score(
        *pars, *deals_taking(cup, ada.id, 0, 4), *deals_taking(cup, ben.id, 4), deal_of(cup, ben.id, 2)
    )
    outsiders = [
        outsider,
        *(outsider.bearing(board.cluster.settings[key]) for key in ("backend_key", "support_key")),
    ]

    assert [each.deal for each in (await standings(ben, cup)).pars] == [1]
    assert (await refusal(results(ben, cup, 2))).reason == "DEAL_NOT_PLAYED"
    for caller in outsiders:
        seen = await standings(caller, cup)
        assert (len(seen.standings), list(seen.pars), list(seen.own_results)) == (2, [], [])
        assert (await refusal(results(caller, cup))).reason == "DEAL_NOT_PLAYED"
    assert len((await standings(board.operator(), cup)).pars) == 2
    assert (await results(board.operator(), cup, 2)).total_size == 1

    board.cluster.set_clock(cup.cutoff + MINUTE)

    for caller in (ben, *outsiders):
        assert [each.game_id for each in (await standings(caller, cup)).pars] == [par.id for par in pars]
        assert [each.points for each in (await results(caller, cup, 2)).results] == [4]


async def test_a_deal_opens_as_it_ends_and_is_pending_until_it_and_its_par_are_scored(board):
    cup, ada = opened(board.cluster), board.player()
    [own], par = deals_taking(cup, ada.id, 4), deal_of(cup, None).played()
    for story in own, par:
        store(board.cluster, story, listed=False)

    async def seen():
        table, deal = await standings(ada, cup), await results(ada, cup)
        assert table.pending == deal.pending
        return deal.pending, deal.HasField("own_result"), deal.HasField("par")

    assert await seen() == (True, False, False)
    for story, expected in (own, (True, True, False)), (par, (False, True, True)):
        board.cluster.sql("INSERT INTO hearts.unnumbered_games VALUES (%s)", story.id)
        await board.score()
        assert await seen() == expected


async def test_nobody_waits_for_a_par_whose_game_was_aborted(board):
    cup, ada = opened(board.cluster), board.player()
    await board.score(deal_of(cup, None).then(GameEnded(None, Ending.ABORTED)), *deals_taking(cup, ada.id, 4))

    deal = await results(ada, cup)

    assert (deal.pending, deal.HasField("par")) == (False, False)


async def test_in_a_private_tournament_a_program_counts_and_is_marked_on_every_deal(board):
    cup, (ada, bot) = opened(board.cluster), board.players("Ada Bot")
    await board.score(*deals_taking(cup, ada.id, 4), *deals_taking(cup, bot.id, 0))
    await board.score(deal_of(cup, bot.id, 2).played(programs=[ENTRANT_SEAT]))

    seen, first = await standings(ada, cup), await results(ada, cup)

    assert [(line.percent, line.by_program) for line in seen.standings] == [(100, True), (0, False)]
    assert [each.by_program for each in first.results] == [True, False]
    assert [each.counted for each in (await bot.ListResults()).results] == [True, True]


async def test_a_weekly_tournament_ranks_nobody_who_has_had_a_program_or_practice_on_any_deal(board):
    week = opened(board.cluster, weekly=True)
    ada, ben, bot, again, late = board.players("Ada Ben Bot Again Late")
    await board.score(
        *deals_taking(week, ada.id, 4), *deals_taking(week, ben.id, 13), *deals_taking(week, bot.id, 0)
    )
    assert (await table(ada, week))["Bot"] == (1, 2, 50)

    await board.score(
        deal_of(week, bot.id, 2).played(programs=[ENTRANT_SEAT]),
        deal_of(week, again.id, practice=True).played(),
    )
    await board.score(deal_of(week, late.id).played(programs=[ENTRANT_SEAT]), at=week.cutoff + MOMENT)

    assert await table(ada, week) == {"Ada": (1, 1, 50), "Ben": (2, 0, 0)}
    own, first = await standings(bot, week), await results(bot, week)
    assert not own.HasField("own_standing")
    assert [(each.counted, each.by_program) for each in own.own_results] == [(False, True)] * 2
    assert (first.own_result.points, [each.points for each in first.spread]) == (0, [4, 13])
    assert [(each.rank, each.percent) for each in first.results] == [(1, 100), (2, 0)]
    [practice] = (await again.ListResults()).results
    assert (practice.practice, practice.counted) == (True, False)


async def test_nobody_scores_against_the_banned_or_the_erased(board):
    cup, (ada, ben, banned, erased) = opened(board.cluster, 1), board.players("Ada Ben Ban Era")
    await board.score(
        *deals_taking(cup, ada.id, 4),
        *deals_taking(cup, ben.id, 13),
        *deals_taking(cup, banned.id, 0),
        *deals_taking(cup, erased.id, 4),
    )
    board.ban(banned)
    await board.erase(erased)

    assert await table(ada, cup) == {"Ada": (1, 1, 100), "Ben": (2, 0, 0)}
    assert [(each.rank, each.percent) for each in (await results(ada, cup)).results] == [(1, 100), (2, 0)]

    board.cluster.sql("DELETE FROM hearts.bans WHERE player_id = %s", banned.id)
    assert (await table(ada, cup))["Ada"] == (2, 1, 50)


async def test_pages_run_through_ties_and_each_has_the_callers_line(board):
    cup, field = (
        opened(board.cluster, 1),
        [board.player(player_id=f"{n:08x}-0000-4000-8000-{0:012}") for n in range(7)],
    )
    await board.score(*(deals_taking(cup, player.id, 4 * (n % 2))[0] for n, player in enumerate(field)))

    lines = await every_page(
        field[5].ListStandings, "standings", tournament_id=cup.tournament_id, page_size=2
    )

    assert [(line.rank, line.player_id) for line in lines] == [
        (5 if n % 2 else 1, field[n].id) for n in (0, 2, 4, 6, 1, 3, 5)
    ]
    assert (await standings(field[5], cup, page_size=1)).own_standing == lines[-1]


async def test_a_tournaments_deal_is_in_the_history_but_in_no_tally_rating_or_streak(board):
    cup, ada = opened(board.cluster), board.player()
    await board.score(*deals_taking(cup, ada.id, 0, 4))

    history, statistics = await ada.ListResults(), await ada.GetStatistics()

    assert [(each.tournament.deal, each.date, each.counted, each.rated) for each in history.results] == [
        (2, "", True, False),
        (1, "", True, False),
    ]
    assert (statistics.overall.games, statistics.streak.longest_days) == (0, 0)
    assert not statistics.HasField("rating")


async def test_bad_input_is_refused_and_so_is_a_days_id(board):
    cup, ada, day = opened(board.cluster), board.operator(), TODAY - DAY
    await board.score(par_game(day).played())

    for wrong in "", "ABCD2345", str(uuid4()), public_tournament_id(TournamentKind.DAILY, day):
        for call in standings, results:
            refused = await refusal(call(ada, cup._replace(tournament_id=wrong)))
            assert refused.reason == "TOURNAMENT_NOT_FOUND"
    for deal in -1, 0, 3:
        assert (await refusal(results(ada, cup, deal))).reason == "NO_SUCH_DEAL"
    for call in standings, results:
        assert (await refusal(call(ada, cup, page_token="_____w=="))).reason == "INVALID_PAGE"
