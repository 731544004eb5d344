"""A person at the page who has no pointer, and must always see where the focus is."""

from playwright.sync_api import Locator, expect

from tests.web.page_player import PagePlayer

MOST_STOPS = 60

# Null while the focus is outside the page, as it is once in each round of Tab.
_STOP = """() => {
    const focused = document.activeElement;
    if (focused === document.body) return null;
    const { outlineStyle, outlineWidth } = getComputedStyle(focused);
    const { left, right, top, bottom } = focused.getBoundingClientRect();
    const isOnScreen = right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
    const hasRing = outlineStyle !== "none" && parseFloat(outlineWidth) >= 1;
    const isSeen = hasRing && isOnScreen && focused.checkVisibility({ opacityProperty: true });
    return { isSeen, element: focused.cloneNode().outerHTML };
}"""


class KeyboardPlayer(PagePlayer):
    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def tab_to(self, control: Locator, key: str = "Tab") -> None:
        """Fails at a stop whose focus cannot be seen, and if the control is never reached."""
        expect(control).to_be_visible()
        for _ in range(MOST_STOPS):
            if control.evaluate("control => control === document.activeElement"):
                return
            self.press(key)
            stop = self.page.evaluate(_STOP)
            assert stop is None or stop["isSeen"], f"the focus cannot be seen on {stop['element']}"
        raise AssertionError(f"{key} never reaches {control}")

    def use(self, control: Locator, key: str = "Tab") -> None:
        """After a link, it waits for the next screen: until that comes, the old one's controls are found."""
        self.tab_to(control, key)
        left = self.page.locator("main").element_handle() if control.get_attribute("href") else None
        self.press("Enter")
        if left:
            left.wait_for_element_state("hidden")

    def expect_focus_kept(self) -> None:
        """A browser drops the focus, and a screen reader its place, when the focused element goes."""
        expect(self.page.locator("body :focus")).to_be_visible()
