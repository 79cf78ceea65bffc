"""The playbook editor, on a phone and a laptop."""

import json
import re

import pytest
from playwright.sync_api import expect

from playbooks.store.drafts import MOST_OPEN
from tests.browser.devices import LAPTOP
from tests.browser.sheets import at, option, tap
from tests.cast import open_table
from tests.playbooks.litter import Cat
from tests.playbooks.random_cats import EXAMPLE

SMALL = (390, 664)
FILL_UP = """async (addresses) => {
    const headers = { "X-CSRFToken": document.body.dataset.csrf };
    const body = new URLSearchParams({ name: "Old" });
    for (const address of addresses) await fetch(address, { method: "POST", headers, body });
}"""


@pytest.fixture
def mc(server):
    return open_table("gray-city", name="Mira", server=server)


def unfold(phone, *folds):
    tap(phone, *(f"#{fold} > summary" for fold in folds))


def write(phone, **values):
    for name, value in values.items():
        is_row = name.startswith(("talents_", "keys_"))
        field = at(phone, f"#id_{name.replace('_', '-', 2) if is_row else name}")
        if name.endswith("effect"):
            field.select_option(label=value)
        else:
            field.fill(value)


def follow(phone, name):
    with phone.page.expect_navigation():
        phone.tap(phone.page.get_by_role("link", name=name, exact=True).first, wait=False)
    phone.connected()


def test_a_playbook_is_built_from_blank_on_a_phone_and_its_effects_are_played(mc, device):
    phone = device(size=SMALL).sit(mc, "playbooks/")
    follow(phone, "Start blank")
    phone.shoot("editor-blank")
    write(phone, name="The Librarian", blurb="You sleep on the rarest books.")
    tap(phone, "#portrait-magus", "#save")
    expect(at(phone, "#id_talents-0-name")).to_be_focused()
    expect(at(phone, "#id_keys-1-name_error")).to_have_text("Fill this in.")
    phone.shoot("editor-mistakes")

    write(phone, talents_0_name="Footnote", keys_0_name="Reader", keys_1_name="Napper")
    unfold(phone, "more-talents-0")
    write(phone, talents_0_effect="Asks the MC a question", talents_0_cost_coins="2")
    phone.page.get_by_label("The question for the MC").fill("Who wrote this?")
    phone.shoot("editor-talent")
    tap(phone, "#add-keys")
    phone.page.keyboard.type("Paper cut")
    unfold(phone, "more-keys-2")
    write(phone, keys_2_coins="5", keys_2_injures="1")
    tap(phone, "#up-keys-2", "#remove-keys-1")
    phone.shoot("editor-keys")
    unfold(phone, "part-move", "part-track")
    write(phone, signature_effect="Holds them for questions", signature_questions="Which shelf?")
    write(phone, steady_track="Dusty", steady_boxes="1", steady_effect="Turns talents off")
    phone.tap("Preview")
    expect(at(phone, "#preview-panel")).to_contain_text("Turns talents off")
    phone.shoot("editor-preview")
    tap(phone, "#preview-panel [data-close]", "#save")
    phone.shoot("editor-review")
    phone.rest_finger()
    at(phone, "#confirm").dblclick()
    expect(at(phone, "#homebrew-the-librarian")).to_be_visible()
    expect(at(phone, "#drafts")).to_be_hidden()
    assert mc.log[0] == "Mira added the Librarian playbook"
    [playbook] = mc.view["homebrew"].values()
    keys = [(key["name"], key["pays_on_fate"]) for key in playbook["keys"]]
    assert keys == [("Reader", None), ("Paper cut", None)]

    picks = {"talents": ["footnote"], "keys": ["reader", "paper-cut"]}
    ana = mc.join("Ana")
    cat = Cat(ana, ana.do("create_cat", playbook="the-librarian", name="Dewey", **picks)["cat"])
    phone = device(size=SMALL).sit(ana)
    tap(phone, "#key-paper-cut", "#talent-footnote")
    assert (cat["pool"], cat["tracks"]["injured"], cat["portrait"]) == (12, 1, "magus")
    assert cat["owed"][0]["text"] == "Who wrote this?"
    cat.do("toss", coins=1, heads=1)
    tap(phone, option("signature"), "#confirm-move")
    assert (cat["held"], cat["last_box"]) == (1, "Panicked")
    expect(at(phone, "#talent-footnote")).to_have_attribute("data-why", re.compile("DUSTY box"))


