"""What the player is asked, and what they are told about their typing."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts.v1.game_pb2 import PHASE_LOBBY
from hearts_cli.display.cards import cards_of, face
from hearts_cli.display.house_rules import house_rules
from hearts_cli.play.display.scene import Scene
from hearts_client import Turn
from hearts_engine.play.cards import Card
from hearts_engine.play.rules import Moon
from hearts_locales import Message
from hearts_text.styles import STYLE_DESCRIPTIONS
from hearts_wire.enums import STYLES

HOW_TO_PLAY = Message("Type a card's number, or its name, like qs or 10h.")
HOW_TO_PASS = Message("Type three numbers or names on one line, like 1 5 qs.")
NOT_A_CARD = Message("I cannot read “{typed}”. Try a number, qs or 10h, or type help.")
NO_SUCH_NUMBER = Message("Your cards are numbered 1 to {held}.")
AMBIGUOUS = Message("That can be read two ways. Put commas between the cards.")
ONE_AT_A_TIME = Message("One card at a time.")
HINT_WARNING = Message(
    "A hint makes this game practice: it will not count as a win. Type hint again to take one."
)
NO_HINT_NEEDED = Message("You have only one card to play.")
YOUR_TURN = Message("Your turn", context="a window's title")

_PASS = Message("Pass three cards to {name}")
_LEAD = Message("Your lead")
_FOLLOW = Message("Your card")
_ENTER_PLAYS = Message("Enter plays {cards}")
_ENTER_PASSES = Message("Enter passes {cards}")
_MOVES = (
    (
        Message("a card"),
        Message("its number, or qs, 10h, Q♠, queen of spades"),
    ),
    (Message("a pass"), Message("three of those: 1 5 qs")),
)
_HINT = (
    Message("hint"),
    Message("the best move and why; the game becomes practice"),
)
_SCORE = (Message("score"), Message("the score sheet"))
_QUIT = Message("quit")
_STOP = Message("stop watching")
_PAUSE = Message("stop for now; the game waits for you")
_STEP_OUT = Message("step out and keep your seat; your clock runs on")
_KEEP_WAITING = Message("step out and keep your seat; the others wait for you")
_FREE_THE_SEAT = Message("give up your seat")
_LEAVE = Message("leave")
_GIVE_UP = Message("end the game for good")
_GIVE_THE_DEAL_UP = Message("give this deal up; it earns no matchpoints")
_HAND_OVER = Message("hand your seat to a bot")
_WHO = (Message("who"), Message("the seats, and who is away"))
_SIT = (Message("sit"), Message("take a seat, if the table lets you"))
_SAY = (Message("say"), Message("the phrases that you can send; say 1 sends the first"))
_MUTE = (Message("mute, unmute"), Message("hide or show phrases: everyone's, or add a name"))
_MOVE = (Message("move NAME SEAT"), Message("choose who sits where"))
_REMOVE = (Message("remove NAME"), Message("remove someone from this table for good"))
_BOT = (Message("bot NAME"), Message("let a bot play for someone who is away or holds the game up"))
_BOT_FOR_HOST = (_BOT[0], Message("let a bot play for a host who holds the game up for a minute"))
_FOLLOW_SUIT = Message("Follow suit if you can; the highest card of the suit led takes the trick.")
_BREAK_HEARTS = Message("Hearts cannot be led until one has been played.")
_MOON = Message("Take all {points} points and the others get them instead.")
_ANOTHER_MOON = Message("Take every heart and the Q♠, and you have shot the moon.")
_TOTALS = Message("Beside each name is its total, and +points in this deal.")


def question(scene: Scene, turn: Turn, on_enter: Sequence[Card]) -> Text:
    deal, language = scene.view.deal, scene.language
    words = _PASS if turn.passing else _FOLLOW if deal.current_trick.cards else _LEAD
    asked = Text.assemble((words.say(language, name=scene.names[deal.pass_to_seat]), "bold"))
    if on_enter:
        enter = _ENTER_PASSES if turn.passing else _ENTER_PLAYS
        asked.append(f" ({enter.say(language, cards=' '.join(map(face, on_enter)))})", "dim")
    return asked.append(" ›")


def typing(asked: Text, typed: str) -> Text:
    return Text.assemble(asked, " ", typed, (" ", "reverse"))


def _things_to_type(scene: Scene) -> list[tuple[Message, Message]]:
    is_waiting, has_clock = scene.view.phase == PHASE_LOBBY, scene.view.HasField("turn_time")
    if scene.only_watching:
        return [*[_SCORE] * (not is_waiting), *[_WHO, _SIT, _MUTE] * scene.is_shared, (_QUIT, _STOP)]
    together = [_WHO, _SAY, _MUTE] if scene.is_shared else []
    if scene.is_host:
        together += [*[_MOVE] * is_waiting, _REMOVE]
    if scene.view.HasField("hosting") and not (is_waiting or has_clock):
        together.append(_BOT if scene.is_host else _BOT_FOR_HOST)
    if is_waiting:
        return [*together, (_QUIT, _FREE_THE_SEAT)]
    stepping_out = _STEP_OUT if has_clock else _KEEP_WAITING
    return [
        *_MOVES,
        *[_HINT] * scene.view.hints_allowed,
        _SCORE,
        *together,
        (_QUIT, stepping_out if scene.has_company else _PAUSE),
        (_LEAVE, _HAND_OVER if scene.has_company else _GIVE_THE_DEAL_UP if scene.is_tournament else _GIVE_UP),
    ]


def help_page(scene: Scene) -> RenderableType:
    shows_totals = not (scene.is_against_par or scene.view.phase == PHASE_LOBBY)
    language, rules = scene.language, scene.view.rules
    moon = _MOON if rules.moon in ("", Moon.ADDS) else _ANOTHER_MOON
    notes = [_FOLLOW_SUIT, *[_BREAK_HEARTS] * scene.hearts_need_breaking, moon, *[_TOTALS] * shows_totals]
    table = Table.grid(padding=(0, 2))
    for what, how in _things_to_type(scene):
        table.add_row(Text(f" {what.say(language)}", "bold"), how.say(language))
    all_points = sum(map(scene.value_of, cards_of(scene.view.scoring.moon_cards)))
    said = " ".join(
        [*(note.say(language, points=all_points) for note in notes), house_rules(rules, language)]
    )
    return Group("", table, Text(said.rstrip(), "dim"), *_characters(scene))


def _characters(scene: Scene) -> Iterator[Text]:
    """How each of the table's own bots plays."""
    for name, occupant in zip(scene.names, scene.view.occupants, strict=True):
        if not occupant.player_id and (style := STYLES.members.get(occupant.bot_style)):
            yield Text(f"{name} · {STYLE_DESCRIPTIONS[style].say(scene.language)}", "dim")
