from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.safekeeping.running import succeeds
from tests.safekeeping.tables import any_party, asking, claimed, exported, imported, let_in


def test_a_seat_moves_to_a_new_phone_and_the_old_one_is_signed_out(device, server):
    (host, ana, _), _ = any_party(server)
    hosts, old, new = device().sit(host, "seats/"), device().sit(ana), device()
    hosts.shoot("seats")
    hosts.tap("Change Ana’s seat")
    hosts.shoot("seat-panel")
    hosts.tap(hosts.page.get_by_role("link", name="Move to another phone"))
    hosts.tap("Show the QR code")
    link = hosts.page.get_by_label("Or send this link").input_value()
    hosts.shoot("seat-link")

    new.page.goto(urlsplit(link).path)
    new.shoot("seat-claim")
    new.tap("Sit here as Ana")
    assert new.connected().player.seat == ana.seat
    expect(old.button("Take my seat back")).to_be_visible()
    assert (hosts.taps, new.taps) == (3, 1)


def test_the_host_locks_removes_and_hands_over_and_then_leaves(device, server):
    (host, ana, ben), _ = any_party(server)
    hosts, bens = device().sit(host, "seats/"), device().sit(ben)
    hosts.tap("Lock the table")
    hosts.tap("Change Ben’s seat")
    hosts.tap("Remove Ben")
    expect(bens.page.get_by_text("The host has locked this table")).to_be_visible()
    hosts.tap("Change Ana’s seat")
    hosts.tap("Make Ana the host")
    expect(hosts.button("Unlock the table")).to_have_count(0)
    hosts.tap("Change Hana’s seat")
    hosts.tap("Leave the table")
    expect(hosts.button("Ask for my seat")).to_be_visible()
    assert ana.document["seats"] == [{"id": ana.seat, "name": "Ana"}]


def test_a_twin_is_merged_and_its_phone_moves_into_the_first_seat(device, server):
    (host, ana, _), _ = any_party(server)
    hosts, twins = device().sit(host, "seats/"), device().sit(host.join("Ana"))
    expect(hosts.page.locator("#seat-5")).to_contain_text("Ana (2)")
    hosts.shoot("seats-twins")
    hosts.tap("Merge with the first Ana")
    expect(twins.page.locator("body")).to_have_attribute("data-seat", str(ana.seat))
    expect(hosts.page.locator("#seat-2").get_by_text("● here")).to_be_visible()


def test_offline_at_an_imported_table_the_seats_controls_wait_and_count_once(device, server):
    host = imported(exported(any_party(server)[0][0]), server)
    ana = claimed(host, seat=2)
    host.join("Ana")
    (wanted, word), (unwanted, other_word) = asking(host, "Ana"), asking(host, "Ana")
    spare = let_in("Hana", by=host)
    phone = device().sit(host, "seats/")
    before = len(host.log)
    phone.context.set_offline(True)
    phone.page.get_by_label("Title").fill("Thursdays")
    for button in (
        phone.page.locator("#asks").get_by_role("button", name=f"Let in Ana: {word}"),
        phone.page.locator("#asks").get_by_role("button", name=f"No: {other_word}"),
        phone.button("Merge with the first Ana"),
        phone.button("Sign out").last,
        phone.button("Save the title"),
    ):
        phone.rest_finger()
        button.dblclick()
    assert len(host.log) == before
    phone.context.set_offline(False)
    phone.settle()
    assert host.log[: len(host.log) - before] == [
        "Hana titled the table “Thursdays”",
        "Hana signed a device out",
        "Hana, the host, merged the two seats called Ana",
        "Hana, the host, let a new device into Ana’s seat",
    ]
    assert wanted.document["seat"] == ana.seat
    assert unwanted.call("GET", "/asks").json()["state"] == "ended"
    assert spare.call("GET").status_code == 401
    expect(phone.toast).to_be_hidden()


def test_a_table_is_downloaded_deleted_and_imported_and_a_player_comes_back(device, server):
    hosts, anas = device().sit(any_party(server)[0][0], "seats/"), device()
    hosts.tap(hosts.page.get_by_role("link", name="Delete the table"))
    hosts.shoot("delete-table")
    with hosts.page.expect_download() as download:
        hosts.tap(hosts.page.get_by_role("link", name="Download the table first"))
    file = download.value.path()
    hosts.tap("Delete it for good")
    hosts.tap(hosts.page.get_by_role("link", name="Import a table or a group"))
    hosts.page.get_by_label("The file").set_input_files(file)
    hosts.shoot("import")
    hosts.tap("Import")
    hosts.connected().shoot("seats-imported")

    anas.page.goto(f"/t/{hosts.player.code}/")
    anas.shoot("join-imported")
    anas.tap("I am Ana")
    assert anas.connected().player.seat == 2
    expect(hosts.page.get_by_text("not back yet", exact=True)).to_have_count(1)


def test_an_open_page_follows_a_restored_backup_and_plays_on(device, own_server, tmp_path):
    (host, ana, _), _ = any_party(own_server)
    phone = device(server=own_server).sit(host, "seats/")
    succeeds("backup", tmp_path / "backup", "--data", own_server.data)
    ana.do("rename_seat", name="Regretted")
    expect(phone.page.locator("#seat-2")).to_contain_text("Regretted")
    succeeds("restore", tmp_path / "backup", "--data", own_server.data)
    expect(phone.page.locator("#seat-2")).not_to_contain_text("Regretted")
    phone.tap("Lock the table")
    assert host.log[:2] == ["Hana locked the table", "TV joined"]
    assert phone.loads == 1
