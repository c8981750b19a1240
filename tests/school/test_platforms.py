"""Nothing is required on a platform for which it has no wheel."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))[
    "project"
]


@pytest.mark.parametrize(
    ("system", "machine", "left_out"),
    [
        ("win32", "ARM64", {"numba", "psycopg[binary]", "uvloop"}),
        ("darwin", "x86_64", {"numba"}),
        ("win32", "AMD64", {"uvloop"}),
        ("darwin", "arm64", set()),
        ("linux", "aarch64", set()),
    ],
)
def test_what_each_platform_installs(system, machine, left_out):
    wanted = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["postgres"]
    platform = {"sys_platform": system, "platform_machine": machine}
    markers = {text.partition(">")[0]: Requirement(text).marker for text in wanted}
    assert {
        n for n, marker in markers.items() if marker and not marker.evaluate(platform)
    } == left_out
