"""Only one copy of the program at a time has the microphone, speaker, camera and pins."""

from contextlib import ExitStack, suppress
from pathlib import Path

from assistant.storage.faults import Unwritable
from assistant.storage.locks import take_lock


def claim_devices(data_dir: Path) -> ExitStack:
    """Raises InUse at once if another copy has them. Leaving the context gives them up."""
    claim = ExitStack()
    refusal = "Another Tablehand has the microphone, speaker, camera and buttons, so stop it to use them here."
    with suppress(Unwritable):  # a disk with no room for a lock is no reason to go deaf
        claim.callback(take_lock(data_dir / "devices.lock", refusal).release)
    return claim