def test_a_draft_outlasts_a_dead_network_a_reload_leaving_and_a_second_device(mc, device, wifi):
    phone = device(size=SMALL, server=wifi).sit(mc, "playbook-editor/?playbook=dandy")
    wifi.cut()
    write(phone, name="", blurb="Typed\nin a tunnel")
    unfold(phone, "part-keys")
    tap(phone, "#add-keys")
    phone.page.keyboard.type("Mole")
    tap(phone, "#save")
    expect(at(phone, "#notice-unsaved")).to_be_visible()
    phone.shoot("editor-offline")
    wifi.mend()
    expect(at(phone, "#notice-unsaved")).to_be_hidden()
    phone.page.reload()
    expect(at(phone, "#id_blurb")).to_have_value("Typed\nin a tunnel")
    expect(at(phone, "#id_keys-3-name")).to_have_value("Mole")
    expect(at(phone, "#id_name_error")).to_be_visible()

    other = device(size=SMALL).sit(mc, "playbooks/")
    follow(other, "Open")
    expect(at(other, "#id_keys-3-name")).to_be_visible()
    write(other, name="Fop")
    follow(other, "Close")
    expect(at(other, "#drafts .name")).to_have_text(["Fop"])
    write(phone, name="Beau")
    expect(at(phone, "#notice-crossed")).to_be_visible()
    follow(phone, "Close")
    expect(at(phone, "#drafts .name")).to_have_text(["Beau", "Fop"])
    phone.tap(phone.button("Put away").first)
    expect(at(phone, "#closed-drafts .name")).to_have_text(["Beau"])
    phone.shoot("playbooks-drafts")
    follow(phone, "Open")

    tap(phone, "#save")
    expect(at(phone, "#confirm")).to_be_visible()
    wifi.cut()
    phone.tap("Add to the table", wait=False)
    expect(phone.toast).to_contain_text("Offline")
    wifi.mend()
    expect(at(phone, "#homebrew-fop")).to_be_visible()
    assert mc.view["homebrew"]["fop"]["blurb"] == "Typed\nin a tunnel"


def test_what_was_typed_offline_is_sent_later_and_waits_if_there_is_no_room(mc, device, wifi):
    phone = device(size=SMALL, server=wifi).sit(mc, "playbook-editor/")

    def type_offline_and_leave(**values):
        wifi.cut()
        write(phone, **values)
        address = phone.page.evaluate("location.href")
        phone.page.goto("about:blank")
        wifi.mend()
        return address

    def expect_at(address, name):
        phone.page.goto(address)
        # Until it has sent what it holds, the page hides the form.
        expect(at(phone, "#id_name:visible")).to_have_value(name)
        phone.connected()

    expect_at(first_address := type_offline_and_leave(name="Mo"), "Mo")
    type_offline_and_leave(name="Mole")
    expect_at(first_address, "Mole")
    type_offline_and_leave(name="Vole")
    other = device(size=SMALL).sit(mc, "playbooks/")
    other.tap("Put away")
    phone.sit(mc, "playbooks/")
    expect(at(phone, "#notice-crossed")).to_be_visible()
    expect(at(phone, "#closed-drafts .name")).to_have_text(["Vole"])
    expect(at(phone, "#drafts")).to_be_hidden()

    address = f"/t/{mc.code}/playbook-editor/form?version=v%d.1"
    phone.page.evaluate(FILL_UP, [address % number for number in range(MOST_OPEN)])
    follow(phone, "Start blank")
    write(phone, name="Shrew")
    expect(at(phone, "#notice-unkept")).to_contain_text("only 20 drafts")
    phone.shoot("editor-no-room")
    follow(phone, "Close")
    expect(at(phone, "#unsent-drafts")).to_contain_text("only 20 drafts")
    phone.shoot("playbooks-unsent")
    follow(phone, "Open them")
    expect(at(phone, "#id_name")).to_have_value("Shrew")
    write(phone, name="Shrewd")
    follow(phone, "Close")
    phone.tap(phone.button("Put away").first)
    expect(at(phone, "#drafts .name").first).to_have_text("Shrewd")
    expect(at(phone, "#unsent-drafts")).to_be_hidden()


