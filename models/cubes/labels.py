"""`python -m models.cubes.labels`: makes assistant/data/cube-labels.npz with SigLIP's text half, from words alone.

Needs torch, transformers and sentencepiece. Run it again whenever a list of faces, looks.txt or things.txt changes.
"""

from pathlib import Path

import numpy as np

from assistant.app.cubes.faces import shipped_faces

MODEL, REVISION = "google/siglip-base-patch16-224", "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed"
HERE = Path(__file__).parent


def wordings():
    """Each label's sentences. The common things give a face that is in no list something else to be."""
    labels, looks = {}, dict(line.split(": ") for line in (HERE / "looks.txt").read_text().splitlines())
    for face in shipped_faces():
        name = (
            f"a cartoon stick figure {face.name}"
            if face.set == "actions"
            else f"a black and white icon of a {face.name}"
        )
        labels[face.set, face.name] = [name, f"a simple line drawing: {face.description}"]
        if face.name in looks:  # in the words of a picture's caption, where a name or description is too plain
            labels[face.set, face.name].append(f"a black and white doodle of {looks[face.name]}")
    for thing in (HERE / "things.txt").read_text().splitlines():
        labels["", thing] = [f"a black and white icon of a {thing}", f"a simple line drawing: A {thing}."]
    return labels


def text_encoder():
    import torch
    from transformers import AutoTokenizer, SiglipTextModel

    model, tokenizer = (kind.from_pretrained(MODEL, revision=REVISION) for kind in (SiglipTextModel, AutoTokenizer))

    @torch.no_grad()
    def encode(texts):
        tokens = tokenizer(texts, padding="max_length", max_length=64, return_tensors="pt").input_ids
        return model(tokens).pooler_output.numpy()

    return encode


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def write(encode):
    labels = wordings()
    vectors = np.array([unit(unit(encode(texts)).mean(axis=0)) for texts in labels.values()], np.float16)
    np.savez_compressed(HERE.parents[1] / "assistant" / "data" / "cube-labels.npz", names=list(labels), vectors=vectors)


if __name__ == "__main__":
    write(text_encoder())
