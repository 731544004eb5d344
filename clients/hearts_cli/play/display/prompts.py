"""What the player is asked, and what they are told about their typing."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts_cli.display.cards import face
from hearts_cli.play.display.scene import Scene
from hearts_client import Turn
from hearts_engine.play.cards import Card
from hearts_engine.play.rules import STANDARD
from hearts_locales import Words

HOW_TO_PLAY = Words(
    "Type a card's number, or its name, like qs or 10h.",
    "Kartın numarasını ya da adını yaz: maça kızı, kupa 10.",
)
HOW_TO_PASS = Words(
    "Type three numbers or names on one line, like 1 5 qs.",
    "Tek satıra üç numara ya da ad yaz: 1, 5, maça kızı.",
)
NOT_A_CARD = Words(
    "I cannot read “{typed}”. Try a number, qs or 10h, or type help.",
    "“{typed}” anlaşılmadı. Bir numara, kupa 10 ya da yardım yaz.",
)
NO_SUCH_NUMBER = Words(
    "Your cards are numbered 1 to {held}.", "Kartlarının numaraları 1 ile {held} arasında."
)
AMBIGUOUS = Words(
    "That can be read two ways. Put commas between the cards.",
    "Bu iki türlü okunuyor. Kartları virgülle ayır.",
)
ONE_AT_A_TIME = Words("One card at a time.", "Her seferinde tek kart oyna.")
HINT_WARNING = Words(
    "A hint makes this game practice: it will not count as a win. Type hint again to take one.",
    "İpucu alırsan bu oyun alıştırma olur ve galibiyet sayılmaz. Almak için yine ipucu yaz.",
)
NO_HINT_NEEDED = Words("You have only one card to play.", "Oynayabileceğin tek bir kart var.")

_PASS = Words("Pass three cards to {name}", "Üç kart geç (alan: {name})")
_LEAD = Words("Your lead", "Eli sen açıyorsun")
_FOLLOW = Words("Your card", "Sıra sende")
_ENTER_PLAYS = Words("Enter plays {cards}", "{cards} için Enter")
_ENTER_PASSES = Words("Enter passes {cards}", "{cards} için Enter")
_MOVES = (
    (
        Words("a card", "kart"),
        Words("its number, or qs, 10h, Q♠, queen of spades", "numarası ya da maça kızı, kupa 10, Q♠, qs"),
    ),
    (Words("a pass", "geçiş"), Words("three of those: 1 5 qs", "bunlardan üçü: 1, 5, maça kızı")),
)
_HINT = (
    Words("hint", "ipucu"),
    Words("the best move and why; the game becomes practice", "en iyi hamle ve nedeni; oyun alıştırma olur"),
)
_SCORE = (Words("score", "puan"), Words("the score sheet", "puan tablosu"))
_QUIT = Words("quit", "çık")
_STOP = Words("stop watching", "izlemeyi bırak")
_PAUSE = Words("stop for now; the game waits for you", "ara ver; oyun seni bekler")
_STEP_OUT = Words("step out and keep your seat; your clock runs on", "ara ver; yerin durur ama süren işler")
_LEAVE = Words("leave", "ayrıl")
_GIVE_UP = Words("end the game for good", "oyunu tümden bitir")
_HAND_OVER = Words("hand your seat to a bot", "yerini bota bırak")
_HOUSE_RULES = Words("House rules: {rules}.", "Masa kuralları: {rules}.")
_TARGET = Words("the target score is {target}", "oyun {target} puanda biter")
_QUEEN_BREAKS = Words("the Q♠ breaks hearts", "maça kızı kupayı açar")
_EARLY_POINTS = Words("points may fall on the first trick", "ilk elde puanlı kart atılabilir")
_NO_PASSING = Words("no cards are passed", "kart geçilmez")
_RULES = Words(
    "Follow suit if you can; the highest card of the suit led takes the trick. Hearts cannot be led until "
    "one has been played. Take all 26 points and the others get them instead.",
    "Yerdeki türden kartın varsa onu oyna; o türün en büyüğü eli alır. Kupa açılmadan kupayla başlanmaz. "
    "26 puanın hepsini alırsan ayı vurursun ve puanlar diğerlerine yazılır.",
)
_TOTALS = Words(
    "Beside each name is its total, and +points in this deal.",
    "Adların yanında toplam ve bu dağıtımdaki +puan görünür.",
)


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


def house_rules(scene: Scene) -> str:
    """Empty for the standard game."""
    rules, language = scene.view.rules, scene.language
    applies = {
        _TARGET.filled(target=rules.target_score): rules.target_score != STANDARD.target_score,
        _QUEEN_BREAKS: rules.queen_breaks_hearts,
        _EARLY_POINTS: rules.points_on_first_trick,
        _NO_PASSING: not rules.passing,
    }
    said = "; ".join(words.say(language) for words in applies if applies[words])
    return said and _HOUSE_RULES.say(language, rules=said)


def _things_to_type(scene: Scene) -> list[tuple[Words, Words]]:
    if scene.only_watching:
        return [_SCORE, (_QUIT, _STOP)]
    return [
        *_MOVES,
        *[_HINT] * scene.view.hints_allowed,
        _SCORE,
        (_QUIT, _STEP_OUT if scene.view.HasField("turn_time") else _PAUSE),
        (_LEAVE, _HAND_OVER if len(scene.people) > 1 else _GIVE_UP),
    ]


def help_page(scene: Scene) -> RenderableType:
    language, notes = scene.language, [_RULES] if scene.is_daily else [_RULES, _TOTALS]
    table = Table.grid(padding=(0, 2))
    for what, how in _things_to_type(scene):
        table.add_row(Text(f" {what.say(language)}", "bold"), how.say(language))
    said = " ".join([*(words.say(language) for words in notes), house_rules(scene)])
    return Group("", table, Text(said.rstrip(), "dim"))
