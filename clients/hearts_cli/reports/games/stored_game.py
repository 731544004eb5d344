"""A game on the server. Its cards and shuffles are checked here; its points are the server's."""

from dataclasses import replace

from hearts.v1.game_pb2 import ENDING_FINISHED, GameView, OpenDeal
from hearts.v1.table_service_pb2 import ReplayGameResponse
from hearts_cli.display.endings import how_it_was_cut_short
from hearts_cli.display.names import marked, names_at
from hearts_cli.display.scores import moon_seat
from hearts_cli.errors import CommandError
from hearts_cli.reports.games.fault import Fault
from hearts_cli.reports.games.replay import Replay, ScoredDeal
from hearts_engine.game.setup import FROM_NOTHING, Start
from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import Moon
from hearts_engine.play.seats import Seat
from hearts_engine.record import RecordError, read_record
from hearts_engine.record.writer import FORMAT
from hearts_locales import Language, Message
from hearts_wire.enums import DIRECTIONS, ENDINGS

_NOTHING_YET = Message("No deal of this game is over yet, so there is nothing to replay.")


def replay_of(stored: ReplayGameResponse, language: Language) -> Replay | Fault:
    view, outcome = stored.game, stored.game.outcome
    is_cut_short = view.HasField("outcome") and outcome.ending != ENDING_FINISHED
    why = how_it_was_cut_short(view).say(language) if is_cut_short else ""
    if not stored.deals:
        raise CommandError(why or _NOTHING_YET.say(language), "NO_FINISHED_DEAL")
    is_against_par, deals = view.HasField("daily") or view.HasField("tournament"), []
    for deal in stored.deals:
        try:
            deals.append(_with_stored_points(_checked(deal, view), deal))
        except RecordError as error:
            return Fault.of(replace(error, deal=deal.number, line=1), language)
    origin = view.origin if view.HasField("origin") else None
    return Replay(
        deals,
        totals=tuple(view.totals),
        winner=outcome.winner if outcome.HasField("winner") and not is_against_par else None,
        names=marked(names_at(view, language), view, language),
        is_against_par=is_against_par,
        cut_short=ENDINGS.members.get(outcome.ending) if is_cut_short else None,
        why_cut_short=why,
        tied=_tied(view),
        start=Start(tuple(origin.totals), origin.deals_played) if origin else FROM_NOTHING,
        origin=origin,
        tournament=view.tournament if view.HasField("tournament") else None,
    )


def _tied(view: GameView) -> tuple[Seat, ...]:
    """Only the last deal of a game of a fixed length can leave a tie, also when it is tried again."""
    outcome, deals_played = view.outcome, view.origin.deals_played + len(view.scores)
    if outcome.ending != ENDING_FINISHED or outcome.HasField("winner") or deals_played != view.rules.deals:
        return ()
    return tuple(seat for seat, rank in enumerate(outcome.ranks) if rank == 1)


def _with_stored_points(cards: Deal, stored: OpenDeal) -> ScoredDeal:
    trick_points = [trick.points for trick in stored.tricks if trick.HasField("winner")]
    if not stored.HasField("score"):
        return ScoredDeal.by_its_tricks(cards, trick_points)
    return ScoredDeal(cards, trick_points, tuple(stored.score.points), moon_seat(stored.score))


def _checked(deal: OpenDeal, view: GameView) -> Deal:
    """Each deal is read as a record of its own, so that the reader has no say in when the game ended."""
    rules = {field.name: value for field, value in view.rules.ListFields()}
    recorded = _as_recorded(deal)
    if view.rules.moon == Moon.SHOOTER_CHOOSES and deal.score.moon:
        recorded["moon_choice"] = deal.score.moon
    return read_record({"format": FORMAT, "rules": rules, "deals": [recorded]}).deals[0]


def _as_recorded(deal: OpenDeal) -> dict[str, object]:
    recorded: dict[str, object] = {
        "pass": DIRECTIONS.members[deal.direction],
        "hands": [" ".join(hand.cards) for hand in deal.hands],
        "passes": [" ".join(given.cards) for given in deal.passes],
        "plays": " ".join(card for trick in deal.tricks for card in trick.cards),
    }
    if deal.HasField("shuffle"):
        recorded["shuffle"] = {
            "seed": deal.shuffle.seed.hex(),
            "seed_hash": deal.shuffle.seed_hash.hex(),
            "entropy": [share.hex() for share in deal.shuffle.entropy],
        }
    return recorded
