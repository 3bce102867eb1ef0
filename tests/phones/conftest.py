import pytest

from tests.phones.browser import chromium, open_phone  # noqa: F401
from tests.phones.serving import serving


@pytest.fixture
def server():
    with serving() as server:
        yield server
