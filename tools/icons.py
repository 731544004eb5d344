"""Draws the home screen's icons from the page's `icon.svg`, with the Chromium that is named."""

import sys
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

ART = Path("clients/web/hearts_web/page/art")
BACKGROUND = "#17615f"


class Icon(NamedTuple):
    name: str
    pixels: int
    percent_filled: int = 100
    background: str = "transparent"


# Phones cut their own shape out of the last two. Android keeps only a circle of 80% for certain.
ICONS = (
    Icon("192", 192),
    Icon("512", 512),
    Icon("maskable", 512, 72, BACKGROUND),
    Icon("apple", 180, 86, BACKGROUND),
)


def main(chromium: str) -> None:
    drawing = (ART / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for icon in ICONS:
            page.set_viewport_size({"width": icon.pixels, "height": icon.pixels})
            page.set_content(
                f"<style>html {{ background: {icon.background} }} svg {{ position: fixed; inset: 0;"
                f" margin: auto; width: {icon.percent_filled}% }}</style>{drawing}"
            )
            page.screenshot(path=ART / "icons" / f"{icon.name}.png", omit_background=True)


if __name__ == "__main__":
    main(sys.argv[1])
