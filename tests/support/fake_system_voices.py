"""Runs the voice's worker on pyttsx3's real Windows or macOS driver, over a fake of COM or of AppKit.

python fake_system_voices.py sapi5|nsss LOG

Each rendering is a tone, a tenth of a second to the word. LOG gets its text, voice and rate.
"""

import json
import runpy
import sys
from collections import deque
from functools import partial
from pathlib import Path
from types import SimpleNamespace as Bag

import numpy as np
import pyttsx3
import soundfile

WORKER = Path(__file__).parents[2] / "assistant/speech/speaking/pyttsx3_worker.py"
events = deque()


def render(text, path, kind, **settings):
    soundfile.write(path, 0.3 * np.sin(np.arange(2205 * len(text.split())) / 5), 22_050, format=kind)
    with Path(sys.argv[2]).open("a") as log:
        print(json.dumps({"text": text, **settings}), file=log)


def pump():
    while events:
        events.popleft()()


def token(name, language, gender):
    return Bag(Id=name, GetDescription=lambda: name, GetAttribute={"Language": language, "Gender": gender}.get)


class SpVoice:
    """Speak blocks, and its events wait until messages are pumped."""

    voices = (token("David", "409", "Male"), token("Hedda", "407", "Female"), token("Susan - English", "809", "Female"))
    Voice, AudioOutputStream, sink = voices[0], None, None

    def GetVoices(self):
        return self.voices

    def Speak(self, text, flags=0):
        if text.startswith("<"):
            raise OSError("XML parser failed")
        render(text, self.AudioOutputStream.path, "WAV", voice=self.Voice.Id, rate=self.Rate)
        events.append(lambda: self.sink._ISpeechVoiceEvents_EndStream(1, 0))


class SpFileStream:
    def Open(self, path, mode):
        self.path = path

    def close(self):
        pass


def windows():
    client = Bag(
        CreateObject=lambda name: {"sapi.spvoice": SpVoice, "sapi.spfilestream": SpFileStream}[name.lower()](),
        GetEvents=lambda source, sink: setattr(source, "sink", sink),
    )
    return {
        "comtypes": Bag(client=client),
        "comtypes.client": client,
        "comtypes.gen": Bag(SpeechLib=Bag(SSFMCreateForWrite=3)),
        "pythoncom": Bag(PumpWaitingMessages=pump),
    }


class NSObject:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class Synthesizer(NSObject):
    """It renders only while the run loop turns, and stopSpeaking abandons the file."""

    voices = (("Anna", "de_DE", "Female"), ("Alex", "en_US", "Male"), ("Susan", "en_GB", "Female"))
    _voice, _job = "Alex", None

    @classmethod
    def availableVoices(cls):
        return cls.voices

    @staticmethod
    def attributesForVoice_(voice):
        return dict(zip(("VoiceIdentifier", "VoiceLocaleIdentifier", "VoiceGender"), voice, strict=True))

    def initWithVoice_(self, _):
        return self

    def __getattr__(self, name):
        if name.startswith("set"):
            return partial(setattr, self, f"_{name[3:-1].lower()}")
        return lambda: getattr(self, f"_{name}") if name != "volume" else 1

    def startSpeakingString_toURL_(self, text, url):
        self._job = partial(render, text, url, "AIFF", voice=self._voice, rate=self._rate)
        events.append(self._finish)

    def stopSpeaking(self):
        self._job = None

    def _finish(self):
        job, self._job = self._job, None
        if job:
            job()
        self._delegate.speechSynthesizer_didFinishSpeaking_(self, bool(job))


class Stopper(NSObject):
    running = None

    def shouldRun(self):
        return not self.shouldStop

    @staticmethod
    def addRunLoopStopper_toRunLoop_(stopper, _):
        Stopper.running = stopper

    @staticmethod
    def removeRunLoopStopperFromRunLoop_(_):
        Stopper.running = None


def macos():
    def schedule(seconds, target, selector, *_):
        events.append(partial(getattr(target, selector.replace(":", "_")), None))

    def turn(*_):
        had_work = bool(events)
        pump()
        return had_work

    helper = Bag(
        PyObjCAppHelperRunLoopStopper=Stopper, stopEventLoop=lambda: Stopper.running and Stopper.running.stop()
    )
    return {
        "objc": Bag(python_method=lambda method: method, super=super),
        "AppKit": Bag(NSSpeechSynthesizer=Synthesizer),
        "Foundation": Bag(
            NSObject=NSObject,
            NSURL=Bag(fileURLWithPath_=str),
            NSDate=Bag(dateWithTimeIntervalSinceNow_=float),
            NSDefaultRunLoopMode="default",
            NSRunLoop=Bag(currentRunLoop=lambda: Bag(limitDateForMode_=lambda _: None, runMode_beforeDate_=turn)),
            NSTimer=Bag(scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_=schedule),
        ),
        "PyObjCTools": Bag(AppHelper=helper),
        "PyObjCTools.AppHelper": helper,
    }


if __name__ == "__main__":
    sys.modules.update({"sapi5": windows, "nsss": macos}[sys.argv[1]]())
    pyttsx3.init = partial(pyttsx3.init, sys.argv[1])
    runpy.run_path(str(WORKER), run_name="__main__")
