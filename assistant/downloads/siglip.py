"""SigLIP, which names cube faces (Apache-2.0; Google). Only the picture half of its file is fetched."""

from pathlib import Path

from assistant.downloads.fetching import Download, File, sha256_of

NETWORK = "pictures.onnx"
_SIDE = 160
_WEIGHTS, _CHECKSUM = "weights", "checksum.txt"
_HOME = "https://huggingface.co/google/siglip-base-patch16-224/resolve/7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed"


def _install(scratch: Path) -> Path:
    from assistant.downloads.siglip_graph import build

    (ready := scratch / "ready").mkdir()
    build(scratch / _WEIGHTS, ready / NETWORK, _SIDE)
    (ready / _CHECKSUM).write_bytes(sha256_of(ready / NETWORK).encode())
    return ready


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUM).read_bytes() == sha256_of(folder / NETWORK).encode()
    except OSError:
        return False


SIGLIP = Download(
    "siglip",
    (
        File(
            _WEIGHTS,
            371_536_896,
            "89850951e5b57d1446b847d41cc1bbb5290aa0cf75d58d6df26b9ad3245cb632",
            (f"{_HOME}/model.safetensors",),
            start=441_135_424,
        ),
    ),
    _install,
    _is_whole,
)
