"""A box that serves its page from the real loop, a phone without a browser, and Chromium."""

import http.client
import json
import queue
import shutil
import threading
import time
import uuid
from contextlib import closing, contextmanager

from assistant.app.loop import Ended
from assistant.terminal.plain import input_for
from tests.support.play import Play

PATIENCE = 30


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


class Box:
    """The loop has a thread of its own. Clearing `running` holds it after its next input."""

    def __init__(self, data_dir, **options):
        self.reports, self.running, started = [], threading.Event(), queue.SimpleQueue()
        self.running.set()
        options = {"web": "127.0.0.1:0", **options}
        self._thread = threading.Thread(target=self._run, args=(data_dir, options, started), daemon=True)
        self._thread.start()
        self.play = started.get(timeout=PATIENCE)
        self.page = self.play.rig.devices["web"]
        self.url = f"http://127.0.0.1:{self.page.port}"

    def _run(self, data_dir, options, started):
        with closing(Play(data_dir, **options)) as play:
            started.put(play)
            for report in play.reports:
                self.reports.append(report)
                self.running.wait()

    def __call__(self, *lines, dice=()):
        """Types at the box itself, and returns the last reply."""
        self.play.dice.loaded.extend(dice)
        return [self.send(input_for(line)) for line in lines][-1]

    def send(self, happening):
        self.play.rig.post(happening)
        return until(lambda: [report for report in self.reports if report.cause is happening])[0].reply

    def has_said(self, words):
        return any(words in report.reply for report in self.reports)

    def close(self):
        self.running.set()
        self.play.rig.post(Ended())
        self._thread.join(PATIENCE)


class Phone:
    def __init__(self, box, gm=False):
        self._port, self._query, self.cookie = box.page.port, "gm" * gm, ""

    def open(self, path, body=None, **headers):
        usual = {"Content-Type": "application/json", "Cookie": self.cookie, "Connection": "close"}
        headers = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        data = json.dumps(body) if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", path, data, headers)
        response = connection.getresponse()
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return response

    def ask(self, path, body=None, **headers):
        """The status, and the body as JSON if it is that."""
        with self.open(path, body, **headers) as response:
            is_json = response.headers.get_content_type() == "application/json"
            return response.status, json.load(response) if is_json else response.read()

    def events(self, tab="table"):
        with self.open(f"/api/events?tab={tab}&{self._query}") as response:
            assert response.status == 200
            yield from (json.loads(line.removeprefix(b"data: ")) for line in response if line.strip())

    def look(self, tab="table"):
        """Everything that a phone is sent on waking."""
        with closing(self.events(tab)) as events:
            return next(event for event in events if "table" in event)

    def tap(self, seen=None, **action):
        seen = seen or self.look()
        moment = seen[self._query or "table"]["moment"]
        return self.ask(
            f"/api/tap?{self._query}", {"id": str(uuid.uuid4()), "run": seen["run"], "moment": moment, **action}
        )

    def fill(self, title, seen=None, **values):
        """Edits the form with that title, or the first about somebody, as it was `seen`, and saves it now."""
        forms = (seen or self.look("characters"))["forms"]
        form = next(form for form in forms if title in (form["title"], form["about"]))
        was = {field["slot"]: field["value"] for field in form["fields"]}
        changes = {slot: {"was": was.get(slot, ""), "now": value} for slot, value in values.items()}
        return self.tap(form={"key": form["key"], "changes": changes})


@contextmanager
def chromium(host="127.0.0.1"):
    """It can reach that host alone."""
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "The page's tests need Chromium on the PATH."
    with sync_playwright() as playwright:
        quiet = ["--disable-gpu", "--disable-quic", f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {host}"]
        with closing(playwright.chromium.launch(executable_path=path, args=quiet)) as browser:
            yield browser
