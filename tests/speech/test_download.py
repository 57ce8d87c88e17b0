import functools
import hashlib
import http.server
import socket
import threading
import zipfile
from dataclasses import replace

import pytest

from assistant.errors import Trouble
from assistant.speech import download
from assistant.speech.recognising.choice import choose_recognizer
from tests.support.play import records, run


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


def test_offline_play_asks_no_server(model, data_dir, monkeypatch):
    monkeypatch.setattr(download, "MODELS", (model,))
    assert choose_recognizer("auto", "", data_dir, offline=True)[0].name == "pocketsphinx"
    assert not download.folder_of(model, data_dir).exists()


def test_a_model_that_will_not_load_leaves_the_built_in_one(model, data_dir, monkeypatch):
    monkeypatch.setattr(download, "MODELS", (model,))
    recognizer, notice = choose_recognizer("auto", "", data_dir, offline=False)
    assert recognizer.name == "pocketsphinx"
    assert "won't load" in notice


def test_a_silent_server_is_given_up_on(model, data_dir, monkeypatch):
    monkeypatch.setattr(download, "_TIMEOUT_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(Trouble, match="timed out"):
        download.fetch(replace(model, addresses=(f"http://127.0.0.1:{silent.getsockname()[1]}/",)), data_dir)


def test_fetching_replaces_a_gutted_folder(model, data_dir):
    (download.folder_of(model, data_dir) / "conf").mkdir(parents=True)
    assert download.is_model(download.fetch(model, data_dir))


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


@pytest.mark.parametrize("inside", ["", "mine/", "mine/mine/"])
def test_an_own_zip_or_folder_may_be_wrapped(tmp_path, data_dir, inside):
    archive = zipped(tmp_path / "mine.zip", {f"{inside}am/final.mdl": "weights", "__MACOSX/._mine": ""})
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(tmp_path / "mine")
    for path in (archive, tmp_path / "mine"):
        assert (download.own_model(path, data_dir) / "am" / "final.mdl").read_text() == "weights"


def test_a_changed_zip_is_unpacked_again(tmp_path, data_dir):
    for weights in ("old", "newer"):
        folder = download.own_model(zipped(tmp_path / "mine.zip", {"am/final.mdl": weights}), data_dir)
        assert (folder / "am" / "final.mdl").read_text() == weights


def test_a_zip_writes_nothing_outside_its_folder(tmp_path, data_dir):
    folder = download.own_model(zipped(tmp_path / "mine.zip", {"am/final.mdl": "", "../../stray": ""}), data_dir)
    assert list(tmp_path.rglob("stray")) == [folder / "stray"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [({"notes.txt": ""}, "holds no Vosk model"), (dict.fromkeys(map(str, range(1001)), ""), "1000 files")],
)
def test_a_zip_of_something_else_leaves_nothing_behind(tmp_path, data_dir, files, cause):
    with pytest.raises(Trouble, match=cause):
        download.own_model(zipped(tmp_path / "mine.zip", files), data_dir)
    assert list((data_dir / "models").iterdir()) == []


def test_a_cut_or_missing_zip_is_named(model, tmp_path, data_dir):
    (tmp_path / "cut.zip").write_bytes((tmp_path / "tiny.zip").read_bytes()[:50])
    with pytest.raises(Trouble, match="damaged"):
        download.own_model(tmp_path / "cut.zip", data_dir)
    with pytest.raises(Trouble, match="no Vosk model at"):
        download.own_model(tmp_path / "gone.zip", data_dir)


def test_the_command_lists_models_and_will_not_fetch_offline():
    assert [record["present"] for record in records(run("models", "--json"))] == [True, False, False]
    refused = run("models", "fetch")
    assert refused.returncode
    assert "offline" in refused.stderr
