"""Recuts Moonshine's published decoder, with the same weights, so that a word costs a tenth of the time.

As published it holds two copies of the graph, and widens its whole table of words to floating point for every word.
"""

import shutil
from pathlib import Path

import onnx
from onnx import helper, numpy_helper

WORDS = "model.decoder.embed_tokens.weight_merged_0"


def split(model: onnx.ModelProto) -> tuple[onnx.ModelProto, onnx.ModelProto]:
    """The first part makes the sound's keys and values, once. The second takes each sentence on by one token."""
    [choice] = model.graph.node
    first, later = (helper.get_node_attr_value(choice, name) for name in ("else_branch", "then_branch"))
    _score_words_as_bytes(model, later)
    of_the_sound = [output for output in first.output if ".encoder." in output.name]
    _fix_shapes(model, first, of_the_sound)
    of_the_words = [output for output in later.output if ".encoder." not in output.name]
    return _part(model, first, of_the_sound), _part(model, later, of_the_words)


def save_mapped(model: onnx.ModelProto, path: Path) -> None:
    """Weights in a file of their own are mapped, so the words that nobody says take no memory."""
    onnx.save(model, path, save_as_external_data=True, location=(beside := path.with_suffix(".weights")).name)
    shutil.copymode(path, beside)  # onnx lets only the owner read it


def _score_words_as_bytes(model: onnx.ModelProto, graph: onnx.GraphProto) -> None:
    table = next(each for each in model.graph.initializer if each.name == f"{WORDS}_quantized")
    model.graph.initializer.append(numpy_helper.from_array(numpy_helper.to_array(table).T, "words"))
    last = next(node for node in graph.node if node.output[0] == "logits")
    inputs = [last.input[0], "words", f"{WORDS}_scale", f"{WORDS}_zero_point"]
    last.CopyFrom(helper.make_node("DynamicQuantizeMatMul", inputs, ["logits"], domain="com.microsoft"))
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))


def _fix_shapes(model: onnx.ModelProto, graph: onnx.GraphProto, outputs: list[onnx.ValueInfoProto]) -> None:
    """Otherwise the whole decoder is run, only to learn that there is one sound."""
    _, heads, _, width = (size.dim_value for size in model.graph.input[2].type.tensor_type.shape.dim)
    model.graph.initializer.append(helper.make_tensor("heads", onnx.TensorProto.INT64, [4], [1, -1, heads, width]))
    makers = {node.output[0]: node for node in graph.node}
    for output in outputs:
        makers[makers[output.name].input[0]].input[1] = "heads"


def _part(model: onnx.ModelProto, graph: onnx.GraphProto, outputs: list[onnx.ValueInfoProto]) -> onnx.ModelProto:
    """Just what the outputs need."""
    nodes = list[onnx.NodeProto]()
    needed = {output.name for output in outputs}
    for node in reversed(graph.node):
        if needed.intersection(node.output):
            nodes.append(node)
            needed.update(node.input)
    inputs = [each for each in model.graph.input if each.name in needed]
    for each in inputs:
        each.type.tensor_type.shape.dim[0].dim_param = f"rows of {each.name}"  # one sound serves many sentences
    weights = [each for each in model.graph.initializer if each.name in needed]
    part = helper.make_graph(nodes[::-1], graph.name, inputs, outputs, weights)
    return helper.make_model(part, opset_imports=model.opset_import, ir_version=model.ir_version)
