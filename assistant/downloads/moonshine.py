"""Moonshine, the second ear (MIT; Useful Sensors, in onnx-community's export)."""

from pathlib import Path

from assistant.downloads.fetching import Download, File, sha256_of

ENCODER, CONTEXT, STEP, TOKENIZER = ("encoder.onnx", "context.onnx", "step.onnx", "tokenizer.json")
ADAPTATION = Path(__file__).parents[1] / "data" / "moonshine-adaptation.npz"
_DECODER, _CHECKSUMS = "decoder.onnx", "checksums.txt"
_HOME = "https://huggingface.co/onnx-community/moonshine-base-ONNX/resolve/b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad"


def recut(scratch: Path, adaptation: Path | None = None) -> Path:
    """Training starts from the weights as they are published, with no `adaptation`."""
    import onnx

    from assistant.downloads.moonshine_adaptation import adapt
    from assistant.downloads.moonshine_decoder import save_mapped, split

    (ready := scratch / "ready").mkdir()
    (scratch / TOKENIZER).rename(ready / TOKENIZER)
    encoder, context, step = onnx.load(scratch / ENCODER), *split(onnx.load(scratch / _DECODER))
    if adaptation:
        for part in (encoder, context, step):
            adapt(part, adaptation)
    onnx.save(encoder, ready / ENCODER)
    save_mapped(context, ready / CONTEXT)
    save_mapped(step, ready / STEP)
    return ready


def _install(scratch: Path) -> Path:
    ready = recut(scratch, ADAPTATION)
    (ready / _CHECKSUMS).write_bytes(_checksums(ready))
    return ready


def _is_whole(folder: Path) -> bool:
    """A network with a few bytes spoilt still loads, and then mishears. So does one with another adaptation."""
    try:
        return (folder / _CHECKSUMS).read_bytes() == _checksums(folder)
    except OSError:
        return False


def _checksums(folder: Path) -> bytes:
    parts = [folder / part for part in (ENCODER, CONTEXT, STEP, TOKENIZER)] + sorted(folder.glob("[!.]*.weights"))
    return "".join(f"{sha256_of(part)}  {part.name}\n" for part in (*parts, ADAPTATION)).encode()


MOONSHINE = Download(
    "moonshine",
    (
        File(
            ENCODER,
            20_513_063,
            "1dd9ab0a7f987113d30affcba5a068d11c8f90fa0223caa3e491ade431ad9751",
            (f"{_HOME}/onnx/encoder_model_quantized.onnx",),
        ),
        File(
            _DECODER,
            42_498_870,
            "cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3",
            (f"{_HOME}/onnx/decoder_model_merged_quantized.onnx",),
        ),
        File(
            TOKENIZER,
            3_761_754,
            "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f",
            (f"{_HOME}/tokenizer.json",),
        ),
    ),
    _install,
    _is_whole,
)
