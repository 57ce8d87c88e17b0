"""What the tests in Chromium have in common. Set TABLEHAND_SHOTS to a folder to keep their screenshots."""

import os
import re

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.support.page import PATIENCE

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
VIOLATIONS = """async (options) => (await axe.run(options)).violations
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, nav a, .button, summary, input, select")]
    .map((each) => [each, (each.closest("label") ?? each).getBoundingClientRect()])
    .filter(([each, box]) => each.checkVisibility() && Math.min(box.width, box.height) < 44)
    .map(([each]) => each.outerHTML)"""

expect.set_options(timeout=PATIENCE * 1000)


def check_accessible(page):
    if page.evaluate("typeof axe") == "undefined":  # compiling it costs as much as a check
        page.evaluate(AXE_SCRIPT)
    options = {"runOnly": RULES, "reporter": "no-passes", "rules": {"target-size": {"enabled": True}}}
    violations = page.evaluate(VIOLATIONS, options)
    assert not violations, (page.viewport_size, violations)
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "it scrolls sideways"


def open_view(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()
    expect(page).to_have_title(re.compile(name))


def shoot(page, name):
    if folder := os.environ.get("TABLEHAND_SHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def double_tap(page, control, gap=150):
    """The gap is in the events' own times, so that a busy machine can't stretch it."""
    page.wait_for_timeout(400)  # or the first tap could pass for the second half of the one before
    control.hover()
    box, session = control.bounding_box(), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left", "clickCount": 1}
    start = page.evaluate("Date.now()")
    for at in (start, start + gap):
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": at / 1000, **spot})
        page.wait_for_timeout(gap)
