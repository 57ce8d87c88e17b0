"""Lists the commonest English words, by PocketSphinx's own language model: python -m models.decoys"""

from pathlib import Path

import pocketsphinx

import assistant.speech.recognising
from assistant.rules.wording import TENS, UNITS

COUNT = 1000
_COARSE = ("fuck", "shit", "damn")


def main() -> None:
    decoder = pocketsphinx.Decoder(loglevel="FATAL")
    model = decoder.get_lm()
    words = {line.split()[0] for line in Path(decoder.config["dict"]).read_text("utf-8").splitlines()}
    ranked = sorted((word for word in words if word.replace("'", "").isalpha()), key=lambda w: (-model.prob([w]), w))
    # A number outside a template's range must be heard as itself, not as the nearest one inside it.
    polite = [word for word in ranked if not word.startswith(_COARSE)]
    chosen = dict.fromkeys([*polite[:COUNT], *UNITS, *filter(None, TENS)])
    Path(assistant.speech.recognising.__file__).with_name("decoys.txt").write_text("\n".join(chosen) + "\n", "utf-8")


if __name__ == "__main__":
    main()
