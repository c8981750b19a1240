import pytest

from tests.static_site import build


@pytest.fixture(scope="session")
def site_files(tmp_path_factory):
    """A folder for a FileServer, with the browser edition under a sub-path. Do not change it."""
    return build(tmp_path_factory.mktemp("site"))
