"""`manyfew serve` and `manyfew backup`"""

import io
import re
import signal
import sys
import threading
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer

from manyfew.cli.errors import bad_input, fail

if TYPE_CHECKING:
    from manyfew.web.site import Site

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are kept. [default: your user data folder]"),
]
Database = Annotated[
    str | None,
    typer.Option(metavar="URL", help="postgresql://USER@HOST/NAME, instead of SQLite in DIR."),
]


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    share: Annotated[bool, typer.Option("--share", help="Let other devices connect.")] = False,
    is_open: Annotated[
        bool,
        typer.Option("--open", help="Let anybody start teaching. MANYFEW_WORD asks for a word."),
    ] = False,
    data: Data = None,
    database: Database = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    root_path: Annotated[
        str, typer.Option(metavar="PATH", help="Serve under a path, such as /manyfew.")
    ] = "",
) -> None:
    """Start the web app."""
    from manyfew.cli import lifetime
    from manyfew.runtime.server.listener import Listener
    from manyfew.runtime.server.terminal import Terminal
    from manyfew.store import StoreError

    root = root_path.rstrip("/")
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", root, re.ASCII):
        fail("--root-path takes a path such as /manyfew, made of letters, digits and . _ ~ -")

    def ready(site: "Site") -> None:
        link = host_link(site.computer.listener.port, site.host_key, f"{root}/")
        # Output that is not a terminal is a log, and the key stays out of logs.
        shown = link if sys.stdout.isatty() else link.partition("#")[0]
        Terminal(sys.stdout).say("\n".join(_announcement(shown, site)))
        if not no_browser:
            open_browser(link)

    with bad_input(StoreError):
        listen = partial(Listener, port, share)
        lifetime.run(data_folder(data), database, listen, ready, root, is_open, share)


def backup(
    file: Annotated[
        Path | None, typer.Argument(help="The file to write. [default: a new one in DIR/backups]")
    ] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Copy every game and lesson to one file, even while the app is running."""
    from manyfew.store import StoreError
    from manyfew.store.backup import back_up_existing, backup_path

    folder = data_folder(data)
    target = file or backup_path(folder)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that it clears up its half copy
    with bad_input(StoreError):
        back_up_existing(folder, database, target)
    print(target)


def data_folder(data: Path | None) -> Path:
    from platformdirs import user_data_path

    return data or user_data_path("manyfew", appauthor=False)


def host_link(port: int, key: str, path: str = "/") -> str:
    return f"http://127.0.0.1:{port}{path}#key={quote(key)}"


def open_browser(link: str) -> threading.Thread:
    """Open a link from a thread, since some browsers do not return until they are closed."""
    import webbrowser

    opening = threading.Thread(target=webbrowser.open, args=(link,), daemon=True)
    opening.start()
    return opening


def _announcement(link: str, site: "Site") -> Iterator[str]:
    computer = site.computer
    yield f"Many or Few is running at {link}"
    if "#key=" in link:
        yield "That link makes a browser the host's, so keep it off the projector."
    else:
        yield "The host key is MANYFEW_HOST_KEY if set, else in host-key.txt in the data folder."
    yield f"Data folder: {computer.folder}"
    if site.is_open:
        who = "Anybody who knows MANYFEW_WORD" if site.word else "Anybody"
        yield f"{who} may start teaching. Other devices must come through a proxy with HTTPS."
    elif computer.shared_url:
        yield f"Other devices open {' or '.join(map(computer.url_of, computer.addresses))}"
        yield _qr_code(computer.shared_url)
    elif computer.listener.shared:
        yield "This machine is on no network, so other devices cannot reach it yet."
    else:
        yield "Only this computer can reach it. Open it to the room on the teachers' page."
    yield "Stop it with Ctrl-C."


def _qr_code(link: str) -> str:
    import segno

    drawing = io.StringIO()
    has_blocks = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(link).terminal(drawing, compact=has_blocks, border=2)
    return drawing.getvalue()
