"""Opening a database: connect, refuse what we cannot read, and migrate."""

import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from manyfew import runtime
from manyfew.store.errors import StoreError
from manyfew.words import say

MIGRATIONS = Path(__file__).with_name("migrations")

_PRAGMAS = ("foreign_keys=ON", "secure_delete=ON")
# A server that loses power closes no connection. With these, PostgreSQL notices in 25 seconds and
# frees its locks; the system's own settings take two hours.
_KEEPALIVES = (
    "tcp_keepalives_idle=10",
    "tcp_keepalives_interval=5",
    "tcp_keepalives_count=3",
    "tcp_user_timeout=25000",
)


def database_url(folder: Path, url: str | None) -> sa.URL:
    """The database that `--data` and `--database` name."""
    if url is None:
        return sa.URL.create("sqlite", database=str(folder / "manyfew.db"))
    scheme = url.partition("://")[0]
    try:
        if scheme in ("postgres", "postgresql", "postgresql+psycopg"):
            return sa.make_url(url).set(drivername="postgresql+psycopg")
        if scheme == "sqlite" and sa.make_url(url).database not in (None, "", ":memory:"):
            return sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        pass
    raise StoreError("--database takes postgresql://USER@HOST/NAME or sqlite:///FILE")


def sqlite_file(url: sa.URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def read_only(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{sqlite_uri(file.resolve())}?mode=ro", uri=True)


def sqlite_uri(file: PurePath) -> str:
    """SQLite takes no host in a URI, so the server of a network share goes into the path."""
    path = file.as_uri().removeprefix("file://")
    return f"file://{path}" if path.startswith("/") else f"file:////{path}"


def connect(url: sa.URL) -> sa.Engine:
    if sqlite_file(url):
        engine = sa.create_engine(url, hide_parameters=True, paramstyle="named")
        sa.event.listen(engine, "connect", _tune_sqlite)
        sa.event.listen(engine, "begin", lambda connection: connection.connection.execute("BEGIN"))
        return engine
    try:
        engine = sa.create_engine(
            url, hide_parameters=True, pool_pre_ping=True, connect_args={"connect_timeout": 10}
        )
    except ImportError:
        raise StoreError('PostgreSQL needs the extra: pip install ".[postgres]"') from None
    sa.event.listen(engine, "connect", _tune_postgres)
    return engine


def _tune_postgres(connection: Any, _: Any) -> None:
    for setting in _KEEPALIVES:
        connection.execute(f"SET {setting}")
    connection.commit()


def _tune_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    # The driver opens no transaction for reads or DDL, so `connect` sends BEGIN itself.
    connection.isolation_level = None
    for pragma in (*runtime.current().sqlite_pragmas, *_PRAGMAS):
        connection.execute(f"PRAGMA {pragma}")


def name_of(url: sa.URL) -> str:
    return str(sqlite_file(url) or url.set(drivername="postgresql", query={}))


def checked_revision(engine: sa.Engine) -> str | None:
    """The schema's revision, None if there is no schema yet. It writes nothing."""
    name = name_of(engine.url)
    if file := sqlite_file(engine.url):
        if not file.exists() or not file.stat().st_size:
            return None
        _check_pages(file)
        engine = sa.create_engine(
            "sqlite://", creator=lambda: read_only(file), poolclass=sa.NullPool
        )
    with engine.connect() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
        if revision is None and file and sa.inspect(connection).get_table_names():
            raise StoreError(
                f"{name} is another program's database, and was left untouched",
                say("it is another program's database"),
            )
    known = {script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()}
    if revision is not None and revision not in known:
        raise StoreError(
            f"{name} is from a newer version of manyfew, and was left untouched",
            say("it is from a newer version of Many or Few"),
        )
    return revision


def _check_pages(file: Path) -> None:
    try:
        with closing(read_only(file)) as connection:
            verdict = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.OperationalError:
        raise  # locked or unreadable, which is not damage
    except sqlite3.DatabaseError:
        verdict = "damaged"
    if verdict != "ok":
        raise StoreError(
            f"{file} is damaged, and was left untouched; restore a backup",
            say("the database is damaged"),
        )


def latest_revision() -> str | None:
    return ScriptDirectory(str(MIGRATIONS)).get_current_head()


def migrate(engine: sa.Engine) -> None:
    """Bring the schema up to date, in one transaction."""
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
