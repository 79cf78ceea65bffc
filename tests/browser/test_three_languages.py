"""Three phones in three languages play one evening, with an MC who reads English."""

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.fitting import SHORT_PHONE
from tests.browser.sheets import at, option, tap
from tests.cast import open_table

# Typed, and also an entry of every catalogue.
GOAL = "Language"
# Some of the log's lines, newest first.
LOGS = {
    "es": [
        "Cleo deshizo: Reserva +1",
        "Moxie sufre un revés. Moxie marca FURIA",
        "Sparrow lanzó 2 monedas reales y sacó 2 caras: Language",
        "Ana creó a Sparrow (Acrogato)",
    ],
    "de": [
        "Cleo nahm zurück: Vorrat +1",
        "Moxie erleidet einen Rückschlag. Moxie markiert RASEND",
        "Sparrow warf 2 echte Münzen",
        "Ana erschuf Sparrow (die Akrokatz)",
    ],
    "fr": [
        "Cleo a annulé : Réserve +1",
        "Moxie subit un revers. Moxie coche RAGE",
        "Sparrow a obtenu 2 faces sur 2 vraies pièces : Language",
        "Ana a créé Sparrow, l’Acrochat",
    ],
}
RECAPS = {
    "es": [
        "Sparrow, Moxie y Plum se unieron a la historia",
        "Escena 1: The ferry",
        "Sparrow lo logró: Language",
        "Sparrow hizo 1 jugada y ganó 1",
        "Moxie hizo 1 jugada",
    ],
    "de": [
        "Sparrow, Moxie und Plum kamen neu in die Geschichte",
        "Szene 1: The ferry",
        "Sparrow hatte Erfolg: Language",
        "Sparrow wagte 1 Probe und bestand 1",
        "Moxie wagte 1 Probe",
    ],
    "fr": [
        "Sparrow, Moxie et Plum ont rejoint l’histoire",
        "Scène 1 : The ferry",
        "Sparrow a réussi : Language",
        "Sparrow a tenté 1 action et en a réussi 1",
        "Moxie a tenté 1 action",
    ],
}


def join(phone, code, name, playbook):
    phone.page.goto(f"/t/{code}/")
    at(phone, "input[name=name]").fill(name)
    tap(phone, "main .primary")
    phone.connected().tap(at(phone, f"#ready-{playbook}"), wait=False)
    expect(at(phone, "#open-move")).to_be_visible()
    return phone.connected()


def test_each_phone_reads_the_evening_in_its_own_language(device, server):
    host = open_table("gray-city", name="Mira", server=server)
    mc = device(size=LAPTOP).sit(host)
    ana = join(device(size=SHORT_PHONE, locale="es-MX"), host.code, "Ana", "acrocat")
    ben = join(device(size=SHORT_PHONE, locale="de-DE"), host.code, "Ben", "bruiser")
    # Her browser is English, so she chooses French in the menu.
    cleo = join(device(size=SHORT_PHONE), host.code, "Cleo", "dandy")
    cleo.tap("Menu")
    cleo.tap(cleo.page.get_by_role("link", name="Language"))
    cleo.shoot("language-switch")
    cleo.tap("Français")
    cleo.connected()
    phones = {"es": ana, "de": ben, "fr": cleo}

    mc.tap("New scene")
    mc.page.keyboard.type("The ferry\n")
    tap(ana, "#open-move", "#toss-more > summary")
    at(ana, "#goal").fill(GOAL)
    tap(ana, "#real-coins", "#stake-2", "#real-heads [value='2']")
    tap(ana, option("prevail"), option("steady"), "#confirm-move")
    tap(ben, "#open-move", "#stake-0", "#confirm-move")
    tap(cleo, "#pool-more", "#undo")
    for language, phone in phones.items():
        expect(at(phone, "#latest")).to_contain_text(LOGS[language][0])

    mc.tap("End evening")
    mc.tap("Close the chapter")
    expect(at(mc, "#recap li").first).to_have_text("Sparrow, Moxie and Plum joined the story")
    for language, phone in phones.items():
        expect(at(phone, "#recap li")).to_have_text(RECAPS[language])
        phone.page.goto(f"/t/{host.code}/log/")
        expect(at(phone, ".log li")).to_contain_text(LOGS[language])


def test_an_open_page_follows_a_choice_made_in_another_tab_and_keeps_its_tap(device, server):
    host = open_table("gray-city", name="Mira", server=server)
    phone = join(device(), host.code, "Ana", "acrocat")
    other = phone.new_tab()
    other.goto("/language/")
    other.get_by_role("button", name="Deutsch").click()
    expect(other.locator("html")).to_have_attribute("lang", "de")
    tap(phone, "#pool-more")
    expect(at(phone, "html")).to_have_attribute("lang", "de")
    phone.connected().settle()
    expect(at(phone, "#pool")).to_have_text("10")
