"""Compiles the economy's rules into a wheel with mypyc, which makes simulations much faster.

Wherever that does not work, the wheel is plain Python, from the same source. An editable install is
never compiled. MANYFEW_COMPILE=0 skips the attempt, and MANYFEW_COMPILE=1 makes a failure an error.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# What games spend their time in. The rest gains nothing, or is there to be subclassed.
COMPILED = """
    board checks commands course day debts deeds game ledger luck market meeting offers parties
    player questions scenario snapshots state table trades turn work
    bots/__init__ bots/bot bots/random_bot bots/sensible bots/temperaments bots/trading bots/values
    bots/working cards/fates cards/moves cards/payments
    eras/deed_hooks eras/dues eras/money_hooks eras/move_hooks eras/openings eras/rent
    eras/rights eras/roles eras/standard eras/work_terms
"""
SETUP = """
import os, sys
from mypyc.build import mypycify
from setuptools import setup

level = os.environ.get("MANYFEW_OPTIMISE", "2")
modules = mypycify(sys.argv[1:], opt_level=level, debug_level="0", group_name="manyfew.economy.all")
setup(ext_modules=modules, packages=[], script_args=["build_ext", "--inplace"])
"""
TRIAL = """
from manyfew.economy import Settings
from manyfew.economy.bots import play_game

play_game(Settings(work=True, meeting=True), 0, ["self-interested", "fair-minded", "random"])
"""


def is_worth_trying() -> bool:
    if choice := os.environ.get("MANYFEW_COMPILE"):
        return choice != "0"
    has_headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
    # On Windows only setuptools can tell whether there is a compiler.
    has_compiler = os.name == "nt" or bool(shutil.which(compiler))
    return sys.implementation.name == "cpython" and has_headers and has_compiler


def compile_rules(source: Path, scratch: Path) -> list[Path]:
    """Build the extension modules in a copy of `source`, and play a game on them."""
    copy = scratch / "manyfew"
    for package in ("economy", "words"):
        shutil.copytree(source / package, copy / package)
    shutil.copy(source / "__init__.py", copy)
    files = [f"manyfew/economy/{name}.py" for name in COMPILED.split()]
    for arguments in ([SETUP, *files], [TRIAL]):
        command = [sys.executable, "-c", *arguments]
        subprocess.run(command, cwd=scratch, check=True, capture_output=True)
    return sorted(copy.rglob(f"*{sysconfig.get_config_var('EXT_SUFFIX')}"))


class CompileRules(BuildHookInterface):
    scratch: tempfile.TemporaryDirectory[str] | None = None

    def dependencies(self) -> list[str]:
        return ["mypy>=1.18", "setuptools>=70"] if is_worth_trying() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or not is_worth_trying():
            return
        self.scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        scratch = Path(self.scratch.name)
        try:
            modules = compile_rules(Path(self.root, "src", "manyfew"), scratch)
        except subprocess.CalledProcessError as error:
            if os.environ.get("MANYFEW_COMPILE"):
                raise RuntimeError((error.stdout + error.stderr).decode(errors="replace")) from None
            self.app.display_info("The rules could not be compiled here, and stay plain Python.")
            return
        for module in modules:
            build_data["force_include"][str(module)] = module.relative_to(scratch).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            self.scratch.cleanup()
