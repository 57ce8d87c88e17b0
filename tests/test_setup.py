"""The README's first command on a system that can't run it: one sentence, before anything is installed."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the scripts are for Linux")


def first_command(folder, pythons, bits=64):
    """`pythons` are real interpreters that claim another version, and print their name when asked for a venv."""
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    shutil.copy(ROOT / "pyproject.toml", folder)
    (programs := folder / "bin").mkdir()
    for name in ("bash", "dirname", "cksum", "grep"):
        (programs / name).symlink_to(shutil.which(name))
    bodies = {"getconf": f"print({bits})"} | {
        name: f"import sys\nsys.version_info = {version}\nif sys.argv[1] == '-c': exec(sys.argv[2])\n"
        f"elif sys.argv[1] == '-m': sys.exit('chose {name}')\nelse: print('Python %d.%d.%d' % {version})"
        for name, version in pythons.items()
    }
    for name, body in bodies.items():
        (programs / name).write_text(f"#!{sys.executable} -S\n{body}\n")
        (programs / name).chmod(0o755)
    return subprocess.run([folder / "scripts/run"], env={"PATH": str(programs)}, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("pythons", "bits", "sentence"),
    [
        ({"python3": (3, 10, 12)}, 64, "Tablehand needs Python 3.11 to 3.14, and this system has Python 3.10.12."),
        ({"python3": (3, 15, 0)}, 64, "Tablehand needs Python 3.11 to 3.14, and this system has Python 3.15.0."),
        ({}, 64, "Tablehand needs Python 3.11 to 3.14, and this system has none."),
        ({"python3": (3, 11, 2)}, 32, "This system is 32-bit, and Tablehand needs a 64-bit one."),
    ],
)
def test_an_unsupported_system_gets_one_sentence(tmp_path, pythons, bits, sentence):
    finished = first_command(tmp_path, pythons, bits)
    assert (finished.returncode, finished.stderr) == (1, f"tablehand: {sentence}\n")


def test_a_supported_python_beside_the_systems_is_used(tmp_path):
    assert "chose python3.12" in first_command(tmp_path, {"python3": (3, 10, 12), "python3.12": (3, 12, 3)}).stderr


@pytest.mark.parametrize("script", ["scripts/setup.sh", "systemd/install.sh"])
def test_the_scripts_allow_the_pythons_that_the_package_does(script):
    allowed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"]
    oldest, too_new = re.findall(r"3\.(\d+)", allowed)
    assert f"(3, {oldest}) <= sys.version_info < (3, {too_new})" in (ROOT / script).read_text()
