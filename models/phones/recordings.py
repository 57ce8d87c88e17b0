"""The real recordings. Each source yields a speaker, a sound, its rate and its words, from the downloads' folder."""

import re

import soundfile


def _mono(path):
    sound, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return sound.mean(axis=1), rate


def _librispeech(downloads):
    for transcript in sorted(downloads.rglob("*.trans.txt")):
        for line in transcript.read_text().splitlines():
            name, text = line.split(" ", 1)
            if (path := transcript.with_name(f"{name}.flac")).exists():
                yield name.split("-")[0], *_mono(path), text


def _speechocean(downloads):
    lists = (path.with_name("text").read_text() for path in downloads.rglob("spk2age"))
    texts = dict(line.split(maxsplit=1) for each in lists for line in each.splitlines())
    for path in sorted(downloads.rglob("SPEAKER*/*.WAV")):
        if path.stem in texts:
            yield path.parent.name, *_mono(path), texts[path.stem]


def _an4(downloads):
    lines = "".join(path.read_text() for path in sorted(downloads.rglob("an4_*.transcription")))
    texts = {name: text for text, name in re.findall(r"^(?:<s> )?([A-Z ]+?)(?: </s>)? \((.+)\)$", lines, re.MULTILINE)}
    for path in sorted(downloads.rglob("an4*_clstk/*/*.wav")):
        if path.stem in texts:
            yield path.parent.name, *_mono(path), texts[path.stem]


def _talkers(downloads):
    """LibriSpeech with no transcripts: only ever the other people in the room."""
    for path in sorted(downloads.rglob("librispeech_train-clean-100/*.flac")):
        sound, rate = _mono(path)
        yield path.stem.split("-")[0], sound[: 10 * rate], rate, ""


def _noises(downloads):
    for path in sorted(downloads.rglob("sonic-pi/samples/*.flac")):
        yield path.stem, *_mono(path), ""


SOURCES = {
    "librispeech": _librispeech,
    "speechocean": _speechocean,
    "an4": _an4,
    "talkers": _talkers,
    "noises": _noises,
}
