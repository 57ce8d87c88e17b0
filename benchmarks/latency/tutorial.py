"""The baseline: wait for 0.8 s of silence, decode the whole recording, render the whole reply, then play it.

It has the box's own recogniser, rules and pyttsx3, all loaded beforehand, so only the loop differs.
"""

import json
import os
import sys
from pathlib import Path

import numpy as np
import sounddevice
import soundfile

from assistant.dialogue.topics import vocabulary_of
from assistant.speech.recognising.choice import choose_recognizer
from assistant.speech.speaking.synthesis import PYTTSX3, Worker
from tests.support.play import Play

_RATE, _BLOCK, _SILENCE_SECONDS, _SPEECH_LEVEL = 16_000, 480, 0.8, 100


def record():
    blocks, silent_for = [], 0
    with sounddevice.InputStream(_RATE, _BLOCK, channels=1, dtype="int16") as microphone:
        while silent_for < _SILENCE_SECONDS:
            blocks.append(microphone.read(_BLOCK)[0][:, 0])
            if blocks[-1].std() > _SPEECH_LEVEL:
                silent_for = 1e-9
            elif silent_for:
                silent_for += _BLOCK / _RATE
            else:
                del blocks[:-10]
    return np.concatenate(blocks)


def main():
    folder = Path(os.environ["TABLEHAND_DATA_DIR"])
    game, voice, path = Play(folder), Worker(PYTTSX3, 30), folder / "reply.wav"
    wanted = sys.argv[sys.argv.index("--recognizer") + 1]
    recognizer, _ = choose_recognizer(wanted, "", folder)
    recognizer.prepare(vocabulary := vocabulary_of(game.loop.table))
    voice.render("Ready.", 175, "standard", path)
    print("Ready.", file=sys.stderr, flush=True)
    while True:
        samples = record()
        recognizer.begin(vocabulary)
        recognizer.feed(samples)
        reply = game(recognizer.finish().text) or "I didn't catch that."
        voice.render(reply, 175, "standard", path)
        sound, rate = soundfile.read(path)
        sounddevice.play(np.pad(sound, (0, rate // 2)), rate)  # or the end of the reply is lost
        sounddevice.wait()
        print(json.dumps({"intent": game.last.intent}), flush=True)
        if game.last.intent == "bite":
            game("undo")


if __name__ == "__main__":
    main()
