from assistant.app.resources import cached_grammar
from assistant.language import compiler
from assistant.language.parser import parse
from assistant.language.vocabulary import Vocabulary


def rolls(grammar):
    return [reading.slots for reading in parse("roll three dice", Vocabulary(grammar))] == [{"dice": "3d6"}]


def test_a_second_start_compiles_nothing(tmp_path, monkeypatch):
    cached_grammar("fish", tmp_path)
    monkeypatch.delattr(compiler, "load_grammar")
    assert rolls(cached_grammar("fish", tmp_path))


def test_a_damaged_or_unwritable_cache_costs_only_time(tmp_path):
    cached_grammar("fish", tmp_path)
    path = tmp_path / "fish.grammar"
    path.write_bytes(path.read_bytes()[:-100])
    assert rolls(cached_grammar("fish", tmp_path))
    assert rolls(cached_grammar("fish", path / "not a folder"))
