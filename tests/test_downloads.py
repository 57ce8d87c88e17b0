import functools
import hashlib
import http.server
import socket
import threading
import zipfile
from dataclasses import replace

import pytest

from assistant import downloads
from assistant.downloads import fetching, vosk
from assistant.errors import Trouble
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
        yield vosk.zipped_model("tiny", len(data), hashlib.sha256(data).hexdigest(), (f"{base}/gone", base))
        server.shutdown()


def changed(model, **changes):
    return replace(model, files=(replace(model.files[0], **changes),))


def test_falls_back_to_the_mirror(model, data_dir):
    assert (fetching.fetch(model, data_dir) / "am" / "final.mdl").read_text() == "weights"


def test_a_part_is_cut_from_a_server_that_sends_the_whole_file(model, tmp_path, data_dir):
    (tmp_path / "tiny.zip").write_bytes(b"before" + (tmp_path / "tiny.zip").read_bytes())
    assert vosk.is_model(fetching.fetch(changed(model, start=6), data_dir))


def test_a_wrong_checksum_leaves_nothing_behind(model, data_dir):
    with pytest.raises(Trouble, match="checksum"):
        fetching.fetch(changed(model, sha256="0"), data_dir)
    assert list((data_dir / "models").iterdir()) == []


def test_the_second_ear_is_tried_for_once_and_its_absence_is_said_once(model, data_dir, monkeypatch):
    monkeypatch.setattr(downloads, "MOONSHINE", changed(model, sha256="0"))
    [failure] = downloads.fetch_for_play("auto", "", data_dir)
    assert "couldn't fetch" in failure
    assert downloads.fetch_for_play("auto", "", data_dir) == []
    assert "tablehand models fetch moonshine" in choose_recognizer("auto", "", data_dir)[1]
    assert choose_recognizer("auto", "", data_dir)[1] == ""


@pytest.mark.parametrize("offline", [True, False])
def test_the_first_run_fetches_the_second_ear_unless_offline(model, data_dir, monkeypatch, play, offline):
    monkeypatch.setattr(downloads, "MOONSHINE", model)
    play(offline=offline, listen=[data_dir / "any.wav"])
    assert model.is_present(data_dir) != offline


def test_vosk_is_fetched_and_used_only_when_chosen(model, data_dir, monkeypatch):
    monkeypatch.setattr(vosk, "MODELS", (model,))
    monkeypatch.setattr(downloads, "MOONSHINE", replace(model, name="other"))
    downloads.fetch_for_play("auto", "", data_dir)
    assert not model.is_present(data_dir)
    downloads.fetch_for_play("vosk", "", data_dir)
    assert "Vosk" not in choose_recognizer("auto", "", data_dir)[1]
    recognizer, notice = choose_recognizer("vosk", "", data_dir)
    assert recognizer.name == "pocketsphinx"
    assert "won't load" in notice


def test_a_silent_server_is_given_up_on(model, data_dir, monkeypatch):
    monkeypatch.setattr(fetching, "_TIMEOUT_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(Trouble, match="timed out"):
        fetching.fetch(changed(model, addresses=(f"http://127.0.0.1:{silent.getsockname()[1]}/",)), data_dir)


def test_fetching_replaces_a_gutted_folder(model, data_dir):
    (model.folder(data_dir) / "conf").mkdir(parents=True)
    assert vosk.is_model(fetching.fetch(model, data_dir))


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
        assert (vosk.own_model(path, data_dir) / "am" / "final.mdl").read_text() == "weights"


def test_a_changed_zip_is_unpacked_again(tmp_path, data_dir):
    for weights in ("old", "newer"):
        folder = vosk.own_model(zipped(tmp_path / "mine.zip", {"am/final.mdl": weights}), data_dir)
        assert (folder / "am" / "final.mdl").read_text() == weights


def test_a_zip_writes_nothing_outside_its_folder(tmp_path, data_dir):
    folder = vosk.own_model(zipped(tmp_path / "mine.zip", {"am/final.mdl": "", "../../stray": ""}), data_dir)
    assert list(tmp_path.rglob("stray")) == [folder / "stray"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [({"notes.txt": ""}, "holds no Vosk model"), (dict.fromkeys(map(str, range(1001)), ""), "1000 files")],
)
def test_a_zip_of_something_else_leaves_nothing_behind(tmp_path, data_dir, files, cause):
    with pytest.raises(Trouble, match=cause):
        vosk.own_model(zipped(tmp_path / "mine.zip", files), data_dir)
    assert list((data_dir / "models").iterdir()) == []


def test_a_cut_or_missing_zip_is_named(model, tmp_path, data_dir):
    (tmp_path / "cut.zip").write_bytes((tmp_path / "tiny.zip").read_bytes()[:50])
    with pytest.raises(Trouble, match="damaged"):
        vosk.own_model(tmp_path / "cut.zip", data_dir)
    with pytest.raises(Trouble, match="no Vosk model at"):
        vosk.own_model(tmp_path / "gone.zip", data_dir)


def test_the_command_lists_models_and_will_not_fetch_offline():
    assert [record["present"] for record in records(run("models", "--json"))] == [True, False, False, False, False]
    refused = run("models", "fetch")
    assert refused.returncode
    assert "offline" in refused.stderr
