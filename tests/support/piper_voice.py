"""A voice file for the real Piper, whose network only hums, for a twentieth of a second a phoneme."""

import json
import math

import onnx

HUM = 440
_RATE = 16_000
_NETWORK = f"""
<ir_version: 8, opset_import: ["" : 15]>
hum (int64[1, N] input, int64[1] input_lengths, float[3] scales) => (float[M] output)
<int64 zero = {{0}}, int64 one = {{1}}, float start = {{0}}, float turn = {{{2 * math.pi * HUM / _RATE}}},
 float each = {{{2 * math.pi * HUM / 20}}}>
{{
    count = Gather(input_lengths, zero)
    phonemes = Cast<to = 1>(count)
    slowness = Gather(scales, one)
    length = Mul(phonemes, slowness)
    end = Mul(length, each)
    angles = Range(start, end, turn)
    output = Sin(angles)
}}
"""


def humming_voice(folder):
    from piper.phoneme_ids import DEFAULT_PHONEME_ID_MAP

    onnx.save(onnx.parser.parse_model(_NETWORK), folder / "hum.onnx")
    about = {"audio": {"sample_rate": _RATE}, "espeak": {"voice": "en-us"}, "num_symbols": 256, "num_speakers": 1}
    (folder / "hum.onnx.json").write_text(json.dumps(about | {"phoneme_id_map": DEFAULT_PHONEME_ID_MAP}))
    return folder / "hum.onnx"
