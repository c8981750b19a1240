import errno
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from manyfew.store import Change, Checkpoint, InUse, RoomRecord, Store, StoreError, backup, schema
from manyfew.store import database as opening
from manyfew.store.backup import back_up_existing
from manyfew.store.queries import CHECKPOINTS_KEPT

LESSON = RoomRecord("a", "lesson", None, "CODE", "Zoë’s class", 1, 0, False, 1.5, 1.5, "{}")
TABLE = replace(LESSON, id="b", kind="economy", parent_id="a", code=None, save='"Unforgettable"')


@pytest.fixture
def store(tmp_path, database):
    with Store(tmp_path, database) as opened:
        opened.create(Change(LESSON, granted=frozenset({("hash", "ada")})))
        opened.create(Change(TABLE))
        yield opened


def play(store, *types, **more):
    old = store.room("b")
    record = replace(old, version=old.version + 1, last_seq=old.last_seq + len(types))
    store.commit(Change(record, [{"type": kind} for kind in types], **more))


def delete(store, room_id):
    store.families.hide(room_id)
    return len([*store.families.erase(room_id)])


def history(store, **options):
    return [(event["seq"], event["type"]) for event in store.events("b", **options)]


def test_the_migrations_build_the_schema_that_the_queries_use(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_rooms_and_features_reach_no_sql_but_through_the_store():
    package, sql = (
        Path(schema.__file__).parents[1],
        r"sqlalchemy|(import|from) sqlite3|store\.(engine|schema)",
    )
    files = [f for part in ("rooms", "web", "features") for f in (package / part).rglob("*.py")]
    assert files and not [f for f in files if re.search(sql, f.read_text(encoding="utf-8"))]


def test_rooms_are_found_again_after_reopening(store, tmp_path, database):
    play(store, "dice", "move", "dice")
    store.close()
    with Store(tmp_path, database) as again:
        assert again.room_by_code("CODE") == LESSON
        assert again.rooms_of_token("hash") == [LESSON]
        assert history(again) == [(1, "dice"), (2, "move"), (3, "dice")]
        assert history(again, types=["dice"], last=1) == [(3, "dice")]
        assert history(again, before=2) == [(1, "dice")]


def test_text_in_any_script_is_stored_whole_and_counted_by_its_size(store):
    event = {"type": "said", "text": "🎲" * 1000 + "é\u2028\0"}
    _, before = store.teachers.usage(TABLE.teacher)
    store.commit(Change(replace(TABLE, version=2, last_seq=1), [event]))
    assert store.events("b") == [event | {"seq": 1}]
    assert store.teachers.usage(TABLE.teacher)[1] - before > len(event["text"].encode())


def test_a_commit_that_fails_halfway_stores_nothing(store):
    play(store, "dice", receipt="once")
    before = store.room("b")
    with pytest.raises(StoreError) as failure:
        play(store, "move", receipt="once")
    assert "constraint" not in str(failure.value)
    assert (store.room("b"), history(store)) == (before, [(1, "dice")])


def test_a_version_cannot_be_stored_twice(store):
    with pytest.raises(StoreError, match="not the one in memory"):
        store.commit(Change(TABLE))


def test_a_rewind_takes_later_events_and_checkpoints_out(store):
    first, second = Checkpoint(1, 1, {}, {"n": 1}), Checkpoint(2, 2, {}, {"n": 2})
    play(store, "turn", "turn", "dice", checkpoints=[first, second])
    play(store, "move", rewind_to=first)
    assert history(store) == [(1, "turn"), (4, "move")]
    assert store.checkpoints("b") == [first]
    exported = {record.id: [*batches] for record, batches in store.families.histories("a")}
    assert exported == {"a": [], "b": [['{"type":"turn"}', '{"type":"move"}']]}


def test_only_the_latest_checkpoints_are_kept(store):
    play(store, checkpoints=[Checkpoint(mark, 0, {}, {}) for mark in range(100)])
    assert [c.mark for c in store.checkpoints("b")] == list(range(100 - CHECKPOINTS_KEPT, 100))


def test_deleting_a_lesson_leaves_no_trace_of_it(store, tmp_path):
    play(store, "dice")
    delete(store, "a")
    assert (store.room("b"), history(store), store.grants("a")) == (None, [], frozenset())
    assert not [f for f in tmp_path.iterdir() if b"Unforgettable" in f.read_bytes()]


def test_a_second_server_is_refused_even_from_another_folder(store, tmp_path, database):
    with pytest.raises(StoreError, match="already using"):
        Store(tmp_path / "elsewhere", database)


def test_a_backup_taken_while_open_is_a_working_database(store, tmp_path, database):
    play(store, "dice")
    back_up_existing(tmp_path, database, tmp_path / "restored" / "manyfew.db")
    with Store(tmp_path / "restored") as restored:
        assert (restored.room("a"), history(restored)) == (LESSON, [(1, "dice")])
        delete(restored, "a")
        assert restored.room("b") is None


def test_a_backup_overwrites_nothing(store, tmp_path, database):
    (target := tmp_path / "essay.txt").write_text("mine")
    with pytest.raises(StoreError, match="exists already"):
        back_up_existing(tmp_path, database, target)
    assert target.read_text() == "mine"


def test_a_newer_database_is_refused(store, tmp_path, database):
    with store.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    store.close()
    before = {file: file.read_bytes() for file in tmp_path.glob("*.db")}
    with pytest.raises(StoreError, match="newer version"):
        Store(tmp_path, database)
    assert before == {file: file.read_bytes() for file in tmp_path.glob("*.db")}


def add_migration(tmp_path, monkeypatch, then=""):
    folder = shutil.copytree(opening.MIGRATIONS, tmp_path / "migrations")
    (folder / "versions" / "later.py").write_text(
        "from alembic import op\nrevision = 'later'\n"
        f"down_revision = {opening.latest_revision()!r}\n"
        f"def upgrade():\n    op.execute('UPDATE rooms SET title = id')\n    {then}\n"
    )
    monkeypatch.setattr(opening, "MIGRATIONS", folder)


def test_a_backup_is_made_before_a_migration(store, tmp_path, database, monkeypatch):
    store.close()
    add_migration(tmp_path, monkeypatch)
    with Store(tmp_path, database) as migrated:
        assert migrated.room("a").title == "a"
    (file,) = (tmp_path / "backups").iterdir()
    with closing(sqlite3.connect(file)) as copy:
        assert copy.execute("SELECT DISTINCT title FROM rooms").fetchall() == [(LESSON.title,)]


def test_a_migration_that_fails_changes_nothing(store, tmp_path, database, monkeypatch):
    store.close()
    with monkeypatch.context() as patch:
        add_migration(tmp_path, patch, "op.execute('DROP TABLE receipts'); op.execute('NONSENSE')")
        with pytest.raises(StoreError):
            Store(tmp_path, database)
    with Store(tmp_path, database) as again:
        assert (again.room("a"), again.has_receipt("a", "none")) == (LESSON, False)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database at all" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:8192] + b"\xff" * 8192 + data[16384:],
    ],
    ids=["overwritten", "cut short", "bad pages"],
)
def test_a_damaged_database_is_refused_untouched(tmp_path, damage):
    Store(tmp_path).close()
    file = tmp_path / "manyfew.db"
    file.write_bytes(damaged := damage(file.read_bytes()))
    with pytest.raises(StoreError, match="damaged"):
        Store(tmp_path)
    assert file.read_bytes() == damaged


