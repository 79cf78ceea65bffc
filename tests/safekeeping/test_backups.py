import json
import re
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.safekeeping.running import fails, succeeds
from tests.safekeeping.tables import any_party, claimed, exported, whole_log
from tests.server import PROJECT, Server, clean_environment, free_port

pytestmark = pytest.mark.sqlite


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def wait_for(socket, text):
    while text not in (message := socket.recv(30)):
        pass
    return json.loads(message)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A stopped server's data folder, and the host of its one table."""
    with Server(tmp_path_factory.mktemp("played")) as server:
        host = any_party(server)[0][0]
    shutil.rmtree(server.data / "backups")
    return server.data, host


@pytest.fixture
def data(played, tmp_path):
    return shutil.copytree(played[0], tmp_path / "data")


def test_a_backup_restored_under_open_phones_sticks_on_every_one(own_server, tmp_path):
    (host, ana, _), _ = any_party(own_server)
    backup, place = tmp_path / "evening.sqlite3", ("--data", own_server.data)
    then = host.document, whole_log(host)
    succeeds("backup", backup, *place)
    ana.do("rename_seat", name="Regretted")
    later_table = any_party(own_server)[0][0]

    with host.socket() as api, ana.page_socket("seats") as page:
        wait_for(api, "Regretted"), wait_for(page, "Regretted")
        told = succeeds("restore", backup, *place)
        assert json.loads(api.recv(30)) == then[0]
        assert "Regretted" not in wait_for(page, '"html"')["html"]
        assert (host.document, whole_log(host)) == then
        assert later_table.call("GET").status_code == 404
        assert ana.refused("rename_seat", name="Late", seen=then[0]["version"] + 1).status == 409
        ana.do("rename_seat", name="Onward")
        assert wait_for(api, "Onward")["version"] == then[0]["version"] + 1

    own_server.kill()
    own_server.start()
    assert "Regretted" not in str(whole_log(host))
    succeeds("restore", re.search("replaced is in (.*)", told)[1], *place)
    assert host.log[0] == "Ana now goes by Regretted"


