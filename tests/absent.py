"""What the tests leave out when a feature is taken out of `FEATURES`.

Its own folder of tests is not collected. Any other test is skipped as it asks for one of the
feature's addresses, or beforehand if it `needs` the feature. A walk over many keeps the `served`.
"""

import pkgutil
from functools import cache
from importlib import import_module
from urllib.parse import urlsplit

import pytest

from manyfew import features

FOLDERS = [module.name for module in pkgutil.iter_modules(features.__path__)]
ABSENT = [name for name in FOLDERS if name not in features.FEATURES]


@cache
def _routes(name):
    routers = import_module(f"manyfew.features.{name}.feature").FEATURE.routers
    return [route for router in routers for route in router.routes]


def is_served(address):
    path = urlsplit(address).path
    return not any(route.path_regex.match(path) for name in ABSENT for route in _routes(name))


def served(addresses):
    return [*filter(is_served, addresses)]


def skip_unless_served(address):
    if not is_served(address):
        pytest.skip(f"{address} belongs to a feature that is out of the list")


def needs(*names):
    """Marks a test that reaches these features by a page's controls, or by a lesson's options."""
    assert set(names) <= set(FOLDERS)
    return pytest.mark.skipif(not set(names).isdisjoint(ABSENT), reason=f"it needs {names}")
