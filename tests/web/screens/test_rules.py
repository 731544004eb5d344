"""The rules screen."""

import re

from playwright.sync_api import expect


def test_the_rules_fit_a_phone(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto("/#/rules")
    expect(page.get_by_role("heading", name=re.compile("shoot the moon"))).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
