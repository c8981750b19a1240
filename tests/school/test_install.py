"""What a teacher installs is the wheel, which must hold everything that the checkout runs on."""

import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import pytest

from tests.lessons import Class, ok
from tests.serving import HOST_KEY, Server, until

pytestmark = pytest.mark.process

ROOT = Path(__file__).parents[2]
PROGRAMS = "Scripts" if os.name == "nt" else "bin"


def uv(*arguments, **options):
    program = shutil.which("uv") or ROOT / ".tools" / "uv" / "bin" / "uv"
    run = subprocess.run([program, *arguments], capture_output=True, text=True, **options)
    assert run.returncode == 0, run.stderr
    return run.stdout


def build_wheel(folder, **variables):
    uv("build", "--wheel", "--out-dir", folder, cwd=ROOT, env=os.environ | variables)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """As it is built where the C compiler is broken."""
    return build_wheel(tmp_path_factory.mktemp("dist"), CC="false", MANYFEW_COMPILE="")


def test_without_a_working_compiler_the_wheel_is_plain_python(wheel):
    assert wheel.name.endswith("py3-none-any.whl")


@pytest.mark.skipif(not os.environ.get("CI"), reason="compiling takes a minute")
@pytest.mark.timeout(900)
def test_the_compiled_rules_pass_the_cases_and_take_an_era_in_python(tmp_path):
    compiled = build_wheel(tmp_path, MANYFEW_COMPILE="1", MANYFEW_OPTIMISE="0")
    zipfile.ZipFile(compiled).extractall(tmp_path / "site")
    run = partial(
        subprocess.run,
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
    )
    where = run([sys.executable, "-c", "from manyfew.economy import turn; print(turn.__file__)"])
    assert where.stdout.strip().endswith((".so", ".pyd")), where.stderr
    files = [f"tests/economy/test_{name}.py" for name in ("cases", "released_games", "documents")]
    tests = run([sys.executable, "-m", "pytest", "-q", "--noconftest", *files])
    assert tests.returncode == 0, tests.stdout


def test_the_wheel_holds_every_file_of_the_package(wheel):
    tracked = subprocess.check_output(["git", "ls-files"], cwd=ROOT / "src", text=True).split()
    assert set(tracked) - set(zipfile.ZipFile(wheel).namelist()) == set()


def test_a_git_url_installs_the_same_files(tmp_path):
    target = ["--no-deps", "--python", sys.executable, "--target", tmp_path]
    uv("pip", "install", *target, f"git+{ROOT.as_uri()}", env=os.environ | {"MANYFEW_COMPILE": "0"})
    listing = ["git", "ls-tree", "-r", "--name-only", "HEAD"]
    committed = subprocess.check_output(listing, cwd=ROOT / "src", text=True).split()
    assert "manyfew/__main__.py" in committed
    assert [name for name in committed if not (tmp_path / name).exists()] == []


def test_both_games_and_the_debrief_work_from_a_clean_install(
    wheel, tmp_path, monkeypatch, devices
):
    monkeypatch.chdir(tmp_path)
    uv("venv", "--python", sys.executable, "clean")
    uv(
        "export",
        "--frozen",
        "--no-emit-project",
        "--no-hashes",
        "-o",
        tmp_path / "pins.txt",
        cwd=ROOT,
    )
    uv("pip", "install", "--python", "clean", "--constraint", "pins.txt", wheel)
    with Server(tmp_path, command=[tmp_path / "clean" / PROGRAMS / "manyfew"]) as server:
        lesson = Class(server, students=3, rounds=1)
        lesson.host("/start")
        lesson.play_until(stage="finished")
        assert ok(server.get(f"/api/rooms/{lesson.table_of('S0')}", HOST_KEY))["finished"]
        debrief = devices.open(server, f"/debrief/{lesson.id}", host=True)
        debrief.get_by_label("Students take part").uncheck()
        debrief.keyboard.press("ArrowRight")
        debrief.wait_for_selector("#wealth svg")
        game = ok(server.post("/api/chess/games", {"side": "capitalists"}))
        until(lambda: ok(server.get(f"/api/rooms/{game['id']}", game["token"]))["version"] > 1)
        # The chess engine's compiler would outlive the server, and work on for nobody.
        for process in psutil.Process(server.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                process.kill()
