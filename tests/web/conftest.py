import pytest

from tests.support.page import Box, chromium


@pytest.fixture
def serve(data_dir):
    """Starts a box with its page on loopback. With `pairing`, it asks for the code as it would on a network."""
    started = []

    def start(pairing=False, **options):
        started.append(Box(data_dir, **options))
        started[-1].page.pairing.needed = pairing
        return started[-1]

    yield start
    for box in started:
        box.close()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    contexts, errors = [], []

    def open_page(url, width=390, height=800, **preferences):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **preferences))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Content Security" in line.text and errors.append(line.text))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
