import gpiozero
import pytest
from gpiozero.pins.mock import MockFactory


@pytest.fixture
def pins(monkeypatch):
    monkeypatch.setattr(gpiozero.Device, "pin_factory", MockFactory())
    yield gpiozero.Device.pin_factory
    gpiozero.Device.pin_factory.close()
