"""The child process that owns Piper. Its argument is the voice file; it takes the requests that pyttsx3's does."""

import json
import sys
import wave

_OWN_RATE = 175


def main() -> None:
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(sys.argv[1])
    for line in sys.stdin:
        request = json.loads(line)
        with wave.open(request["path"], "wb") as file:
            voice.synthesize_wav(request["text"], file, SynthesisConfig(length_scale=_OWN_RATE / request["rate"]))
        print("done", flush=True)


if __name__ == "__main__":
    main()
