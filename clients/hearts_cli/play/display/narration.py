"""What is told as a game goes on."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.text import Text

from hearts.v1.game_pb2 import ENDING_FINISHED, DealScore
from hearts_cli.display import scores
from hearts_cli.display.cards import cards_of, listed, trick_line, trick_of
from hearts_cli.display.course import course_chart
from hearts_cli.display.endings import how_it_was_cut_short
from hearts_cli.display.layout import Flow, Heading, banner
from hearts_cli.play.display import daily_terms, moon_choice, second_try_page, shared_table, tournament_terms
from hearts_cli.play.display.scene import Scene
from hearts_cli.reports.daily import standing_page
from hearts_engine.play.rules import Moon
from hearts_engine.play.seats import SEATS
from hearts_locales import Message
from hearts_wire.enums import DIRECTIONS

_AGAINST = Message("Hearts against {left}, {across} and {right}")
_WATCHING = Message("Watching {names}")
_BOTS = Message("bots: {level}")
_AIM = Message(
    "Each heart costs {heart} and the Q♠ {queen}. "
    "When someone reaches {target}, the lowest total wins. {typing}"
)
_AIM_IN_DEALS = Message(
    "Each heart costs {heart} and the Q♠ {queen}. After the last deal, the lowest total wins. {typing}"
)
_TYPE_ALONE = Message("Type help, hint, score or quit at any turn.")
_TYPE_AT_A_SHARED_TABLE = Message("You can type help, score, who, say, quit or leave.")
_GAVE = Message("You passed to {name}: ")
_GOT = Message("{name} passed to you: ")
_HEARTS_BREAK = Message("♥ Hearts are broken.")
_YOU_TAKE = Message("you take it")
_MOON_ADDS = Message("Taking every heart and the Q♠ gives {points} points to everyone else.")
_MOON_SUBTRACTS = Message("Taking every heart and the Q♠ takes {points} points off the shooter's total.")
_CHOSE_TO_ADD = (
    Message("You chose to give {points} points to everyone else."),
    Message("{name} chose to give {points} points to everyone else."),
)
_CHOSE_TO_SUBTRACT = (
    Message("You chose to take {points} points off your total."),
    Message("{name} chose to take {points} points off their total."),
)
_DEAL_AGAIN = Message("Deal {number}, once more")
_PLAY_ON = Message("The lowest total is shared, so there is another deal.")
_YOU_WIN = Message("You win with {points}. Well played!")
_YOURS_IS_LOWEST = Message("You have the lowest total, {points}.")
_LESSON = Message("A first deal")
_LESSON_AIM = Message(
    "{name} explains each step. Type a card's number, or Enter for the cards marked with ★."
)
_LESSON_ENDS = Message("That was the lesson, and you know the rules. It counts in no statistic.")
_TEACHING = Message(
    "{name} marks the best move with ★ and says why.\nSo this game is practice, and never counts as a win."
)
_PRACTICE = Message("A practice game: with hints it never counts as a win.")
_YOU_WERE_AWAY = Message("A bot finished for you, so you rank last.")
_WAS_AWAY = Message("A bot finished for {name}, who ranks last.")
_SEAT_WINS = Message("The bot in {name}'s seat wins with {points}.")
_YOUR_SEAT_WINS = Message("The bot in your seat wins with {points}.")


def welcome(scene: Scene, teaching: bool, par: int | None) -> Iterator[RenderableType]:
    """For a resumed game, also what has happened so far."""
    view = scene.view
    if not view.HasField("deal"):
        return
    yield _title(scene)
    yield from shared_table.terms(scene)
    if not scene.only_watching:
        yield from daily_terms.terms(scene, par, teaching) if scene.is_daily else _terms(scene, teaching)
    if view.scores:
        yield scene.score_sheet()
    yield from deal_opens(scene)
    if view.deal.received_cards:
        yield from exchange(scene)
    for number in range(1, len(view.deal.tricks) + 1):
        yield trick_taken(scene, number)
    yield from moon_choice.who_is_choosing(scene)


def _title(scene: Scene) -> Text:
    view, language = scene.view, scene.language
    left, across, right = (scene.marked_names[(view.seat + step) % 4] for step in (1, 2, 3))
    title = (_WATCHING if scene.only_watching else _AGAINST).say(
        language, left=left, across=across, right=right, names=", ".join(scene.marked_names)
    )
    levels = [occupant.bot_level for occupant in view.occupants if not occupant.player_id]
    if not levels or max(levels) not in scores.LEVELS:
        return Text(title, "bold")
    level = scores.LEVELS[max(levels)].say(language)
    return Text.assemble(
        (title, "bold"), f" ({_BOTS.say(language, level=level) if scene.is_shared else level})"
    )


def _terms(scene: Scene, teaching: bool) -> Iterator[RenderableType]:
    if scene.is_tournament:
        yield from tournament_terms.terms(scene)
        return
    if scene.view.lesson:
        yield Text(_LESSON_AIM.say(scene.language, name=scene.teacher), "green")
        return
    if scene.is_second_try:
        yield from second_try_page.terms(scene)
        return
    aim = _AIM_IN_DEALS if scene.view.rules.deals else _AIM
    typing = (_TYPE_AT_A_SHARED_TABLE if scene.is_shared else _TYPE_ALONE).say(scene.language)
    typing = "" if scene.by_program else typing
    said = aim.say(scene.language, target=scene.view.rules.target_score, typing=typing, **scene.card_values)
    yield Text(said.strip(), "dim")
    if teaching:
        yield Text(_TEACHING.say(scene.language, name=scene.teacher), "green")
    elif scene.is_practice:
        yield Text(_PRACTICE.say(scene.language), "yellow")


def deal_opens(scene: Scene) -> Iterator[RenderableType]:
    direction = scores.DIRECTIONS[DIRECTIONS.members[scene.view.deal.direction]]
    yield ""
    yield Heading(_deal_title(scene), direction.say(scene.language))


def _deal_title(scene: Scene) -> str:
    view, language = scene.view, scene.language
    if scene.is_daily:
        return standing_page.title(view.daily.day, language)
    if scene.is_tournament:
        return scores.deal_title(view.tournament.deal, view.tournament.deal_count, language)
    if scene.is_second_try:
        return _DEAL_AGAIN.say(language, number=view.origin.deal)
    return (
        _LESSON.say(language)
        if view.lesson
        else scores.deal_title(view.deal.number, view.rules.deals, language)
    )


def exchange(scene: Scene) -> Iterator[RenderableType]:
    deal = scene.view.deal
    if scene.only_watching:
        return
    for words, seat, cards in (
        (_GAVE, deal.pass_to_seat, deal.given_cards),
        (_GOT, deal.pass_from_seat, deal.received_cards),
    ):
        yield Text.assemble(words.say(scene.language, name=scene.names[seat]), listed(cards_of(cards)))


def hearts_break(scene: Scene) -> RenderableType:
    return Text(f"    {_HEARTS_BREAK.say(scene.language)}", "red")


def trick_taken(scene: Scene, number: int) -> RenderableType:
    trick = scene.view.deal.tricks[number - 1]
    verdict = scores.verdict(scene.about(trick.winner, _YOU_TAKE, scores.TAKES), trick.points)
    return trick_line(number, trick_of(trick), scene.names, verdict)


def deal_closes(scene: Scene) -> Iterator[RenderableType]:
    view, score = scene.view, scene.view.scores[-1]
    if score.HasField("moon_seat"):
        shot = scene.about(score.moon_seat, scores.YOU_SHOOT, scores.SHOOTS)
        yield ""
        yield banner(Text.assemble((f"★ {shot} ★\n", "bold"), _what_the_moon_did(scene, score)), "yellow")
    if scene.is_second_try:
        yield ""
        yield second_try_page.both_times(scene)
        return
    if scene.is_against_par or view.lesson:
        taken = (Text(f"{name} {points}") for name, points in zip(scene.names, score.points, strict=True))
        yield ""
        yield Flow([Text(scores.POINTS.say(scene.language)), *taken])
        return
    yield scene.score_sheet()
    totals = list(view.totals)
    if not view.rules.deals and max(totals) >= view.rules.target_score and totals.count(min(totals)) > 1:
        yield Text(_PLAY_ON.say(scene.language), "yellow")


def _what_the_moon_did(scene: Scene, score: DealScore) -> str:
    subtracts = score.moon == Moon.SUBTRACTS
    if scene.view.rules.moon != Moon.SHOOTER_CHOOSES:
        return (_MOON_SUBTRACTS if subtracts else _MOON_ADDS).say(scene.language, points=scene.moon_size)
    chose = _CHOSE_TO_SUBTRACT if subtracts else _CHOSE_TO_ADD
    return scene.about(score.moon_seat, *chose, points=scene.moon_size)


def ending(scene: Scene) -> Iterator[RenderableType]:
    view, language = scene.view, scene.language
    target = None if view.rules.deals else view.rules.target_score
    if chart := course_chart(scene.names, [score.totals for score in view.scores], target, language):
        yield Group("", chart)
    yield ""
    if view.outcome.ending != ENDING_FINISHED:
        yield Text(how_it_was_cut_short(view).say(language), "yellow")
    elif view.lesson:
        yield Text(_LESSON_ENDS.say(language), "green")
    elif scene.is_second_try:
        yield from () if scene.only_watching else second_try_page.result(scene)
    elif not scene.is_against_par:
        yield _final_places(scene)


def _who_won(scene: Scene) -> str:
    outcome = scene.view.outcome
    if not outcome.HasField("winner"):
        first = min(SEATS, key=outcome.ranks.__getitem__)
        return scores.TIE.say(scene.language, points=outcome.totals[first])
    you_win = _YOURS_IS_LOWEST if scene.is_practice or scene.by_program else _YOU_WIN
    is_away = outcome.winner in outcome.leaver_seats
    sentences = (_YOUR_SEAT_WINS, _SEAT_WINS) if is_away else (you_win, scores.WINS)
    return scene.about(outcome.winner, *sentences, points=outcome.totals[outcome.winner])


def _final_places(scene: Scene) -> RenderableType:
    outcome, totals = scene.view.outcome, scene.view.outcome.totals
    text = Text.assemble((f"{_who_won(scene)}\n", "bold"))
    digits = max(3, *(len(str(total)) for total in totals))
    for seat in sorted(SEATS, key=outcome.ranks.__getitem__):
        place, name = outcome.ranks[seat], Text(scene.marked_names[seat])
        name.align("left", max(13, 1 + max(map(cell_len, scene.marked_names))))
        text.append(f"\n{place}. {name}{totals[seat]:{digits}}", "bold" if scene.is_you(seat) else "")
    for seat in outcome.leaver_seats:
        text.append(f"\n\n{scene.about(seat, _YOU_WERE_AWAY, _WAS_AWAY)}", "yellow")
    if scene.is_practice:
        text.append(f"\n\n{_PRACTICE.say(scene.language)}", "yellow")
    has_won = outcome.HasField("winner") and scene.is_you(outcome.winner)
    return banner(text, "green" if has_won else "blue")