def test_a_backup_never_overwrites_the_database_or_a_strangers_file(data, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")
    assert "not an earlier backup" in fails("backup", notes, "--data", data)
    assert "database itself" in fails("backup", data / "companion.sqlite3", "--data", data)
    assert "no database" in fails("backup", "--data", tmp_path / "mistyped")
    assert "no folder" in fails("backup", f"{tmp_path}/unplugged/", "--data", data)
    assert notes.read_text() == "mine"


def test_a_damaged_database_never_replaces_a_good_backup(data, tmp_path):
    nightly, live = tmp_path / "nightly.sqlite3", data / "companion.sqlite3"
    succeeds("backup", nightly, "--data", data)
    good = nightly.read_bytes()
    sql(live, "PRAGMA wal_checkpoint(TRUNCATE)")
    [(page,)] = sql(live, "SELECT rootpage FROM sqlite_master WHERE name = 'tables_logentry'")
    [(size,)] = sql(live, "PRAGMA page_size")
    with live.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert re.search("damaged|malformed", fails("backup", nightly, "--data", data))
    assert nightly.read_bytes() == good


@pytest.fixture
def nightly(data, tmp_path):
    succeeds("backup", tmp_path / "nightly.sqlite3", "--data", data)
    sql(data / "companion.sqlite3", "PRAGMA wal_checkpoint(TRUNCATE)")
    return tmp_path / "nightly.sqlite3"


def test_an_emptied_database_is_neither_backed_up_nor_served_until_it_is_restored(data, nightly):
    good, live, log = nightly.read_bytes(), data / "companion.sqlite3", "companion.sqlite3-wal"
    live.write_bytes(b"")
    (data / log).write_text("the last evening")
    for command in (["backup", nightly], ["recover"], ["serve", "--host=127.0.0.1", "--port=0"]):
        assert "has been emptied" in fails(*command, "--data", data)
    assert (nightly.read_bytes(), live.read_bytes()) == (good, b"")

    succeeds("restore", nightly, "--data", data)
    assert sql(live, "SELECT count(*) FROM tables_table") == [(1,)]
    assert next(data.glob("backups/*-wal")).read_text() == "the last evening"


def test_a_database_that_starts_afresh_says_so_and_never_replaces_a_backup(data, nightly):
    good, live = nightly.read_bytes(), data / "companion.sqlite3"
    live.unlink()
    sql(live, "VACUUM")
    assert "none of the companion’s data" in fails("backup", nightly, "--data", data)
    with Server(data.parent) as server:
        assert "the database is new" in server.output.read_text()
        assert "no tables" in fails("backup", nightly, "--data", data)
    assert nightly.read_bytes() == good


@pytest.mark.parametrize(
    ("change", "is_loss"),
    [("version = version + 1", False), ("version = version - 1", True), ("salt = 'other'", True)],
)
def test_an_earlier_backup_is_kept_if_it_holds_what_the_new_one_lacks(
    data, nightly, change, is_loss
):
    good, live = nightly.read_bytes(), data / "companion.sqlite3"
    sql(live, f"UPDATE tables_table SET {change}")
    told = succeeds("backup", nightly, "--data", data)
    kept = list(nightly.parent.glob("nightly-until-*"))
    assert [(file.read_bytes(), str(file) in told) for file in kept] == [(good, True)] * is_loss
    assert sql(nightly, "SELECT * FROM tables_table") == sql(live, "SELECT * FROM tables_table")


def test_a_backup_that_runs_out_of_room_leaves_the_earlier_one(data, nightly):
    good = nightly.read_bytes()
    done = subprocess.run(
        [sys.executable, "-m", "companion", "backup", nightly, "--data", data],
        cwd=PROJECT,
        env=clean_environment(),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(good) // 2,) * 2),
        capture_output=True,
        text=True,
    )
    assert "cannot make the backup" in done.stderr
    assert nightly.read_bytes() == good
    assert sorted(nightly.parent.iterdir()) == [data, nightly]


def test_a_backup_never_overwrites_another_servers_database(played, own_server):
    data, host = played[0], any_party(own_server)[0][0]
    theirs = own_server.data / "companion.sqlite3"
    assert "a server’s database" in fails("backup", theirs, "--data", data)
    assert sql(theirs, "SELECT code FROM tables_table") == [(host.code,)]


def test_a_damaged_backup_is_refused_and_a_damaged_database_is_replaced(data, tmp_path):
    succeeds("backup", "--data", data)
    (backup,), live = (data / "backups").iterdir(), data / "companion.sqlite3"
    (cut := tmp_path / "cut.sqlite3").write_bytes(backup.read_bytes()[:20_000])
    before = live.read_bytes()
    assert "damaged" in fails("restore", cut, "--data", data)
    assert live.read_bytes() == before

    sql(live, "PRAGMA wal_checkpoint(TRUNCATE)")
    live.write_bytes(b"scrambled" * 1000)
    succeeds("restore", backup, "--data", data)
    assert sql(live, "SELECT count(*) FROM tables_table") == [(1,)]
    assert next(data.glob("backups/before-restore-*3")).read_bytes().startswith(b"scrambled")


@pytest.mark.parametrize(
    "novelty",
    [
        "INSERT INTO django_migrations (app, name, applied) VALUES ('tables', '9999_next', 0)",
        "UPDATE tables_table SET state_version = state_version + 1",
    ],
)
def test_a_newer_database_is_refused_untouched(data, played, novelty):
    sql(live := data / "companion.sqlite3", novelty)
    before = live.read_bytes()
    place = ("--host", "127.0.0.1", "--port", free_port(), "--data", data)
    assert "newer release" in fails("serve", *place)
    assert "newer release" in fails("restore", live, "--data", played[0])
    assert live.read_bytes() == before


def test_an_older_database_is_saved_before_it_is_migrated_and_can_be_restored(data, played):
    subprocess.run(
        [sys.executable, "manage.py", "migrate", "tables", "0001"],
        cwd=PROJECT,
        env=clean_environment(COMPANION_DATA=str(data)),
        check=True,
        capture_output=True,
    )
    older = sql(data / "companion.sqlite3", "SELECT app, name FROM django_migrations")
    with Server(data.parent) as server:
        (saved,) = data.glob("backups/before-*")
        assert sql(saved, "SELECT app, name FROM django_migrations") == older
        succeeds("restore", saved, "--data", data)
        host = type(played[1])(**vars(played[1]) | {"server": server})
        assert host.call("POST", "/links", {"seat": host.seat}).status_code == 201
    with Server(data.parent):
        assert list(data.glob("backups/before-migration-*")) == [saved]


def test_a_lost_host_seat_is_recovered_from_the_command_line(own_server):
    host, place = any_party(own_server)[0][0], ("--data", own_server.data)
    host.do("lock_table", locked=True)
    assert re.search(f"{host.code} .* 1 Hana \\(host\\)", succeeds("recover", *place))
    assert "No table has the code" in fails("recover", "NONE", *place)
    key = re.search(r"/claim/(\S+)/", succeeds("recover", host.code.lower(), *place))[1]
    assert claimed(host, key=key).do("lock_table", locked=False) == {}
    assert host.call("GET").status_code == 401


def test_check_passes_a_sound_export_and_names_the_mistake_in_another(server, tmp_path):
    file, path = exported(any_party(server)[0][0]), tmp_path / "table.json"
    path.write_text(json.dumps(file), "utf-16")
    assert "with 3 seats" in succeeds("check", path)
    path.write_text(json.dumps(file | {"version": "many"}))
    assert "“version” should be a whole number" in fails("check", path)
    assert "cannot read" in fails("check", tmp_path / "absent.json")
