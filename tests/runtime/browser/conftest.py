import os

import pytest
from filelock import FileLock

from tests.static_site import build


@pytest.fixture(scope="session")
def site_files(tmp_path_factory):
    """A folder for a FileServer, with the browser edition under a sub-path. Do not change it.

    The first of pytest's workers to ask builds it for all.
    """
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site"
    with FileLock(folder.with_suffix(".lock")):
        return folder if folder.exists() else build(own / "building").rename(folder)
