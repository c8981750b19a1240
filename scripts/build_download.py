"""Builds the downloads, with Python and everything else inside. See docs/hosting/downloads.md.

    uv run --group download scripts/build_download.py [windows] [macos] [macos-intel] [linux]

Any of them can be built on Linux or macOS, and the one for Windows on Windows too.
"""

import argparse
import asyncio
import io
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
import zipfile
from dataclasses import dataclass
from email.parser import HeaderParser
from importlib.resources import files
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
DEPLOY = PROJECT / "deploy"
QR_READER = PROJECT / "src/manyfew/features/hand_ins/static/installed"
NAME = "Many or Few"
PYTHON = "3.11"  # 3.12 does not start under Wine 8, where the Windows download is tried
LIMIT_MB = 150

# Python's packagers add these for its shell, its windows and its compiler, which we do not use.
UNUSED_PACKAGES = ("tk", "readline", "ncurses", "ld_impl_linux-64", "libpython", "pip")
UNUSED_FILES = (
    *("info", "include", "libs", "man", "share/man", "Tools", "Scripts"),
    *("Library/include", "Library/lib", "Library/share", "lib/pkgconfig", "lib/cmake"),
    *("lib/lib*san.*", "lib/libquadmath.*", "**/*.pdb", "**/*.a", "**/__pycache__"),
    *(f"**/site-packages/{part}" for part in ("bin", "share", "**/tests")),
    *(
        f"{library}/{part}"
        for library in ("Lib", f"lib/python{PYTHON}")
        for part in ("test", "idlelib", "tkinter", "turtledemo", "ensurepip", "lib2to3")
    ),
)


@dataclass(frozen=True)
class Target:
    conda_platform: str
    wheel_platform: str
    oldest_system: dict[str, str]
    program_folder: str = "."
    """Where Python and the command go, within the download."""

    @property
    def is_windows(self) -> bool:
        return self.conda_platform.startswith("win")


MACOS = {"__unix": "0", "__osx": "12.0"}
IN_THE_APP = f"{NAME}.app/Contents/Resources"
TARGETS = {
    "windows": Target("win-64", "x86_64-pc-windows-msvc", {"__win": "10"}),
    "macos": Target("osx-arm64", "aarch64-apple-darwin", MACOS, IN_THE_APP),
    "macos-intel": Target("osx-64", "x86_64-apple-darwin", MACOS, IN_THE_APP),
    "linux": Target("linux-64", "x86_64-manylinux_2_28", {"__unix": "0", "__glibc": "2.28"}),
}


def build(name: str, wheel: Path, requirements: Path, out: Path) -> Path:
    target = TARGETS[name]
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, NAME)
        python = root / target.program_folder / "python"
        credits = asyncio.run(add_python(target, python, root / "Licences"))
        credits += add_packages(target, python, root / "Licences", wheel, requirements)
        trim(python)
        add_launcher(target, root)
        add_papers(root, credits)
        return pack(name, root, out)


def pack(name: str, root: Path, out: Path) -> Path:
    """The download's archive, in which every entry begins with the name of the folder `root`."""
    kind = "zip" if TARGETS[name].is_windows else "gztar"
    stem = str(out / f"manyfew-{version()}-{name}")
    return Path(shutil.make_archive(stem, kind, root.parent, root.name))


async def add_python(target: Target, python: Path, licences: Path) -> list[str]:
    """Unpack conda-forge's Python. No path is written into it, so it runs from anywhere."""
    import rattler
    from rattler.networking import Client
    from rattler.package_streaming import download_and_extract

    system = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(oldest), rattler.BuildString("0")
        )
        for name, oldest in target.oldest_system.items()
    ]
    packages = await rattler.solve(
        ["conda-forge"],
        [f"python={PYTHON}"],
        platforms=[target.conda_platform, "noarch"],
        virtual_packages=system,
    )
    credits = []
    for package in packages:
        if (name := package.name.normalized) in UNUSED_PACKAGES:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            unpacked = Path(scratch)
            await download_and_extract(Client(), package.url, unpacked, package.sha256)
            if (unpacked / "info" / "licenses").is_dir():
                shutil.copytree(unpacked / "info" / "licenses", licences / name)
            shutil.rmtree(unpacked / "info")
            shutil.copytree(unpacked, python, symlinks=True, dirs_exist_ok=True)
        credits.append(f"{name} {package.version}: {package.license}")
    return credits


