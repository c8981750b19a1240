import gc
import os
from contextlib import nullcontext

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from tests.browsing import Devices, launch
from tests.forking import ForkedServer
from tests.inline import InlineServer, beside_playwright
from tests.postgres import Postgres, programs
from tests.serving import PATIENCE

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
expect.set_options(timeout=1000 * PATIENCE)
gc.set_threshold(50_000, 20, 20)


def pytest_collection_finish():
    """Spare the garbage collector all that has been imported: a look through it takes 0.5 s."""
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark each test's tier by what it uses. The slow files go first, to finish with the rest."""
    with_browser = {item.module for item in items if "playwright" in item.fixturenames}
    for item in items:
        uses = {
            *item.fixturenames,
            *(item.callspec.id.split("-") if hasattr(item, "callspec") else ()),
        }
        if "playwright" in uses:
            item.add_marker("browser")
        if "server" in uses and item.module in with_browser:
            item.getparent(pytest.Module).extra_keyword_matches.add("shared_server")
            item.add_marker("process")
        if uses & {"own_server", "shared_server", "postgres"}:
            item.add_marker("process")
    slow_modules = {item.module for item in items if item.get_closest_marker("process")}
    items.sort(key=lambda item: (item.module not in with_browser, item.module not in slow_modules))


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """A real server, for the tests that neither restart it nor use up its limits."""
    with ForkedServer(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.output, running.output


@pytest.fixture(scope="module")
def server(request, tmp_path_factory):
    """The app for one file's tests: in this process, unless the file needs a real server."""
    module = request.node
    if "shared_server" in module.extra_keyword_matches or module.get_closest_marker("process"):
        yield request.getfixturevalue("shared_server")
        return
    with InlineServer(tmp_path_factory.mktemp("app")) as running:
        yield running
    assert "Traceback" not in running.output, running.output


@pytest.fixture
def app(tmp_path):
    """The app in this process, with its own data and a clock that jumps. It has no sockets."""
    with InlineServer(tmp_path) as running:
        yield running
    assert "Traceback" not in running.output, running.output


@pytest.fixture
def own_server(tmp_path):
    with ForkedServer(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Let the tests that follow a browser's, and their fixtures, run event loops of their own."""
    with nullcontext() if "playwright" in item.fixturenames else beside_playwright():
        return (yield)


pytest_runtest_setup = pytest_runtest_call


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as chromium:
        yield chromium


@pytest.fixture
def devices(browser):
    """A console error, or a request to anywhere but the server, fails the test."""
    opened = Devices(browser)
    yield opened
    errors = list(opened.errors)
    opened.close()
    assert errors == []
    assert opened.outside == []


@pytest.fixture(scope="session")
def postgres():
    if not programs() and not os.environ.get("CI"):
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path / 'other.db'}"
