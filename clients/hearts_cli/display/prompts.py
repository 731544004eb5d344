"""What the player is asked, and what they are told about their typing."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts_cli.display.cards import face
from hearts_cli.display.scene import Scene
from hearts_client import Turn
from hearts_engine.cards import Card
from hearts_engine.language import Words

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
_HELP = (
    (
        Words("a card", "kart"),
        Words("its number, or qs, 10h, Q♠, queen of spades", "numarası ya da maça kızı, kupa 10, Q♠, qs"),
    ),
    (Words("a pass", "geçiş"), Words("three of those: 1 5 qs", "bunlardan üçü: 1, 5, maça kızı")),
    (
        Words("hint", "ipucu"),
        Words(
            "the best move and why; the game becomes practice", "en iyi hamle ve nedeni; oyun alıştırma olur"
        ),
    ),
    (Words("score", "puan"), Words("the score sheet", "puan tablosu")),
    (Words("quit", "çık"), Words("leave; the game waits for you", "ayrıl; oyun seni bekler")),
)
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


def help_page(scene: Scene) -> RenderableType:
    language, notes = scene.language, [_RULES] if scene.is_daily else [_RULES, _TOTALS]
    table = Table.grid(padding=(0, 2))
    for what, how in _HELP:
        table.add_row(Text(f" {what.say(language)}", "bold"), how.say(language))
    return Group("", table, Text(" ".join(words.say(language) for words in notes), "dim"))
