"""A person at the page, who finds things as a screen reader would: by role and name."""

import re
from collections.abc import Sequence

from playwright.sync_api import Locator, Page, expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
QUICK = {"viewport": PHONE["viewport"], "reduced_motion": "reduce"}
"""The least to paint, for the tests that play many cards."""

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
"""Puts a tab in the background or brings it back, which a browser without windows never does by itself."""

RANK_NAMES = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]
RANKS = dict(zip("23456789TJQKA", [*RANK_NAMES, "Jack", "Queen", "King", "Ace"], strict=True))
SUITS = {"C": "clubs", "D": "diamonds", "S": "spades", "H": "hearts"}


class PagePlayer:
    """Plays at the fastest speed, and by default in English."""

    def __init__(self, page: Page, hand_name: str = "Your hand") -> None:
        self.page = page
        self.hand = page.get_by_role("group", name=hand_name)
        self.cards = self.hand.get_by_role("button")
        self.playable = self.hand.get_by_role("button", disabled=False)
        self.forbidden = self.hand.get_by_role("button", disabled=True)
        self.on_the_table = page.get_by_role("group", name="On the table").get_by_role("img")
        self.pass_button = page.get_by_role("button", name=re.compile("^Pass (left|right|across)$"))
        self.rules_button = page.get_by_role("button", name="House rules:")
        self.dialog = page.get_by_role("dialog")
        self.announcements = page.get_by_role("log")
        self.notices = page.get_by_role("status")
        self.shown_id = page.locator("code")
        page.add_init_script("try { localStorage.setItem('hearts.speed', 'blitz') } catch {}")

    def without_pauses(self) -> "PagePlayer":
        """From the next load on, the table does not linger over a card or a trick. For whole deals."""
        self.page.add_init_script(_NO_PAUSES)
        return self

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def seat(self, name: str) -> Locator:
        return self.page.get_by_role("group", name=name, exact=True)

    def held(self) -> list[str]:
        return names_of(self.cards)

    def start(self) -> "PagePlayer":
        self.page.goto("/")
        self.button("Play").click()
        expect(self.playable).to_have_count(13)
        return self

    def resume(self) -> "PagePlayer":
        self.page.goto("/#/")
        self.page.get_by_role("link", name="Resume your game").click()
        expect(self.playable).to_have_count(13)
        return self

    def open_profile(self) -> "PagePlayer":
        self.page.goto("/#/profile")
        return self

    def rename(self, name: str) -> "PagePlayer":
        self.open_profile().page.get_by_label("Your name").fill(name)
        self.button("Save").click()
        expect(self.notices).to_contain_text("Your name is saved.")
        return self

    def player_id(self) -> str:
        """Leaves the profile open."""
        return self.open_profile().shown_id.inner_text()

    def credential(self) -> str | None:
        return self.page.evaluate("localStorage['hearts.credential']")

    def choose_rules(self, *labels: str) -> None:
        self.rules_button.click()
        for label in labels:
            self.dialog.get_by_label(label, exact=True).click()
        self.button("Done").click()

    def host(self, name: str, *choices: str, rules: Sequence[str] = ()) -> str:
        """Gives the invite link. Each choice is the label of a table's option to flip."""
        self.rename(name).page.goto("/#/online")
        if rules:
            self.choose_rules(*rules)
        self.page.get_by_text("Bots, clock and hints").click()
        for choice in choices:
            self.page.get_by_label(choice, exact=True).click()
        self.button("Open a table").click()
        return self.page.get_by_label("Invite link", exact=True).input_value()

    def join(self, link: str, name: str) -> None:
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.button("Take a seat").click()
        expect(self.page.get_by_role("heading", name="Waiting room")).to_be_visible()

    def pass_three(self) -> None:
        for place in range(3):
            self.playable.nth(place).click()
        self.pass_button.click()

    def wait_to_play(self) -> None:
        expect(self.page).to_have_title(re.compile("Your (turn|lead)"))

    def play(self) -> None:
        """By key, since a tap so soon after the last would be taken for a double tap."""
        self.page.locator('.hand [aria-disabled="false"]').last.press("Enter")

    def wait_for_the_daily_result(self) -> None:
        """If the day's deal brings a moon, that is announced first."""
        verdict = self.page.get_by_role("heading", name=re.compile("(under|At|over) par"))
        expect(verdict.or_(self.button("Continue"))).to_be_visible()
        if self.dialog.is_visible():
            self.button("Continue").click()
        expect(verdict).to_be_visible()

    def move_if_asked(self) -> bool:
        """Does what the table waits for, if anything. False once the game is over."""
        match self.page.evaluate(_ASKED):
            case "Game over" | "Practice over":
                return False
            case "pass":
                self.pass_three()
            case "hurry":
                self.page.keyboard.press("f")
            case "card":
                self.play()
            case str():
                self.page.keyboard.press("Escape")
        return True


# At the fastest speed no pause is over 150 ms. Longer waits, as for a notice or the clock, are kept.
_NO_PAUSES = """{
    const later = setTimeout;
    window.setTimeout = (action, delay) => later(action, delay <= 150 ? 0 : delay);
}"""

# One look at the page, so nothing changes between two questions. If nothing is asked, it waits a frame.
_ASKED = """() => {
    const dialog = document.querySelector("dialog[open]");
    if (dialog) return dialog.ariaLabel;
    if (document.querySelector("[aria-pressed]")) return "pass";
    if (document.querySelector(".status-action [title]")) return "hurry";
    if (document.querySelector('.hand [aria-disabled="false"]')) return "card";
    return new Promise((resolve) => requestAnimationFrame(() => resolve(null)));
}"""


def panel(page: Page, title: str) -> Locator:
    return page.locator("section", has=page.get_by_role("heading", name=title, exact=True))


def figure(within: Page | Locator, name: str) -> Locator:
    """One of the big numbers, with the remark under it."""
    return within.locator(f"dl > div:has(dt:text-is('{name}')) dd")


def rewrite(page: Page, method: str, edit) -> None:
    """Has `edit` change the server's answers, for what only a slow server or a rare deal would bring."""

    def answer(route):
        reply = route.fetch().json()
        edit(reply)
        route.fulfill(json=reply)

    page.route(f"**/{method}", answer)


def copied_by(button: Locator) -> str:
    """On a plain-HTTP page, which copies by selecting."""
    button.page.evaluate("addEventListener('copy', (event) => { window.copied = event.target.value; })")
    button.click()
    expect(button.page.get_by_text("Copied.")).to_be_visible()
    return button.page.evaluate("window.copied")


def card_name(card: str) -> str:
    return f"{RANKS[card[0]]} of {SUITS[card[1]]}"


def minus(number: int) -> str:
    """As the page writes it."""
    return str(number).replace("-", "\N{MINUS SIGN}")


def names_of(things: Locator) -> list[str]:
    return things.evaluate_all("things => things.map(thing => thing.ariaLabel)")


def play_to_the_end(*players: PagePlayer) -> None:
    playing = list(players)
    while playing:
        playing = [player for player in playing if player.move_if_asked()]
