"""The Python that the site holds: Pyodide, the locked libraries and the app, less the unused."""

import io
import os
import re
import shutil
import subprocess
import zipfile
from importlib.metadata import version
from pathlib import Path

from manyfew import languages
from scripts.browser_edition.bytecode import compiled
from scripts.browser_edition.cache import PROJECT, PYODIDE, Files, cached, digest, files_in

PACKAGE = PROJECT / "src" / "manyfew"
WASM = ("--python-platform", "wasm32-pyemscripten_2026_0", "--python-version", "3.14")

SERVERS_OWN = (
    "filelock",
    "httptools",
    "numba",
    "platformdirs",
    "psutil",
    "rich",
    "typer",
    "uvicorn",
    "uvloop",
    "websockets",
)
UNUSED_STANDARD = (
    r"(_pyrepl|unittest|xmlrpc|wsgiref|multiprocessing|dbm)/|_pydecimal|(doctest|pdb|pydoc|mailbox"
    r"|imaplib|smtplib|ftplib|poplib|pickletools|optparse|cProfile|profile|pstats|trace)\.py"
)
UNUSED_IN_LIBRARIES = (
    r"bin/|.*/(tests|testing)/|.*\.(pyi|pxd|pyx|c|h|a)$|.*/RECORD$|.*/\.agents/|.*-linux-gnu\.so$"
    r"|markupsafe/_speedups|pydantic/(v1/|mypy)|alembic/templates/|sqlalchemy/orm/"
    r"|sqlalchemy/(dialects/(oracle|mssql|mysql)/|ext/(?!compiler|__init__))|anyio/_backends/_trio"
    r"|numpy/(f2py|fft|random|ma|polynomial|typing|_pyinstaller)/|numpy/.*_tests\."
)
UNUSED_IN_APP = (
    r"manyfew/(cli/|runtime/server/|runtime/browser/site/|.*/static/.*\.(js|wasm)$)|.*\.(so|pyd)$"
)
READERS = ("chardet", "openpyxl")
"""Libraries that only some uploads need. Each is a pack that comes after the first move."""


def pyodide() -> Files:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        sources = {name: archive.read(name) for name in archive.namelist()}
    # Stored as it is: the whole pack is compressed, and Python then has nothing to inflate.
    with zipfile.ZipFile(standard := io.BytesIO(), "w") as archive:
        for path, content in compiled(_without(UNUSED_STANDARD, sources), docstrings=False).items():
            archive.writestr(zipfile.ZipInfo(path), content)
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
    files = {f"python/{name}": (PYODIDE / name).read_bytes() for name in names}
    return files | {"python/python_stdlib.zip": standard.getvalue()}


def libraries() -> dict[str, Files]:
    """All that uv.lock gives the app, by pack, so that a new dependency needs no line here."""
    pruned = [f"--prune={name}" for name in (*SERVERS_OWN, "numpy")]
    locked = _uv("export", "--frozen", "--no-emit-project", "--no-header", "--no-annotate", *pruned)
    # MarkupSafe has no wheel for WebAssembly, but every wheel of it holds it in pure Python too.
    native = re.compile(r"^markupsafe==.*\n( .*\n)*", re.MULTILINE)
    files = _installed(native.sub("", locked), *WASM)
    files |= _installed("".join(found[0] for found in native.finditer(locked)))
    spoken = "|".join({code.partition("-")[0] for code in languages.names()})
    others = rf"babel/locale-data/(?!LICENSE|(root|en_US.*|{spoken})\.dat)"
    files = compiled(_without(f"{UNUSED_IN_LIBRARIES}|{others}", files), docstrings=False)
    packs: dict[str, Files] = {}
    for path, content in files.items():
        library = path.partition("/")[0]
        packs.setdefault(library if library in READERS else "libraries", {})[path] = content
    return packs


def numpy() -> Files:
    files = _installed(Path(__file__).with_name("wheels.txt").read_text(), *WASM)
    return compiled(_without(UNUSED_IN_LIBRARIES, files), docstrings=False)


def app() -> Files:
    files = _without(UNUSED_IN_APP, files_in(PACKAGE, "manyfew/"))
    metadata = f"Metadata-Version: 2.1\nName: manyfew\nVersion: {version('manyfew')}\n"
    files["manyfew.dist-info/METADATA"] = metadata.encode()
    return compiled(files, docstrings=True)


def _without(pattern: str, files: Files) -> Files:
    return {path: content for path, content in files.items() if not re.match(pattern, path)}


def _installed(requirements: str, *platform: str) -> Files:
    def install(folder: Path) -> None:
        (listed := folder.with_suffix(".txt")).write_text(requirements)
        strictly = ("--require-hashes", "--no-deps", "--only-binary", ":all:", "--link-mode=copy")
        _uv("pip", "install", "--target", str(folder), "-r", str(listed), *strictly, *platform)

    return files_in(cached(digest(requirements.encode(), *map(str.encode, platform)), install))


def _uv(*arguments: str) -> str:
    """scripts/find-uv puts uv in `.tools` if the machine has none."""
    search = os.pathsep.join([os.environ["PATH"], str(PROJECT / ".tools" / "uv" / "bin")])
    command = [shutil.which("uv", path=search) or "uv", "--quiet", *arguments]
    return subprocess.run(
        command, cwd=PROJECT, check=True, stdout=subprocess.PIPE, text=True
    ).stdout
