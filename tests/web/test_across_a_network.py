import shutil
import subprocess
import sys

import pytest

NEW_NETWORK = ["unshare", "--map-root-user", "--net"]


def test_pairing_and_the_gms_approval():
    probe = [*NEW_NETWORK, "ip", "link", "add", "type", "veth"]
    if not shutil.which("unshare") or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("this system lets nobody make a network namespace")
    phone = [*NEW_NETWORK, sys.executable, "-m", "tests.web.two_networks"]
    finished = subprocess.run(phone, capture_output=True, text=True, timeout=180)
    assert finished.returncode == 0, finished.stderr[-3000:]
