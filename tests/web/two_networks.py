"""Pairs Chromium with the real command across a cable between two new network namespaces, which reach nothing else.

test_across_a_network.py runs this inside the phone's namespace.
"""

import re
import subprocess

from playwright.sync_api import expect

from tests.support.browser import check_accessible, open_view
from tests.support.page import chromium
from tests.support.play import TABLEHAND

BOX, PHONE = "192.0.2.1", "192.0.2.2"
PLUG_IN = "ip address add {}/24 dev {name} && ip link set {name} addrgenmode none up && ip link set lo up"


def hear(box, words):
    return next(line for line in box.stdout if words in line)


def pair(browser, box, code):
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.goto(f"http://{BOX}:8080/gm#map")
    page.get_by_label("Pairing code").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.locator("#pair")).to_contain_text("That is not the code")
    check_accessible(page)
    page.get_by_label("Pairing code").fill(code)
    page.keyboard.press("Enter")

    player = browser.new_page()
    player.goto(f"http://{BOX}:8080/#pair={code}")
    expect(player.locator("#sheets")).to_contain_text("Pearl")
    assert "pair=" not in player.url
    assert player.evaluate("fetch('/api/events?gm').then((response) => response.status)") == 403

    page.get_by_role("button", name="Ask the box").click()
    hear(box, "asks for the GM's view")
    player.get_by_role("button", name="Yes").click()
    hear(box, "A phone can't allow that")
    print("yes", file=box.stdin, flush=True)
    expect(page.locator("#notes")).to_contain_text("Clark")
    print("roll 2d6 secretly", file=box.stdin, flush=True)
    hear(box, "The GM made a secret roll.")
    expect(page.locator("#gm-last-said")).to_contain_text("For you alone")

    page.get_by_role("link", name="Open the players' view").click()
    open_view(page, "Map")
    expect(page.locator("#map-words")).to_contain_text("row eleven")
    assert "Clark" not in page.content()


if __name__ == "__main__":
    start = f'echo; read cable; {PLUG_IN.format(BOX, name="box")} && exec "$@"'
    command = ["unshare", "--net", "sh", "-c", start, "sh", *TABLEHAND, "--demo", "--keyboard", "--web", "0.0.0.0:8080"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as box:
        box.stdout.readline()
        cable = f"ip link add name phone type veth peer name box netns {box.pid}"
        subprocess.run(f"{cable} && {PLUG_IN.format(PHONE, name='phone')}", shell=True, check=True)
        print(file=box.stdin, flush=True)
        # Chromium drops its requests when the network changes, so the cable must be live before it starts.
        code = "".join(re.findall(r"\d", hear(box, f"The page is at {BOX}:8080").partition("pairing code")[2])[:6])
        with chromium(BOX) as browser:
            pair(browser, box, code)
