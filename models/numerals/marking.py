"""Marks a reading against a rendered scene's labels."""

import numpy as np

from assistant.vision.dice.faces import BAR, KINDS, NOTHING, PIPS, STRANGE, TEXTS


def label_of(x, y, labels):
    things = labels[labels["kind"] != KINDS.index(NOTHING)]
    apart = np.linalg.norm(things["place"] - (x, y), axis=1) / things["size"]
    return things[apart.argmin()] if len(things) and apart.min() < 0.7 else None


def has_pips(label):
    return label is not None and KINDS[label["kind"]] == PIPS


def outcome(sides, value, label):
    if label is None:
        return "wrong: no die"
    kind, text = KINDS[label["kind"]], TEXTS[label["text"]].replace(BAR, "1")
    if kind == PIPS and sides == 6:
        return "right" if value == label["pips"] else "wrong: number"
    if kind != sides:
        return "wrong: a die that is not read" if kind == STRANGE else "wrong: kind"
    if label["astray"]:
        return "wrong: not the top face"
    return "right" if text.isdigit() and value == (10 if text == "0" else int(text)) else "wrong: number"
