"""What a player is told on leaving, and which commands they are offered next."""

from collections.abc import Iterator

from hearts.v1.game_pb2 import ENDING_FINISHED
from hearts_cli.display import next_steps
from hearts_cli.play.display.scene import Scene
from hearts_cli.reports.daily.attempts import Standing
from hearts_locales import Message, Text

_SEAT_FREED = Message("You have given up your seat.")
_GIVEN_UP = Message("You have left, and the game is over.")
_KEPT = Message("A bot keeps your seat. To take it back:")
_CLOCK_RUNS = Message("The game goes on, and after two missed turns a bot keeps your seat. To come back:")
_OTHERS_WAIT = Message("The others are waiting for you. To come back:")
_REMATCH = Message("To play this table again:")


def last_words(scene: Scene, has_seen_the_end: bool) -> Iterator[str]:
    if scene.only_watching or has_seen_the_end:
        return
    if not scene.view.HasField("seat"):
        yield _SEAT_FREED.say(scene.language)
    elif scene.view.HasField("outcome"):
        yield _GIVEN_UP.say(scene.language)


def steps_to_offer(scene: Scene, standing: Standing | None, teaching: bool) -> dict[Text, list[str]]:
    view = scene.view
    is_player = view.HasField("seat") and not scene.only_watching
    if not view.HasField("outcome"):
        options = ["--daily"] * bool(standing) + ["--teach"] * teaching
        return {_way_back(scene): ["play", "--resume", *options]} if is_player else {}
    if not view.scores:
        return {}
    if not is_player:
        return {next_steps.REPLAY: ["replay", view.game_id]}
    if standing is None:
        steps: dict[Text, list[str]] = {
            next_steps.REVIEW: ["review", view.game_id],
            next_steps.REPLAY: ["replay", view.game_id],
        }
        is_worth_repeating = scene.is_shared and view.outcome.ending == ENDING_FINISHED
        return steps | {_REMATCH: ["play", "--rematch", view.game_id]} if is_worth_repeating else steps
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
        return _CLOCK_RUNS
    return _OTHERS_WAIT if len(scene.people) > 1 else next_steps.RESUME
