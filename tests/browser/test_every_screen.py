"""Walks to every page and panel of every game in mid-play, so that none escapes the audit."""

from random import Random

import pytest

from tests.browser import audit, safe_area
from tests.browser.walking import kind, walk
from tests.games.examples import EXAMPLES, play_at_random, seat_party
from tests.safekeeping.tables import every_table


def check(phone, name, *, notched=True):
    phone.shoot(name)
    if notched:
        phone.faults += [f"{name}: {fault}" for fault in safe_area.faults(phone.page)]


@pytest.mark.sweep
@pytest.mark.thorough
@every_table
def test_every_page_and_panel_passes_the_audit(device, server, slug, settings):
    players, _ = seat_party(slug, settings, server)
    list(play_at_random(slug, players, Random(7), 80))
    number = EXAMPLES[slug].SETTINGS.index(settings)
    # Other settings bring another main screen and display. The games' own tests audit the rest.
    phone, everywhere = device(), number == 0

    def audit_it(name, is_main):
        check(phone, name, notched=everywhere or is_main)

    seen = walk(phone, players[0], f"every-{slug}-{number}", audit_it, everywhere=everywhere)
    assert {"log", "seats", "display", "rules", "panel-menu"} <= seen


@pytest.mark.sweep
@pytest.mark.parametrize(
    "path",
    [
        "/import/",
        "/t/NOSUCH/",
        *(f"/new/{slug}/" for slug in EXAMPLES),
        *(f"/rules/{slug}/" for slug in EXAMPLES),
    ],
)
def test_the_pages_before_a_seat_pass_the_audit(device, path):
    phone = device()
    assert phone.page.goto(path).status == (404 if "NOSUCH" in path else 200)
    check(phone, f"every-{kind(path)}")
    phone.faults[:] = [fault for fault in phone.faults if "status of 404" not in fault]


def test_the_audit_notices_a_nameless_button_faint_text_and_a_wide_page(device, passed_kinds):
    page = device().page
    page.goto("/")
    assert audit.new_violations(page, passed_kinds) == []
    page.evaluate("""() => {
        const main = document.querySelector("main");
        main.append(document.createElement("button"));
        Object.assign(main.querySelector("h1").style, { color: "#222", width: "340px" });
    }""")
    violations = audit.new_violations(page, passed_kinds)
    found = {" ".join(violation.split()[:2]) for violation in violations}
    assert found == {"dark: button-name", "dark: color-contrast"}
    assert audit.sideways_scrolling(page) == [
        "the page scrolls sideways at 320 px with text at 100%"
    ]


def test_the_audit_notices_a_passed_look_on_another_ground_and_faults_in_a_panel(device, tmp_path):
    page, passed = device().page, audit.PassedKinds(tmp_path / "passed")
    page.goto("/")

    def found_in(html):
        page.evaluate(
            """(html) => {
                document.querySelector("dialog")?.remove();
                document.body.insertAdjacentHTML("beforeend", "<dialog aria-label=Trial></dialog>");
                const panel = document.querySelector("dialog");
                panel.innerHTML = html;
                for (const each of panel.querySelectorAll("[data-css]")) {
                    each.style.cssText = each.dataset.css;
                }
                panel.showModal();
            }""",
            html,
        )
        return {" ".join(each.split()[:2]) for each in audit.new_violations(page, passed)}

    words = "<p><b>Some words</b></p>"
    assert found_in(f"<div>{words}</div>") == set()
    assert found_in(f"<div data-css='background: #222'>{words}</div>") == {"light: color-contrast"}
    assert found_in(f"<div>{words}<input></div>") == {"dark: label"}
    # axe gives no verdict on a control that is off.
    faint = "<button><b data-css='opacity: 0.1'>Some words</b></button>"
    assert found_in(f"<fieldset disabled aria-disabled=true>{faint}</fieldset>") == set()
    assert found_in(f"<fieldset>{faint}</fieldset>") == {
        "light: color-contrast",
        "dark: color-contrast",
    }