def test_another_programs_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "manyfew.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    with pytest.raises(StoreError, match="another program's"):
        Store(tmp_path)


def test_sqlite_waits_for_the_disk(tmp_path):
    with Store(tmp_path) as store, store.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@pytest.mark.parametrize(
    ("file", "uri"),
    [
        (r"\\school\staff\Zoë #1\m.db", "file:////school/staff/Zo%C3%AB%20%231/m.db"),
        (r"C:\Users\m.db", "file:///C:/Users/m.db"),
    ],
)
def test_a_network_share_is_no_host_to_sqlite(file, uri):
    assert opening.sqlite_uri(PureWindowsPath(file)) == uri
    with pytest.raises(sqlite3.OperationalError, match="unable to open"):  # not "invalid uri"
        sqlite3.connect(f"{uri}?mode=ro", uri=True)


def test_a_large_family_is_erased_in_small_steps_and_unseen_from_the_first(store):
    play(store, *["dice"] * 2000)
    store.families.hide("a")
    assert (store.room("a"), store.room_by_code("CODE")) == (None, None)
    assert delete(store, "a") >= 4
    assert (store.families.any_stored(["a", "b"]), history(store)) == (False, [])


def test_a_full_disk_gives_up_the_spare_space_to_delete(tmp_path):
    spare = tmp_path / "spare-space.bin"

    def full_disk(connection):
        if spare.exists():
            raise OSError(errno.ENOSPC, "No space left on device")

    with Store(tmp_path) as store:
        store.create(Change(LESSON))
        store.create(Change(TABLE))
        store.families.spare_space.set_aside()
        sa.event.listen(store.engine, "commit", full_disk)
        with pytest.raises(StoreError, match="the disk is full"):
            store.settings.set("any", 1)
        delete(store, "a")
        assert not store.families.any_stored(["a", "b"])


