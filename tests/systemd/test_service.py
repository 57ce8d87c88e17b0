"""The unit, the installer's scripts, and the program's side of the notify protocol."""

import os
import re
import signal
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest

from assistant.app.systemd import POWER_OFF_STATUS
from tests.support.play import TABLEHAND, run

SYSTEMD = Path(__file__).parents[2] / "systemd"
UNIT = (SYSTEMD / "tablehand.service").read_text()
KEYS = dict(re.findall(r"^(\w+)=(.*)$", UNIT, re.MULTILINE))


def analyse(tmp_path, text, *command):
    (unit := tmp_path / "tablehand.service").write_text(text.replace("/opt/tablehand/bin/tablehand", "/bin/true"))
    return subprocess.run(["systemd-analyze", *command, unit], capture_output=True, text=True)


def test_systemd_accepts_the_unit_and_would_not_accept_a_misspelt_one(tmp_path):
    verify = ("verify", "--recursive-errors=no")
    assert (verdict := analyse(tmp_path, UNIT, *verify)).returncode == 0, verdict.stderr
    assert analyse(tmp_path, UNIT.replace("WatchdogSec", "WatchdogSeconds"), *verify).returncode != 0


def test_the_unit_is_hardened_but_hides_no_device(tmp_path):
    assert analyse(tmp_path, UNIT, "security", "--offline=true", "--threshold=25").returncode == 0
    assert not KEYS.keys() & {"PrivateDevices", "DeviceAllow", "DevicePolicy", "ProtectClock", "ProcSubset"}
    assert "AF_NETLINK" in KEYS["RestrictAddressFamilies"]


def test_the_unit_needs_no_login_and_works_in_a_writable_folder():
    assert (KEYS["WantedBy"], KEYS["User"], KEYS["Restart"]) == ("multi-user.target", "tablehand", "always")
    assert KEYS["WorkingDirectory"] == f"/run/{KEYS['RuntimeDirectory']}"
    data = f"TABLEHAND_DATA_DIR=/var/lib/{KEYS['StateDirectory']} "
    assert data in KEYS["Environment"] and data in (SYSTEMD / "tablehand").read_text()


def test_the_scripts_pass_shellcheck():
    others = [SYSTEMD / "tablehand", SYSTEMD.parent / "scripts/check-wheels", SYSTEMD.parent / "scripts/test-on"]
    checked = subprocess.run(["shellcheck", *SYSTEMD.glob("*.sh"), *others], capture_output=True)
    assert checked.returncode == 0, checked.stdout.decode()


@pytest.fixture
def stand_ins(tmp_path):
    """An environment whose PATH has nothing but commands that write their arguments to `calls`."""

    def make(**endings):
        for name, ending in endings.items():
            (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" >>{tmp_path}/calls\n{ending}\n')
            (tmp_path / name).chmod(0o755)
        (tmp_path / "calls").touch()
        return {"PATH": str(tmp_path)}

    return make


@pytest.mark.parametrize("status", [str(POWER_OFF_STATUS), "0", "1", "ABRT"])
def test_only_the_shutdown_status_turns_the_box_off(tmp_path, stand_ins, status):
    command = KEYS["ExecStopPost"].removeprefix("+").replace("$$", "$")
    assert "/systemctl" not in command, "only the stand-in may run"
    subprocess.run(command, shell=True, env=stand_ins(systemctl="") | {"EXIT_STATUS": status}, check=True)
    powered_off = (tmp_path / "calls").read_text() == "systemctl --no-block poweroff\n"
    assert powered_off == (status == KEYS["RestartPreventExitStatus"] == KEYS["SuccessExitStatus"])
    assert powered_off == (status == str(POWER_OFF_STATUS))


@pytest.mark.parametrize(
    ("command", "pauses"),
    [("doctor", True), ("cubes teach", True), ("cubes export a", False), ("campaigns export", False)],
)
def test_the_ssh_command_pauses_the_service_only_for_its_devices(tmp_path, stand_ins, command, pauses):
    env = stand_ins(id="echo 0", systemctl="", setpriv="exit 7")
    assert subprocess.run([SYSTEMD / "tablehand", *command.split()], env=env, capture_output=True).returncode == 7
    calls = [line for line in (tmp_path / "calls").read_text().splitlines() if not re.match("id|.*is-active", line)]
    [program] = [line for line in calls if line.startswith("setpriv --reuid tablehand") and line.endswith(command)]
    paused = ["systemctl stop tablehand", program, "systemctl --no-block start tablehand"]
    assert calls == (paused if pauses else [program])


@contextmanager
def service(address):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(address.replace("@", "\0"))
        manager.settimeout(60)
        env = os.environ | {"NOTIFY_SOCKET": address, "WATCHDOG_USEC": "400000"}
        command = [*TABLEHAND, *KEYS["ExecStart"].split()[1:], "--keyboard"]
        with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as box:
            try:
                yield manager, box
            finally:
                box.kill()


@pytest.mark.parametrize("abstract", [False, True])
def test_it_reports_ready_feeds_the_watchdog_and_stops_cleanly(abstract):
    with tempfile.TemporaryDirectory() as folder:
        address = f"@tablehand-{uuid.uuid4()}" if abstract else f"{folder}/notify"
        with service(address) as (manager, box):
            assert [manager.recv(99) for _ in range(2)] == [b"READY=1", b"WATCHDOG=1"]
            assert box.stdout.readline().startswith("Ready.")
            box.send_signal(signal.SIGTERM)
            while (message := manager.recv(99)) == b"WATCHDOG=1":
                pass
            assert (message, box.wait(60)) == (b"STOPPING=1", 0)


def test_a_stuck_loop_starves_the_watchdog():
    with service(f"@tablehand-{uuid.uuid4()}") as (manager, box):
        assert manager.recv(99) == b"READY=1"
        box.stdin.write("tour\n" * 3000)  # nobody reads the replies, so the loop blocks on printing them
        box.stdin.flush()
        manager.settimeout(2)
        with pytest.raises(TimeoutError):
            for _ in range(300):
                manager.recv(99)
        assert box.poll() is None


def test_shutting_down_is_asked_about_and_then_ends_with_the_units_status():
    finished = run("--service", "--keyboard", lines=["shut down", "no", "shut down", "yes"])
    assert finished.returncode == POWER_OFF_STATUS
    assert (finished.stdout.count("Shut down?"), finished.stdout.count("Good night")) == (2, 1)


def test_on_a_laptop_shutting_down_just_ends_the_program():
    finished = run("--keyboard", lines=["shut down", "roll three dice"])
    assert (finished.returncode, finished.stdout.splitlines()[-1]) == (0, "Good night.")
