"""What a player is told on leaving, and which commands they are offered next."""

from collections.abc import Iterator

from rich.text import Text as RichText

from hearts.v1.game_pb2 import ENDING_FINISHED
from hearts_cli.display import next_steps
from hearts_cli.display.formats import date_and_time
from hearts_cli.play.display import daily_terms, tournament_terms
from hearts_cli.play.display.scene import Scene
from hearts_cli.reports.daily.attempts import Standing
from hearts_locales import Message, Text

_SEAT_FREED = Message("You have given up your seat.")
_GIVEN_UP = Message("You have left, and the game is over.")
_KEPT = Message("A bot keeps your seat. To take it back:")
_CLOCK_RUNS = Message("The game goes on, and if your time runs out a bot keeps your seat. To come back:")
_CLOCK_MAY_RUN = Message(
    "The game waits for you, with no clock unless someone else comes to it. To come back:"
)
_OTHERS_WAIT = Message("The others are waiting for you. To come back:")
_TOURNAMENT = Message("To see how far you have come in its tournament:")
_REMATCH = Message("To play this table again:")
_ANOTHER_TRY = Message("To try it once more:")
_FIRST_GAME = Message("To play a whole game, with advice at every turn:")
_LEAVING_HANDS_OVER = Message(
    "If you leave, a bot keeps your seat, and you rank last unless you come back. Type leave again to do so."
)
_LEAVING_ENDS = Message(
    "If you leave, this game ends for good; quit keeps it for later. Type leave again to end it."
)
_LEAVING_COSTS_THE_DAY = Message(
    "If you leave, you get no rank on this day and it adds nothing to your streak, since another attempt is "
    "only practice. With quit you can still finish by {time}. Type leave again to give it up."
)


def leave_warning(scene: Scene) -> RichText:
    language = scene.language
    if scene.is_tournament:
        return tournament_terms.leave_warning(scene)
    if daily_terms.is_at_stake(scene):
        cutoff = date_and_time(scene.view.daily.day.cutoff_time, language)
        return RichText(_LEAVING_COSTS_THE_DAY.say(language, time=cutoff), "yellow")
    return RichText((_LEAVING_HANDS_OVER if scene.has_company else _LEAVING_ENDS).say(language), "yellow")


def last_words(scene: Scene, has_seen_the_end: bool) -> Iterator[str]:
    if scene.only_watching or has_seen_the_end:
        return
    if not scene.view.HasField("seat"):
        yield _SEAT_FREED.say(scene.language)
    elif scene.view.HasField("outcome"):
        yield _GIVEN_UP.say(scene.language)


def steps_to_offer(
    scene: Scene, standing: Standing | None, teaching: bool, auto: str | None = None
) -> dict[Text, list[str]]:
    view = scene.view
    is_player = view.HasField("seat") and not scene.only_watching
    program = ["--auto", auto] if auto and scene.is_shared else []
    if is_player and scene.is_tournament:
        return {_TOURNAMENT: ["tournament", "show", view.tournament.tournament_id]}
    if not view.HasField("outcome"):
        options = ["--daily"] * bool(standing) + ["--teach"] * (teaching and not view.lesson)
        return {_way_back(scene): ["play", "--resume", *options, *program]} if is_player else {}
    if not view.scores:
        return {}
    if not is_player:
        return {next_steps.REPLAY: ["replay", view.game_id]}
    if view.lesson:
        return {_FIRST_GAME: ["play", "--level", "easy", "--teach"]}
    if scene.is_second_try:
        return {
            _ANOTHER_TRY: ["play", "--rematch", view.game_id],
            next_steps.REVIEW: ["review", view.game_id],
        }
    if standing is None:
        steps: dict[Text, list[str]] = {
            next_steps.REVIEW: ["review", view.game_id],
            next_steps.REPLAY: ["replay", view.game_id],
        }
        is_worth_repeating = scene.is_shared and view.outcome.ending == ENDING_FINISHED
        return (
            steps | {_REMATCH: ["play", "--rematch", view.game_id, *program]} if is_worth_repeating else steps
        )
    day = ["--date", view.daily.day.date]
    if standing.par is None or standing.counted is None:
        return {next_steps.SEE_THE_RESULT: ["daily", *day]}
    compare = ["daily", "--compare", *(["--game", view.game_id] if view.daily.practice else day)]
    return {
        next_steps.COMPARE.filled(name=scene.teacher): compare,
        next_steps.REVIEW: ["review", view.game_id],
        next_steps.SEE_THE_RANKS: ["leaderboard", "--daily", *day],
    }


def _way_back(scene: Scene) -> Message:
    if scene.view.seat not in scene.people:
        return _KEPT
    if scene.view.HasField("turn_time"):
        return _CLOCK_RUNS if scene.has_company else _CLOCK_MAY_RUN
    return _OTHERS_WAIT if scene.has_company else next_steps.RESUME