def test_on_a_laptop_the_preview_follows_the_typing_and_an_edit_names_its_cats(mc, device):
    mc.do("add_playbook", playbook=EXAMPLE)
    ana = mc.join("Ana")
    ana.do("create_cat", playbook="ships-cat", name="Kipper", talents=["sea-legs"], keys=["ratter"])
    laptop = device(size=LAPTOP).sit(mc, "playbook-editor/?playbook=ships-cat")
    unfold(laptop, "part-talents", "fold-talents-0", "part-bond")
    field = at(laptop, "#id_bond_text")
    field.fill("You them.")
    for _ in " them.":
        field.press("ArrowLeft")
    place = "(field) => [field.getBoundingClientRect().top, document.activeElement === field]"
    before = field.evaluate(place)
    laptop.page.keyboard.type(" truly", delay=100)
    ana.do("journal", text="Meanwhile")
    laptop.page.keyboard.type(" adore", delay=100)
    expect(at(laptop, "#preview")).to_contain_text("You truly adore them.")
    assert field.evaluate(place) == before
    expect(at(laptop, "#preview").get_by_text("You truly adore them.")).to_be_in_viewport()
    tap(laptop, "#remove-talents-0")
    laptop.shoot("editor-laptop")

    laptop.sit(mc, "playbook-editor/?playbook=ships-cat")
    expect(at(laptop, "#notice-resumed")).to_be_visible()
    expect(at(laptop, "#restore-talents-0")).to_be_visible()
    tap(laptop, "#save")
    expect(at(laptop, "#effects")).to_contain_text("Kipper loses the talent Sea legs.")
    mc.do("add_playbook", playbook=EXAMPLE | {"pool": 7})
    expect(at(laptop, "#review-warning")).to_contain_text("changed at the table")
    laptop.shoot("editor-effects")
    with laptop.page.expect_download() as download:
        laptop.tap("Download")
    assert download.value.suggested_filename == "ships-cat.json"
    assert len(json.loads(download.value.path().read_bytes())["talents"]) == 1
    laptop.tap(at(laptop, "#print"), wait=False)
    expect(at(laptop, ".page.sheet")).to_contain_text("You truly adore them.")
    laptop.tap(laptop.page.get_by_role("link", name="Back"), wait=False)
    expect(at(laptop, "#restore-talents-0")).to_be_visible()
    tap(laptop, "#save")
    laptop.tap("Save the changes", wait=False)
    expect(at(laptop, "#undo")).to_contain_text("Change Ship’s Cat")
    assert ana.view["cats"][0]["talents"] == []


def test_playbooks_come_from_another_table_and_from_files_and_replace_nothing(mc, device, server):
    mc.do("add_playbook", playbook=EXAMPLE | {"name": "The Librarian"})
    phone = device(size=SMALL).sit(mc)
    # A table of the same group would start with the playbook.
    phone.page.goto("/g/new/")
    phone.tap("Start the group")
    phone.rest_finger()
    phone.page.goto("/new/gray-city/?solo=1")
    with phone.page.expect_navigation():
        phone.tap(at(phone, "[type=submit].primary"), wait=False)
    phone.sit(host := phone.player, "playbooks/")
    expect(phone.button("Bring over The Librarian")).to_be_visible()
    phone.shoot("playbooks-elsewhere")
    phone.tap("Bring over The Librarian")
    expect(at(phone, "#elsewhere")).to_be_hidden()

    def upload(**changes):
        content = json.dumps(EXAMPLE | changes).encode()
        file = {"name": "mine.json", "mimeType": "application/json", "buffer": content}
        at(phone, "#playbook-file").set_input_files(file)

    upload(name="The Thief")
    expect(at(phone, "#own-playbooks h3")).to_have_text(["The Librarian", "The Thief"])
    phone.shoot("playbooks")
    upload(name="The Thief", pool=5)
    expect(at(phone, "#review")).to_contain_text("This replaces “The Thief”")
    assert host.view["homebrew"]["the-thief"]["pool"] == 9
