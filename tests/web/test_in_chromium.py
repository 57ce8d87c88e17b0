"""The page in a real browser. Each test does a lot, because each page load is dear."""

import pytest
from playwright.sync_api import expect

from assistant.app.wiring.cubes import CubeKeeper
from assistant.messages.play import Commanded, Noticed
from assistant.messages.sound import Heard
from tests.support import cubes
from tests.support.browser import check_accessible, double_tap, open_view
from tests.support.page import until

CUBES = "smiley face, house, tree, book, key, parachute, cane, magnet, hand"
FOCUS_IS_IN_SIGHT = """() => {
    const box = document.activeElement.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, Math.max(box.y, 0) + 8);
    return document.activeElement.contains(top) && getComputedStyle(document.activeElement).outlineStyle !== "none";
}"""
SCREENS = {"light": (1280, 800), "contrast": (320, 256), "dark": (390, 800)}  # a laptop, the same at 400%, a phone


def check_on_every_screen(page):
    for colours, (width, height) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        contrast = "more" if colours == "contrast" else "no-preference"
        page.emulate_media(color_scheme="dark" if colours == "dark" else "light", contrast=contrast)
        expect(page.locator("html")).to_have_attribute("data-colours", colours)
        page.evaluate("scrollTo(0, 0), new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        check_accessible(page)


def test_every_view_is_accessible(serve, visit):
    box = serve()
    box("Sharky bites Flounder", "Pearl casts a spell", f"the cubes are {CUBES}", "pick key, hand", "done", "swap hand")
    page = visit(f"{box.url}/gm")
    expect(page.get_by_role("button", name="9 hand swapped out")).to_be_visible()
    page.get_by_text("Display").click()
    check_on_every_screen(page)
    open_view(page, "Characters")
    page.locator("summary", has_text="Edit Pearl").click()
    check_on_every_screen(page)
    open_view(page, "Map")
    expect(page.locator("#map-words")).to_contain_text("Clark's patch")
    check_on_every_screen(page)
    open_view(page, "Set-up")
    expect(page.locator("#findings")).not_to_be_empty()
    check_on_every_screen(page)


def test_a_spell_by_keyboard_alone_is_announced_on_another_phone(serve, visit):
    box = serve()
    page, other = visit(box.url), visit(box.url)
    for each in (page, other):
        expect(each.locator("#said")).to_contain_text("Ready")

    def tab_to(target):
        for _ in range(40):
            if target.evaluate("(target) => target === document.activeElement"):
                return
            page.keyboard.press("Tab")
            assert page.evaluate("document.activeElement === document.body") or page.evaluate(FOCUS_IS_IN_SIGHT)
        pytest.fail("the keyboard can't reach it")

    tab_to(page.get_by_label("Type what you would say"))
    page.keyboard.type(f"Pearl casts a spell\nthe cubes are {CUBES}\n")
    expect(page.locator("#waiting")).to_have_text("Pick up to four.")
    tab_to(page.get_by_role("button", name="Next"))
    for key in ("Enter", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(other.get_by_role("button", name="2 house picked")).to_be_visible()
    expect(page.get_by_role("button", name="2 house picked")).to_be_visible()
    tab_to(page.get_by_role("button", name="3 tree"))
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="3 tree picked")).to_be_focused()
    reply = box.send(Heard("how is pearl"))
    expect(other.get_by_role("log", name="Replies")).to_contain_text(f"Heard: how is pearl{reply}")