def test_a_full_disk_gives_up_the_spare_space_to_start(tmp_path, monkeypatch):
    (spare := tmp_path / "spare-space.bin").touch()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    with Store(tmp_path) as store:
        store.families.spare_space.set_aside()
    assert not spare.exists()


KILLED_BACKUP = """
import os, pathlib, sys
from manyfew.store import backup
backup.copy_pages = lambda file, partial: (partial.write_bytes(b"half"), os._exit(9))
backup.back_up_existing(pathlib.Path(sys.argv[1]), None, pathlib.Path(sys.argv[2]))
"""


@pytest.mark.process
@pytest.mark.parametrize("then", ["start", "backup"])
def test_what_a_killed_backup_left_is_cleared_away(tmp_path, then):
    Store(tmp_path).close()
    folder = tmp_path / "backups"
    subprocess.run([sys.executable, "-c", KILLED_BACKUP, tmp_path, folder / "monday.db"])
    assert (folder / "monday.db.partial").exists()
    (folder / "essay.partial").touch()
    if then == "start":
        Store(tmp_path).close()
    else:
        back_up_existing(tmp_path, None, folder / "tuesday.db")
    assert {file.name for file in folder.iterdir()} - {"tuesday.db"} == {"essay.partial"}


def test_a_backup_that_is_running_is_not_cleared_away(tmp_path, monkeypatch):
    Store(tmp_path).close()
    copy = backup.copy_pages
    monkeypatch.setattr(
        backup, "copy_pages", lambda *files: (copy(*files), backup.clear_unfinished(tmp_path))
    )
    back_up_existing(tmp_path, None, tmp_path / "copy.db")
    assert (tmp_path / "copy.db").stat().st_size


def test_the_lock_is_taken_again_after_postgres_restarts(tmp_path, postgres):
    url = postgres.new_database()
    with Store(tmp_path, url) as first:
        postgres.stop()
        postgres.start()
        first.claim.renew()
        with pytest.raises(InUse):
            Store(tmp_path, url)


def test_a_server_that_has_lost_the_lock_to_another_writes_nothing(tmp_path, postgres):
    url = postgres.new_database()
    with Store(tmp_path, url) as first:
        first.claim.release()
        with Store(tmp_path, url), pytest.raises(StoreError, match="taken over"):
            first.create(Change(LESSON))
        first.create(Change(LESSON))


@pytest.mark.parametrize("url", ["mysql://x/y", "nonsense", "sqlite://", "postgresql://h:port/x"])
def test_an_unusable_url_names_the_forms(tmp_path, url):
    with pytest.raises(StoreError, match="postgresql://USER@HOST/NAME"):
        Store(tmp_path, url)


def test_postgres_soon_frees_the_locks_of_a_server_that_has_gone_silent(tmp_path, postgres):
    with Store(tmp_path, postgres.new_database()) as store, store.engine.connect() as connection:
        idle, interval, count = (
            int(connection.exec_driver_sql(f"SHOW tcp_keepalives_{name}").scalar())
            for name in ("idle", "interval", "count")
        )
    assert 0 < idle + interval * count <= 30
