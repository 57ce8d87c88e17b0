"""Takes docs/pictures/page.png from a running box: python -m docs.make_page_picture"""

import base64
import tempfile
from contextlib import closing
from pathlib import Path

from assistant.messages.sound import Heard
from tests.support import cubes
from tests.support.page import Box, chromium

PICTURE = Path(__file__).parent / "pictures" / "page.png"
NINE = ["smiley face", "home", "tree", "book", "key", "moon", "clock", "magnet", "hand"]
FRAME = """
<body style="margin:0; padding:36px; display:flex; gap:32px; align-items:center; background:#dfe8e4">
<img src="{}" width="1240" style="border-radius:14px; box-shadow:0 10px 30px #10343b55">
<img src="{}" width="390" style="border:10px solid #000; border-radius:36px; box-shadow:0 10px 30px #10343b55">
"""


def play(box):
    box.play.dice.loaded.extend([6, 4, 5, 2, 3, 4, 1, 5, 3, 2, 6, 2])
    for words in ("Sharky bites Flounder", "I'll throw my own dice", "Pearl casts a spell", " ".join(NINE)):
        print(box.send(Heard(words)))
    for words in ("pick magnet, hand, key and smiley face", "swap hand for home"):
        print(box.send(Heard(words)))


def shot(browser, url, width, height, colours):
    page = browser.new_page(viewport={"width": width, "height": height}, color_scheme=colours)
    page.goto(url)
    page.locator("#cubes img").last.wait_for()
    page.evaluate("Promise.all([...document.querySelectorAll('#cubes img')].map((image) => image.decode()))")
    return "data:image/png;base64," + base64.b64encode(page.screenshot()).decode()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        cubes.teach(Path(folder), NINE)
        with closing(Box(Path(folder))) as box:
            play(box)
            shots = shot(browser, box.url, 1240, 900, "light"), shot(browser, box.url, 390, 800, "dark")
        framed = browser.new_page(viewport={"width": 1754, "height": 972})
        framed.set_content(FRAME.format(*shots))
        framed.screenshot(path=PICTURE)