def add_packages(
    target: Target, python: Path, licences: Path, wheel: Path, requirements: Path
) -> list[str]:
    """Install the app and the locked versions of what it needs, from wheels for that system."""
    library = "Lib" if target.is_windows else f"lib/python{PYTHON}"
    packages = python / library / "site-packages"
    system = ["--python-platform", target.wheel_platform, "--python-version", PYTHON]
    options = [*system, "--target", packages, "--no-deps", "--no-build", "--link-mode", "copy"]
    uv("pip", "install", *options, "--requirements", requirements)
    uv("pip", "install", *options, wheel)
    credits = []
    for info in packages.glob("*.dist-info"):
        (info / "direct_url.json").unlink(missing_ok=True)  # it holds a path of this computer
        about = HeaderParser().parsestr((info / "METADATA").read_text(encoding="utf-8"))
        for paper in info.rglob("*"):
            if paper.is_file() and paper.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
                kept = licences / about["Name"] / "-".join(paper.relative_to(info).parts[-3:])
                kept.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(paper, kept)
        licence = about["License-Expression"] or (about["License"] or "see its folder")
        credits.append(f"{about['Name']} {about['Version']}: {licence.splitlines()[0]}")
    return credits


def trim(python: Path) -> None:
    for path in [path for pattern in UNUSED_FILES for path in python.glob(pattern)]:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def add_launcher(target: Target, root: Path) -> None:
    """What a teacher double-clicks, and the `manyfew` command beside Python."""
    if target.is_windows:
        (root / f"{NAME}.exe").write_bytes(windows_launcher("pythonw", '"launch"'))
        (root / "manyfew.exe").write_bytes(windows_launcher("python", ""))
        return
    program = root / target.program_folder
    copy_script("manyfew", program / "manyfew")
    if target.program_folder == IN_THE_APP:
        copy_script("launch-macos", program.parent / "MacOS" / NAME)
        about = (DEPLOY / "download" / "Info.plist").read_text(encoding="utf-8")
        (program.parent / "Info.plist").write_text(about.replace("VERSION", version()))
    else:
        copy_script("launch-linux", root / NAME)


def windows_launcher(python: str, first_words: str) -> bytes:
    """The kind that pip makes for a command: distlib's program, a path to Python, and a script."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        main = (
            f"import sys\nfrom manyfew.cli import main\nsys.argv[1:1] = [{first_words}]\nmain()\n"
        )
        archive.writestr("__main__.py", main)
    program = files("distlib") / ("w64.exe" if python == "pythonw" else "t64.exe")
    line = f"#!<launcher_dir>\\python\\{python}.exe -I\r\n"
    return program.read_bytes() + line.encode() + script.getvalue()


def copy_script(name: str, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(DEPLOY / "download" / name, to)
    to.chmod(0o755)


def add_papers(root: Path, credits: list[str]) -> None:
    shutil.copyfile(DEPLOY / "download" / "read-me.txt", root / "Read me.txt")
    (root / "Licences" / "What is inside.txt").write_text(
        "\n".join(sorted(credits, key=str.casefold)) + "\n", encoding="utf-8"
    )
    shutil.copytree(PROJECT / "docs" / "hosting", root / "For IT")
    for paper in (DEPLOY / "manyfew.service", DEPLOY / "nginx.conf"):
        shutil.copyfile(paper, root / "For IT" / paper.name)


def version() -> str:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))
    return str(project["project"]["version"])


def build_wheel(target: Target, folder: Path) -> Path:
    """The rules are compiled only on Linux for Linux, the one case that we have tried."""
    is_here = target.conda_platform == "linux-64" and sysconfig.get_platform() == "linux-x86_64"
    choice = {} if is_here else {"MANYFEW_COMPILE": "0"}
    uv("build", "--wheel", "--python", PYTHON, "--out-dir", folder, **choice)
    return next(folder.glob("*.whl"))


def uv(*arguments: str | Path, **variables: str) -> None:
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": MACOS["__osx"]} | variables
    command = [os.environ.get("UV", "uv"), "--quiet", *arguments]
    subprocess.run(command, cwd=PROJECT, env=environment, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the downloads into dist/.")
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    names = parser.parse_args().targets or list(TARGETS)
    if unknown := set(names) - TARGETS.keys():
        parser.error(f"there is no target {unknown.pop()}")
    if not QR_READER.is_dir():
        parser.error("a download needs the QR reader, which `npm ci` installs")
    with tempfile.TemporaryDirectory() as scratch:
        requirements = Path(scratch, "requirements.txt")
        uv("export", "--frozen", "--no-emit-project", "--output-file", requirements)
        for name in names:
            wheel = build_wheel(TARGETS[name], Path(scratch, name))
            archive = build(name, wheel, requirements, PROJECT / "dist")
            size = archive.stat().st_size / 1e6
            print(f"{archive.relative_to(PROJECT)}: {size:.0f} MB")
            if size > LIMIT_MB:
                sys.exit(f"That is over the limit of {LIMIT_MB} MB.")


if __name__ == "__main__":
    main()
