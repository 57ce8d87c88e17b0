"""Runs a test's body beside a real file system that it can fill or make read-only."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

_ROOT = Path(__file__).parent.parent.parent
_PRIVATE_MOUNTS = ["unshare", "--mount", *(["--map-root-user"] if os.geteuid() else [])]


class SmallDisk:
    def __init__(self, folder):
        self.folder = Path(folder)
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "none", folder], check=True)

    def fill(self):
        with (self.folder / "filler").open("wb", buffering=0) as file, pytest.raises(OSError, match="No space"):
            while True:
                file.write(bytes(4096))

    def free(self):
        (self.folder / "filler").unlink()

    def make_read_only(self):
        subprocess.run(["mount", "-o", "remount,ro", self.folder], check=True)


def on_a_small_disk(body):
    """Makes a test of `body(disk)`, which runs in another process with mounts of its own."""

    def test(tmp_path):
        probe = [*_PRIVATE_MOUNTS, "mount", "-t", "tmpfs", "none", tmp_path]
        if sys.platform != "linux" or subprocess.run(probe, capture_output=True).returncode:
            pytest.skip("needs a private mount namespace")
        script = (
            "import runpy, sys; from tests.support.small_disk import SmallDisk;"
            "runpy.run_path(sys.argv[1])[sys.argv[2]].body(SmallDisk(sys.argv[3]))"
        )
        command = [*_PRIVATE_MOUNTS, sys.executable, "-c", script, body.__code__.co_filename, body.__name__, tmp_path]
        finished = subprocess.run(command, cwd=_ROOT, capture_output=True, text=True, timeout=120)
        assert finished.returncode == 0, finished.stderr

    test.body = body
    return test
