"""Fingers, bad networks and small screens, in Chromium."""

from playwright.sync_api import expect

from tests.support.browser import check_accessible, double_tap, open_view, shoot
from tests.support.page import until

CUBES = "magnifying glass, house, tree, shooting star, key, parachute, cane, skyscraper, hand"
SMALL = {"width": 360, "height": 640, "has_touch": True}
OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect(), x = (left + right) / 2;
    return ![top + 3, bottom - 3].every((y) => node.contains(document.elementFromPoint(x, y))) || right > innerWidth;
}).map((node) => node.textContent)"""
BROKEN_NAMES = """() => [...document.querySelectorAll(".cube .name")].filter((name) => {
    const box = name.getBoundingClientRect(), tile = name.parentElement.getBoundingClientRect();
    return name.scrollWidth > tile.width || box.top < tile.top || box.bottom > tile.bottom;
}).map((name) => name.textContent)"""


def test_the_question_the_cube_on_offer_and_the_buttons_are_in_view_together(serve, visit):
    box = serve()
    box(
        "Pearl casts a spell",
        f"the cubes are {CUBES}",
        "pick key, parachute, cane, skyscraper",
        "/swap",
        "/ok",
        "/prev",
    )
    page = visit(box.url, **SMALL)
    expect(page.locator("#waiting")).to_contain_text("Bring in hand?")
    expect(page.locator(".cube[aria-current]")).to_contain_text("hand")
    for size, least in (("", 14), ("larger", 14), ("largest", 19)):
        page.evaluate("(size) => document.documentElement.dataset.captions = size", size)
        for width, height in ((360, 640), (640, 360), (390, 720), (844, 390), (768, 1024)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            shoot(page, f"swap {size or 'large'} {width}")
            assert page.evaluate(OUT_OF_SIGHT, "#waiting, .cube, #answers button, #buttons button") == [], (size, width)
            assert page.evaluate(BROKEN_NAMES) == [], (size, width)
            sizes = page.locator(".cube .name").evaluate_all("(all) => all.map((n) => getComputedStyle(n).fontSize)")
            assert min(float(each.removesuffix("px")) for each in sizes) >= least, (size, width)
    box("cancel", "/next", "/ok", "/next")
    expect(page.locator("#answers [aria-current]")).to_have_text("Sharky")
    for width, height in ((640, 360), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        shoot(page, f"choice largest {width}")
        assert page.evaluate(OUT_OF_SIGHT, "#waiting, #answers button, #buttons button, #line-text") == [], width
    check_accessible(page)


def test_a_double_tap_counts_once(serve, visit):
    box = serve()
    box("/next", "/ok")
    page = visit(box.url, **SMALL)
    double_tap(page, page.get_by_role("button", name="Sharky"), gap=300)
    expect(page.locator("#answers button")).to_have_text(["Flounder", "Pearl"])
    box("cancel", "Pearl casts a spell", f"the cubes are {CUBES}", "pick key, cane and hand", "/next")
    expect(page.locator(".cube[aria-current]")).to_be_visible()
    double_tap(page, page.get_by_role("button", name="OK"))
    expect(page.locator("#waiting")).to_have_text("Tell your spell.")
    page.get_by_role("button", name="5 key").tap()
    double_tap(page, page.get_by_role("button", name="Done picking"), gap=100)
    expect(page.locator("#waiting")).to_have_text("Tell your spell.")
    expect(page.locator(".cube.picked")).to_have_count(3)
    assert box.play.loop.table.newest == 1


def test_taps_queue_on_a_slow_network_and_count_once_on_a_bad_one(serve, visit):
    box = serve()
    box("Pearl casts a spell", f"the cubes are {CUBES}")
    page, held = visit(box.url, **SMALL), []
    page.route("**/api/tap", lambda route: held.append(route))

    def next_request():
        until(lambda: page.wait_for_timeout(10) or held)
        return held.pop()

    for name in ("2 house", "5 key", "9 hand"):
        page.get_by_role("button", name=name).tap()
    expect(page.locator("#sending")).to_have_text("Sending…")
    expect(page.locator(".cube.pending")).to_have_count(3)
    shoot(page, "sending")
    for _ in range(3):
        next_request().continue_()
    expect(page.locator(".cube.picked")).to_have_count(3)

    for _ in range(2):  # she sends it again, as nothing seems to happen
        page.locator("#line-text").fill("Sharky takes a wound")
        page.keyboard.press("Enter")
    next_request().abort()
    lost = next_request()
    lost.fetch()
    lost.abort()
    repeated = next_request()
    repeated.fetch()
    repeated.continue_()
    expect(page.locator("#sending")).to_be_empty()
    assert (box.play.state.fish["Sharky"].levels, held) == (6, [])
    expect(page.locator("#refusal")).to_be_empty()


def test_the_gm_prepares_on_a_phone_and_a_player_has_her_own(serve, visit):
    box = serve(game="halberds")
    gm, player = visit(f"{box.url}/gm#characters", **SMALL), visit(f"{box.url}/#characters", **SMALL)
    gm.locator("summary", has_text="Add opponents").click()
    form = gm.get_by_role("form", name="Add opponents")
    form.get_by_label("Kind").fill("lich king")
    form.get_by_role("button", name="Add").click()
    form.get_by_label("How many hits has one?").fill("9")
    shoot(gm, "form asks")
    gm.keyboard.press("Enter")
    form.get_by_label("And its bonus?").fill("2")
    gm.keyboard.press("Enter")
    bring_in = gm.get_by_role("form", name="Bring in: lich king").get_by_role("button")
    expect(bring_in).to_be_visible()
    assert "lich" not in player.content() and not box.has_said("lich")
    double_tap(gm, bring_in)
    expect(player.locator("#cast h3")).to_have_text(["Mira", "Boris", "Lich king"])
    shoot(gm, "brought in")

    player.get_by_role("button", name="I play Boris").click()
    player.reload()
    expect(player.locator("#cast h3")).to_have_text(["Boris", "Mira", "Lich king"])
    shoot(player, "my sheet")
    open_view(player, "Table")
    player.locator("#line-text").fill("I take a hit")
    player.keyboard.press("Enter")
    expect(player.locator("#sheets li").first).to_contain_text("Boris (you) 5 of 6")

    open_view(gm, "Table")
    gm.locator("#line-text").fill("what is a lich king")
    gm.keyboard.press("Enter")
    expect(gm.locator("#gm-said")).to_contain_text("plus two")
    shoot(gm, "behind the screen")
    assert "plus two" not in player.content()
    assert gm.evaluate(OUT_OF_SIGHT, "#said, #gm-said, #line-text, #buttons button") == []
    check_accessible(gm)
    gm.evaluate("document.documentElement.dataset.captions = 'largest'")
    gm.set_viewport_size({"width": 640, "height": 360})
    gm.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    shoot(gm, "behind the screen, on its side")
    assert gm.evaluate(OUT_OF_SIGHT, "nav a, #now, #gm-said, #line .entry > *, #buttons button") == []


def test_messages_appear_by_the_finger(serve, visit):
    box = serve()
    page = visit(f"{box.url}/gm#map", **SMALL)
    west = page.get_by_role("button", name="West", exact=True)
    expect(page.locator("#hexes text").first).to_be_attached()
    assert page.locator("#hexes > text").first.bounding_box()["height"] >= 14
    shoot(page, "map")
    west.evaluate("(button) => button.scrollIntoView(false)")
    west.tap()
    expect(page.locator("#echo")).to_contain_text("off the map")
    expect(page.locator("#echo")).to_be_in_viewport(ratio=1)
    shoot(page, "refused move")

    open_view(page, "Characters")
    with page.expect_download() as download:
        page.get_by_role("link", name="Log for the players").click()
    assert download.value.suggested_filename == "demo.md"
    page.route("**/api/download/*", lambda route: route.fulfill(status=429, json={"error": "Too many downloads."}))
    page.get_by_role("link", name="Log with secrets").click()
    expect(page.locator("#refusal")).to_have_text("Too many downloads.")


def test_the_gms_phone_keeps_each_reply_to_its_own_line_and_its_box_in_view(serve, visit):
    box = serve()
    gm = visit(f"{box.url}/gm", width=390, height=844)
    expect(gm.locator("#said")).to_contain_text("Ready")
    box("Sharky bites Doug", "why?", "what are the odds if Sharky bites Doug?")
    expect(gm.locator("#said")).to_have_text("That's in the GM's view.")
    expect(gm.locator("#heard")).to_be_empty()
    gm.locator("#line-text").fill("roll 2d6")
    gm.keyboard.press("Enter")
    expect(gm.locator("#said")).to_have_text("The GM made a secret roll.")

    box("Pearl casts a spell", f"the cubes are {CUBES}", "pick key and cane")
    expect(gm.locator(".cube.picked")).to_have_count(2)
    for width, height in ((390, 844), (390, 720), (360, 640)):
        gm.set_viewport_size({"width": width, "height": height})
        gm.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        shoot(gm, f"the gm's spell {height}")
        assert gm.evaluate(OUT_OF_SIGHT, "#gm-badge, #waiting, .cube, #buttons button, #line .entry > *") == [], height
