"""Holds what a page shows to WCAG 2.2, levels A and AA, with axe-core."""

from pathlib import Path

from playwright.sync_api import Page

from tests.npm import install_packages

HERE = Path(__file__).parent

# axe passes over text that is on a gradient or under anything transparent. So each gradient gives way to its
# lightest colour, which is the worst for the light text on it, and what is transparent gets out of the way.
_PLAIN_BACKGROUNDS = """
    html[data-look] { background: var(--water-light) }
    [data-look="classic"] .panel > .panel-title { background: var(--title-light) }
    body::before, .confetti { display: none }
    .choice span { position: relative }
    *, ::before, ::after { transition: none !important }
"""

_FAULTS = """async (plainBackgrounds) => {
    const root = document.documentElement;
    const chosen = root.dataset.look;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(plainBackgrounds);
    document.adoptedStyleSheets = [sheet];
    // WCAG lets a target be small if another does the same, and the slider reaches each of these mistakes.
    axe.configure({ rules: [{ id: "target-size", selector: ":not(.replay-markers > button)" }] });
    const faults = [];
    for (const look of chosen ? ["pond", "classic"] : [undefined]) {
        if (look) root.dataset.look = look;
        // What is fading in would be judged at half its contrast.
        for (const animation of document.getAnimations())
            if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
        const { violations } = await axe.run({
            runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
            resultTypes: ["violations"],
            preload: false,
        });
        for (const { id, nodes } of violations)
            for (const { target, failureSummary } of nodes)
                faults.push(`${id} in the ${look ?? "only"} look, at ${target}. ${failureSummary}`);
    }
    if (chosen) root.dataset.look = chosen;
    document.adoptedStyleSheets = [];
    return faults;
}"""


def expect_accessible(page: Page) -> None:
    """Checks the page as it stands, in both looks. Wait first for whatever it is to show."""
    if not page.evaluate("'axe' in window"):
        install_packages(HERE)
        # Evaluated, since the page's content security policy would refuse a script element.
        page.evaluate((HERE / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    faults = page.evaluate(_FAULTS, _PLAIN_BACKGROUNDS)
    assert not faults, "\n".join(faults)


def expect_to_fit(page: Page) -> None:
    """The page is accessible, and needs no scrolling sideways."""
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    expect_accessible(page)
