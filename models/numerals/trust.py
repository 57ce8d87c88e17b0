"""Fits the curves of assistant/vision/dice/trust.py to scenes that no network was trained on."""

import argparse
import json
import pickle
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np

from assistant.vision.dice import views
from assistant.vision.dice.candidates import find_candidates
from assistant.vision.dice.finding import searches
from assistant.vision.dice.numerals import find_numerals
from assistant.vision.dice.trust import WEIGHTS
from models.numerals.marking import has_pips, label_of, outcome

_RIDGE, _ROUNDS = 1.0, 20


def examples_in(picture, labels):
    """Each is a question, its signs and its true answer. A question counts only if those before it came out right."""
    halves = views.brightened(views.pyramid(picture, 5))
    *_, (places, _) = searches(halves)
    for each in find_candidates(halves, places.pips):
        if each.is_plain:
            label = label_of(each.place.x, each.place.y, labels)
            yield "pips", each.signs(halves), outcome(6, each.verdict, label) == "right" and has_pips(label)
    for each in find_numerals(halves, places.numerals, (), 0):
        if each.is_legible:
            label = label_of(each.pose.place.x, each.pose.place.y, labels)
            result = "wrong: kind" if has_pips(label) else outcome(each.sides, each.value, label)
            is_the_kind = result in ("right", "wrong: number", "wrong: not the top face")
            is_the_top = result in ("right", "wrong: number")
            yield "kind", each.signs["kind"], is_the_kind
            if is_the_kind and each.sides != 6:
                yield each.top_question, each.signs[each.top_question], is_the_top
            if is_the_top:
                yield "number", each.signs["number"], result == "right"


def fitted(examples):
    """Logistic regression by Newton's method."""
    names = ["usual", *examples[0][0]]
    signs, answers = np.array([[1, *each.values()] for each, _ in examples]), np.array([right for _, right in examples])
    weights, ridge = np.zeros(len(names)), np.diag([0] + [_RIDGE] * (len(names) - 1))
    for _ in range(_ROUNDS):
        chances = 1 / (1 + np.exp(-signs @ weights))
        curvature = signs.T * (chances * (1 - chances)) @ signs + ridge
        weights += np.linalg.solve(curvature, signs.T @ (answers - chances) - ridge @ weights)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    cv2.setNumThreads(1)
    examples = defaultdict(list)
    for path in sorted(parser.parse_args().folder.glob("scenes-*.pickle")):
        for jpeg, labels in pickle.loads(path.read_bytes()):
            for question, signs, right in examples_in(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), labels):
                examples[question].append((signs, right))
    for question, some in examples.items():
        print(f"{question}: {len(some)} examples, {sum(not right for _, right in some)} of them wrong")
    curves = {question: fitted(some) for question, some in sorted(examples.items())}
    WEIGHTS.write_text(json.dumps(curves, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
