from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.server import Server
from tests.test_demo import DEMO


def test_two_visitors_share_the_demo_table(device, tmp_path):
    with Server(tmp_path, command=DEMO) as demo:
        mc, phone = device(server=demo, size=LAPTOP), device(server=demo)
        for visitor in (mc, phone):
            visitor.page.goto("/demo/")
        phone.shoot("demo-door")
        mc.tap("Look around as the MC")
        phone.tap("Moxie")
        mc.connected().shoot("demo-dashboard")
        phone.connected()
        mc.tap("Sick: Moxie")
        expect(phone.page.locator("#is-sick")).to_have_attribute("aria-pressed", "true")
