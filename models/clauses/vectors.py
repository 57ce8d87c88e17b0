"""What is known of each English word beforehand: all-MiniLM-L6-v2's vector for it, and its classes in the lexicon."""

from pathlib import Path

import numpy as np
import torch
import yaml

from assistant.language.stems import parted

_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_SENTENCES = Path(__file__).parent.parent.parent / "assistant/dialogue/sentences"
_SIZE = 128
_SAME_WORD = 0.62
"""A word as like its stem as this gets no vector of its own. "Evening" and "even" are less alike."""
_NEVER_PARTED = (
    "his",
    "its",
    "has",
    "does",
    "this",
    "was",
    "yes",
    "us",
    "as",
    "is",
    "thing",
    "being",
    "only",
    "hers",
    "need",
)


def word_classes():
    classes = {}
    for file in ("words.yaml", "lexicon.yaml"):
        source = yaml.safe_load((_SENTENCES / file).read_text("utf-8"))
        for name, texts in (source["word_classes"] | source.get("verb_classes", {})).items():
            classes[name] = set(" ".join(map(str, texts)).split())
    return classes


def make(corpus_words):
    """The stems, and a vector for each."""
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(_MODEL), AutoModel.from_pretrained(_MODEL).eval()
    listed = {*tokenizer.vocab, *corpus_words}.union(*word_classes().values())
    words = sorted(
        (word for word in listed if word.isascii() and word.isalpha()),
        key=lambda word: (len(tokenizer.tokenize(word)), word),
    )
    parts = []
    for at in range(0, len(words), 256):
        batch = tokenizer(words[at : at + 256], padding=True, return_tensors="pt")
        with torch.no_grad():
            parts.append((model(**batch).last_hidden_state * batch.attention_mask[..., None]).sum(1))
    vectors = torch.nn.functional.normalize(torch.cat(parts))
    vector_of, stems = dict(zip(words, vectors, strict=True)), set()
    for word in sorted(words, key=len):
        stem, _ = parted(word, stems)
        if word in _NEVER_PARTED or stem not in stems or vector_of[word] @ vector_of[stem] < _SAME_WORD:
            stems.add(word)
    stems = sorted(stems)
    kept = torch.stack([vector_of[stem] for stem in stems])
    kept -= kept.mean(0)
    reduced = kept @ torch.linalg.svd(kept, full_matrices=False).Vh[:_SIZE].T
    return np.array(stems), (reduced / reduced.std()).numpy()
