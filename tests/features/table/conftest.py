import pytest

from tests.browsing import LAPTOP, PHONE, Devices


@pytest.fixture(scope="module")
def kept_open(browser, server):
    """Two devices for all of a file's tests, since opening one costs more than most of them."""
    devices = Devices(browser)
    yield devices, devices.open(server, "/join"), devices.open(server, "/join")
    devices.close()


@pytest.fixture
def pages(kept_open):
    devices, *both = kept_open
    for page in both:
        page.set_viewport_size(LAPTOP)
        page.emulate_media(reduced_motion="reduce")
    yield both
    errors, devices.errors = devices.errors, []
    assert errors == devices.outside == []


@pytest.fixture
def laptop(pages):
    return pages[0]


@pytest.fixture
def phone(pages):
    pages[1].set_viewport_size(PHONE)
    return pages[1]