def test_a_sleeping_phone_is_refused_its_stale_tap_and_catches_up(serve, visit):
    box = serve()
    page = visit(box.url)
    set_hidden = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    expect(page.locator("#said")).to_contain_text("Ready")
    page.evaluate(set_hidden, True)
    reply = box("Sharky bites Flounder", dice=[4] * 6 + [3] * 6)
    page.get_by_role("button", name="Back").click()
    expect(page.locator("#refusal")).to_contain_text("moved on")
    page.evaluate(set_hidden, False)
    expect(page.locator("#said")).to_have_text(reply)
    expect(page.locator("#sheets")).to_contain_text("Flounder 5 of 7")
    expect(page.locator("#transcript li")).to_have_count(1)

    box.close()
    expect(page.locator("#connection")).to_contain_text("out of reach")
    expect(page.locator("#status")).to_have_text("No connection")
    serve(web=box.url)("how is Pearl")
    expect(page.locator("#heard")).to_have_text("Typed: how is Pearl")
    expect(page.locator("#connection")).to_be_empty()
    expect(page.locator("#status")).to_have_text("Ready")


def test_forms_survive_play_and_words_stay_text(serve, visit):
    box = serve()
    page = visit(f"{box.url}/#characters")
    pearl = page.locator("details", has=page.locator("summary", has_text="Pearl"))
    pearl.locator("summary").click()
    pearl.get_by_label("Swim").fill("6")
    box.send(Commanded("edit_fish", {"who": "Pearl", "levels": 4}))
    expect(pearl.get_by_label("Levels left")).to_have_value("4")
    page.keyboard.press("Enter")
    expect(pearl.get_by_role("status").first).to_contain_text("Swim is now six")
    page.get_by_role("group", name="Magic cap").get_by_role("checkbox").check()
    until(lambda: box.play.state.options.magic_cap)
    box("undo", "undo")
    expect(pearl.get_by_label("Swim")).to_have_value("4")
    expect(page.get_by_role("group", name="Magic cap").get_by_role("checkbox")).not_to_be_checked()
    expect(page.locator("#forms-options")).not_to_contain_text("is on")

    markup = "<b id=made>bold</b>"
    box("Pearl casts a spell", f"the cubes are {CUBES.replace('house', markup)}", markup)
    box.send(Noticed(f"Look: {markup}"))
    open_view(page, "Table")
    expect(page.locator("#said")).to_contain_text(markup)
    expect(page.locator("#made")).to_have_count(0)


def test_cubes_are_taught_by_taps_shown_in_play_and_moved_as_a_file(serve, visit, tmp_path, monkeypatch):
    monkeypatch.setattr(CubeKeeper, "likeliest", lambda keeper, picture: ["crab", "tent", "key"])
    folder = cubes.save(tmp_path / "tray", throw=cubes.photo(["key", "magnet", "moon"]))
    box = serve(camera=str(folder))
    page = visit(f"{box.url}/#setup")
    page.get_by_role("radio", name="Cubes").check()
    expect(page.locator("#findings")).to_contain_text("Three cubes")
    expect(page.locator("#frame")).to_have_js_property("naturalWidth", 640)
    page.get_by_role("button", name="Find cubes").click()
    expect(page.locator("#names button").first).to_have_text("tent")
    for name in ("key", "magnet"):
        double_tap(page, page.locator("#names").get_by_role("button", name=name, exact=True))
        expect(page.locator("#taught")).to_contain_text(name.capitalize())
    page.get_by_text("classic: 2 taught").click()
    check_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Export classic").click()
    download.value.save_as(tmp_path / "kept.cubes")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget key").click()
    expect(page.get_by_text("classic: 1 taught")).to_be_visible()
    expect(page.locator("#crops button").first).to_have_text("not known")
    page.get_by_role("button", name="Remove classic").click()
    expect(page.locator("#taught-sets")).to_have_text("None yet.")
    page.get_by_label("A set from another box").set_input_files(tmp_path / "kept.cubes")
    page.get_by_label("Replace a set").check()
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("classic: 2 taught")).to_be_visible()

    page.locator("#pause").check()
    open_view(page, "Table")
    with page.expect_response(lambda response: "frame?of=cubes" in response.url):
        open_view(page, "Set-up")

    box("you roll for us", "Pearl casts a spell", f"the cubes are {CUBES}")
    open_view(page, "Table")
    expect(page.locator("#cubes img")).to_have_count(2)
    expect(page.get_by_role("button", name="5 key").locator("img")).not_to_have_js_property("naturalWidth", 0)
