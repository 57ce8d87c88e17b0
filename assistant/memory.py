"""Gives the system back the memory that a burst of work has finished with."""

import ctypes
import platform


def hand_back() -> None:
    """glibc, which a Pi has, would keep tens of megabytes of it. This takes a few milliseconds."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
