"""A friend plays through Caddy and HTTPS, while another phone plays at the home address."""

import pytest
from playwright.sync_api import expect

from tests.safekeeping.hosts import secret_of
from tests.server import Server
from tests.services import Caddy

pytestmark = pytest.mark.services


def test_a_game_is_played_through_caddy_and_at_home_at_once(device, tmp_path):
    caddy = Caddy("cats.test")
    public = f"https://{caddy.address}"
    server = Server(tmp_path, env={"COMPANION_PUBLIC_URL": public})
    caddy.upstream_port = server.port
    with server, caddy:
        home = device(server=server, host="table.lan")
        # The browser does not know Caddy's own authority, and then refuses a service worker.
        far = device(
            server=server, origin=public, ignore_https_errors=True, service_workers="block"
        )
        home.page.goto("/new/ghosts/")
        home.page.get_by_label("Your name").fill("Ana")
        home.page.get_by_label("A real board").check()
        home.tap("Start")
        code = home.connected().player.code
        assert (
            home.page.locator("#invite [data-link]").get_attribute("data-link")
            == f"{public}/t/{code}/"
        )

        far.join(code, "Ben")
        assert [each.page.evaluate("isSecureContext") for each in (home, far)] == [False, True]
        assert {cookie["secure"] for cookie in far.context.cookies()} == {True}
        assert "table.lan" not in far.page.content()
        for first, second in ((home, far), (far, home)):
            first.tap(first.page.locator("#south-blue"))
            expect(second.page.locator("#south-blue")).to_contain_text("3 blue left")
            second.tap(second.page.locator("#south-escape"))
            if first is home:
                first.tap("Next match")
                second.catch_up()
        for each in (home, far):
            expect(each.connected().page.locator("#result")).to_contain_text("Ana wins 2–0")

        assert far.page.goto("/host/").status == 403
        far.page.goto(f"/host/{secret_of(server)}/")
        expect(far.page.locator("#folded")).to_contain_text(code)
        server.stop()
        assert far.page.goto(f"/host/{secret_of(server)}/").status == 502
        assert secret_of(server) not in caddy.output.read_text()
        far.faults = [fault for fault in far.faults if "status of 502" not in fault]
