from playwright.sync_api import expect

from sessions.pages.devices import COOKIE
from tests.groups.club import new_club
from tests.groups.lists import COLUMNS
from tests.groups.tables import finished_table


def choose(phone, text):
    file = {"name": "plays.csv", "mimeType": "text/csv", "buffer": text.encode()}
    phone.page.locator("[type=file]").set_input_files(file)


def test_a_spreadsheet_is_chosen_once_asked_about_matched_and_imported(device, server):
    club, phone = new_club("Tuesdays", server), device()
    finished_table(club)
    phone.context.add_cookies([{"name": COOKIE, "value": club.token, "url": phone.origin}])
    phone.page.goto(f"/g/{club.key}/files/")
    phone.shoot("group-files")
    sheet = COLUMNS.replace("2026-03-04", "03/04/2026").replace("2026-03-25", "05/04/2026")
    choose(phone, sheet.replace("Ben", "Benny Hill"))
    expect(phone.button("The day comes first: 3 April 2026")).to_be_visible()
    phone.shoot("import-question")
    phone.tap("The day comes first: 3 April 2026")
    phone.page.get_by_label("Benny Hill").select_option(label="Ben")
    phone.page.get_by_label("Zoë").select_option(label="A new guest")
    phone.shoot("import-preview")

    phone.context.set_offline(True)
    phone.tap("Import 3 plays")
    expect(phone.page.get_by_role("alert")).to_contain_text("could not be sent")
    phone.context.set_offline(False)
    phone.rest_finger()
    phone.tap("Import 3 plays")
    expect(phone.page.locator("#added")).to_contain_text("New plays: 3. New people: 1.")
    phone.shoot("imported")
    assert (club.person("Ben")["other_names"], club.person("Zoë")["guest"]) == (
        ["Benny Hill"],
        True,
    )

    with phone.page.expect_download() as download:
        phone.tap(phone.page.get_by_role("link", name="Download the plays as CSV"))
    phone.page.locator("[type=file]").set_input_files(download.value.path())
    expect(phone.page.locator("#preview")).to_contain_text("has all of them already")
