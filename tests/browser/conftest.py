import pytest
from playwright.sync_api import sync_playwright

from tests.support.chromium import launch


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()
