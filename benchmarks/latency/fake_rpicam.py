"""Stands in for rpicam-vid. It films the folder $FILM: the JPEGs listed in `next`, and then the last of them for ever.

The moment at which that last picture is first shown goes into `rested`.
"""

import os
import sys
import time
from pathlib import Path

if __name__ == "__main__":
    film, rate = Path(os.environ["FILM"]), float(sys.argv[sys.argv.index("--framerate") + 1])
    frames, due = [], time.monotonic()
    while True:
        if (film / "next").exists():
            frames = [(film / name).read_bytes() for name in (film / "next").read_text().split()]
            (film / "next").unlink()
        if frames:
            frame = frames.pop(0)
            if not frames:
                (film / "rested").write_text(str(time.monotonic()))
        sys.stdout.buffer.write(frame)
        sys.stdout.buffer.flush()
        due += 1 / rate
        time.sleep(max(0, due - time.monotonic()))
