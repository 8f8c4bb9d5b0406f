from tests.browser import visit  # noqa: F401
