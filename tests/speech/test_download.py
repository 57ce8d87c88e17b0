import functools
import hashlib
import http.server
import threading
import zipfile
from dataclasses import replace

import pytest

from assistant.errors import Trouble
from assistant.speech import download
from assistant.speech.choice import choose_recognizer


@pytest.fixture
def model(tmp_path):
    """A small model on a loopback server, whose first address is dead."""
    with zipfile.ZipFile(tmp_path / "tiny.zip", "w") as archive:
        archive.writestr("tiny/am/final.mdl", "weights")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        data, base = (tmp_path / "tiny.zip").read_bytes(), f"http://127.0.0.1:{server.server_port}"
        yield download.Model("tiny", len(data), hashlib.sha256(data).hexdigest(), (base + "/gone/{}", base + "/{}.zip"))
        server.shutdown()


def test_falls_back_to_the_mirror(model, data_dir):
    assert (download.fetch(model, data_dir) / "am" / "final.mdl").read_text() == "weights"


def test_a_wrong_checksum_leaves_nothing_behind(model, data_dir):
    with pytest.raises(Trouble, match="checksum"):
        download.fetch(replace(model, sha256="0"), data_dir)
    assert list((data_dir / "models").iterdir()) == []


def test_the_network_is_tried_once_and_the_choice_is_said_once(model, data_dir, monkeypatch):
    monkeypatch.setattr(download, "MODELS", (replace(model, sha256="0"),))
    recognizer, first = choose_recognizer("auto", "", data_dir, offline=False)
    assert recognizer.name == "pocketsphinx"
    assert "couldn't fetch" in first
    assert "tablehand models fetch" in first
    assert choose_recognizer("auto", "", data_dir, offline=False)[1] == ""
