from tests.phones.browser import chromium, open_phone  # noqa: F401
