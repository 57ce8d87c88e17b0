"""Opens a network with onnxruntime, the same way for the ears and the eyes."""

from pathlib import Path

import onnxruntime


def open_network(path: Path) -> onnxruntime.InferenceSession:
    """One thread and no pools: the work is small and rare, and idle threads and spare memory cost a Pi dearly."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
