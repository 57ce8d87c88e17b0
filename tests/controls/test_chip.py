"""The real gpiozero and lgpio on a pretend Pi: only lgpio's calls into the kernel are replaced."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path
from types import ModuleType

import pytest

from assistant.app.device import Rig
from assistant.app.options import Options
from assistant.app.wiring import buttons
from assistant.controls import chip
from assistant.controls.panel import Panel
from assistant.errors import Trouble
from assistant.messages.controls import Button, Pressed, Released
from assistant.settings.buttons import Buttons
from assistant.settings.sections import Settings

needs_lgpio = pytest.mark.skipif(not importlib.util.find_spec("lgpio"), reason="lgpio has no wheel for this Python")
PI_5 = 0xC04170


@pytest.fixture
def pi(tmp_path, monkeypatch):
    (tmp_path / "model").write_bytes(b"Raspberry Pi 5 Model B Rev 1.0\0")
    monkeypatch.setattr(chip, "_MODEL", tmp_path / "model")
    monkeypatch.setattr(chip, "_DEVICES", tmp_path)
    monkeypatch.setattr("gpiozero.Device.pin_factory", None)
    monkeypatch.setattr("gpiozero.pins.local.LocalPiFactory._get_revision", lambda _: PI_5)
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    return tmp_path


@pytest.fixture
def kernel(pi, monkeypatch):
    """Takes the chips' labels by number. Returns the debounce time of each (chip, pin), as they are claimed."""
    lgpio, debounced = chip.import_lgpio(), {}

    def boot(labels):
        for number in labels:
            (pi / f"gpiochip{number}").touch()
        calls = {
            "_gpiochip_open": lambda number: number if number in labels else lgpio.CANNOT_OPEN_CHIP,
            "_gpio_get_chip_info": lambda handle: [0, 54, f"gpiochip{handle}", labels[handle]],
            "_gpio_set_debounce_micros": lambda handle, pin, micros: debounced.update({(handle, pin): micros}) or 0,
            "_gpio_read": lambda *_: 1,
            "_gpio_get_mode": lambda _, pin: 2 if pin == Buttons().light else 32,
        }
        quiet = (
            "gpiochip_close",
            "gpio_claim_input",
            "gpio_claim_output",
            "gpio_claim_alert",
            "gpio_free",
            "gpio_write",
        )
        for name, call in (calls | {f"_{name}": lambda *_: 0 for name in quiet}).items():
            monkeypatch.setattr(lgpio._lgpio, name, call)
        return debounced

    return boot


@needs_lgpio
@pytest.mark.parametrize("number", [0, 4, 15])
def test_the_chip_is_found_by_its_label_whatever_its_number(kernel, number):
    debounced = kernel(dict.fromkeys((0, 4, 10), "gpio-brcmstb") | {number: "pinctrl-rp1"})
    felt = []
    panel = Panel(Buttons(), felt.append)
    assert debounced == {(number, getattr(Buttons(), button)): 30_000 for button in Button}
    *_, callback = (each for each in chip.import_lgpio()._notify_thread.callbacks if each.gpio == Buttons().ok)
    for level in (0, 1):
        callback.func(number, Buttons().ok, level, 0)
    panel.close()
    assert (felt, panel.faults) == ([Pressed(Button.OK, held=True), Released(Button.OK)], [])


@needs_lgpio
def test_the_chip_can_be_named_and_a_wrong_one_gives_the_remedy(kernel):
    debounced = kernel({0: "other", 7: "unheard of"})
    with pytest.raises(Trouble, match="set chip in the settings file"):
        Panel(Buttons(), print)
    with pytest.raises(Trouble, match="Set chip to auto"):
        Panel(Buttons(chip=4), print)
    Panel(Buttons(chip=7), print).close()
    assert {number for number, _ in debounced} == {7}


@needs_lgpio
@pytest.mark.parametrize("work_dir", [{}, {"LG_WD": "/tmp"}])
def test_lgpio_loads_in_an_unwritable_folder_and_leaves_us_there(work_dir):
    script = "import os; from assistant.controls.chip import import_lgpio; import_lgpio(); print(os.getcwd())"
    env = os.environ | work_dir | {"PYTHONPATH": str(Path(__file__).parents[2])}
    finished = subprocess.run([sys.executable, "-c", script], cwd="/proc", env=env, capture_output=True, text=True)
    assert finished.stdout == "/proc\n", finished.stderr


def test_a_laptop_is_not_told_that_it_has_no_buttons(pi):
    (pi / "model").unlink()
    rig = Rig(Options(pi), Settings(), print)
    buttons.wire(rig)
    assert (rig.devices, rig.notices) == ({}, [])


@pytest.mark.parametrize("module", [None, ModuleType("lgpio")], ids=["missing", "empty"])
def test_a_missing_or_empty_lgpio_is_a_notice_with_the_remedy(pi, monkeypatch, module):
    monkeypatch.setitem(sys.modules, "lgpio", module)
    rig = Rig(Options(pi), Settings(), print)
    buttons.wire(rig)
    assert rig.devices == {} and "install python3-lgpio" in rig.notices[0]
