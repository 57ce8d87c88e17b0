"""Writes the trained network as the box runs it, with its matrices as bytes: python -m models.phones.export WORK"""

import sys
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic

from assistant.speech.recognising.phones.network import BUILT_IN
from assistant.speech.recognising.phones.spectrum import BANDS
from assistant.speech.recognising.pronunciation import PHONES
from models.phones.network import STRIDE, load


def main(work):
    wide = Path(work, "network.onnx")
    torch.onnx.export(
        load(Path(work, "network.pt")).eval(),
        torch.zeros(1, 200, BANDS),
        wide,
        input_names=["levels"],
        output_names=["chances", "shares"],
        dynamic_axes={"levels": {1: "frames"}},
        opset_version=17,
        dynamo=False,
    )
    # Seven bits, because eight overflow on an x86 that lacks VNNI.
    quantize_dynamic(wide, BUILT_IN, ["MatMul"], per_channel=True, reduce_range=True)
    model = onnx.load(BUILT_IN)
    onnx.helper.set_model_props(model, {"phones": " ".join(PHONES), "stride": str(STRIDE)})
    onnx.save(model, BUILT_IN)


if __name__ == "__main__":
    main(*sys.argv[1:])
