import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.files.text import decode
from assistant.settings.file import default_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("word", ["Zoë", "D\u2019Arcy", "“Søren”", "Þór", "½", "€"])
def test_one_accent_survives_in_a_short_file_or_a_long_one(word, encoding):
    for text in (f"Name;Hits\r\n{word};4\r\n", f"{default_text()}speaker = {word}\n"):
        assert decode(text.encode(encoding)) == text


@given(st.binary(max_size=200))
def test_any_bytes_give_some_text(data):
    decode(data).encode()
