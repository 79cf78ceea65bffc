"""Presses one kind of control, doubles the press, and judges what reached the server."""

from math import ceil

from tests.browser.sweep.thumb import OutOfReach

PHONE, LAPTOP = {"width": 390, "height": 664}, {"width": 1280, "height": 800}
STEPPER_FACES = ("+", "−", "plus", "minus")
STATES_TO_TRY = 12


class NotHere(Exception):
    """This state cannot show what the control does, but another may."""


def aim(thumb, site):
    """Makes the taps that a control needs before it, and gives the spot that sends its command."""
    selector = f'[data-site="{site}"]'
    match site.split()[-1]:
        case "data-targets":
            thumb.tap_on(selector)
            return thumb.aim("[data-js-target]")
        case "id=lay":
            thumb.tap_on('#deck [data-cell="13,4"]')
            thumb.tap_on('#deck [data-cell="14,4"]')
        case "data-lift" | "data-icon":
            thumb.tap_on("#deck .tile")
        case "data-stroke":
            thumb.tap_on('#tools label:has([value="erase"])')
            return thumb.aim("#board")
        case "data-finish":
            thumb.tap_on('#tools label:has([value="points"])')
            thumb.tap_on("#board")
        case "data-move":
            if thumb.page.locator("#tools").count():
                thumb.tap_on('#tools label:has([value="move"])')
            thumb.tap_on(selector)
            return thumb.aim("#board")
        case "data-enter":
            thumb.tap_on('[data-key="7"]')
        case "data-redo":
            thumb.tap_on("[data-undo]")
            thumb.settle()
    return thumb.aim(selector)


def press_and_double(thumb, spot):
    """Taps again at 100 ms, before the first tap's answer, and at 250 ms, once that shows."""
    thumb.hold_commands()
    thumb.tap(spot["point"])
    for milliseconds in (100, 250):
        if spot["isCounter"] and thumb.ask("sweep.isSpent()"):
            thumb.settle()
            raise NotHere("The counter ran out.")
        thumb.tap_again(spot["point"], milliseconds)
        thumb.settle()


def type_in(thumb, site):
    """Notes have no button, and save by themselves."""
    thumb.page.locator(f'[data-site="{site}"]').first.evaluate("""(box) => {
        box.value += "Words";
        box.dispatchEvent(new Event("input", { bubbles: true }));
        box.dispatchEvent(new Event("focusout", { bubbles: true }));
    }""")
    thumb.settle()


def fault_in(arrivals, spot):
    errors = [each["error"] for each in arrivals if each["error"]]
    types = [each["command"]["type"] for each in arrivals]
    if not arrivals:
        raise NotHere("Nothing was sent.")
    if malformed := [error["message"] for error in errors if error["code"] == "malformed"]:
        return f"is refused as malformed: {malformed[0]}"
    if len(types) != (3 if spot["isCounter"] else 1):
        return f"sent {types} for a tap and its two echoes"
    is_stepper = types[0].startswith("adjust") and spot["face"].startswith(STEPPER_FACES)
    if is_stepper and not spot["isCounter"]:
        return "is a stepper that loses quick taps"
    if refusal := arrivals[0]["error"]:
        raise NotHere(refusal["message"])
    return None


class Presser:
    def __init__(self, thumb, stage):
        self.thumb, self.stage = thumb, stage
        self.types_sent = set()

    def fault_of(self, site, sightings):
        """A control passes once the rules have accepted its command in one of these states."""
        excuses = set()
        # Spread over the whole game, since one state is much like the next.
        for sighting in sightings[:: ceil(len(sightings) / STATES_TO_TRY)]:
            for size in (PHONE, LAPTOP):
                try:
                    return self._press(site, sighting, size)
                except OutOfReach:
                    excuses.add("It is out of reach.")
                except NotHere as excuse:
                    excuses.add(str(excuse))
                    break
        return f"never worked: {' '.join(sorted(excuses))}"

    def _press(self, site, sighting, size):
        thumb, stage = self.thumb, self.stage
        thumb.leave()
        stage.restore(sighting.state)
        if thumb.page.viewport_size != size:
            thumb.page.set_viewport_size(size)
        thumb.open(sighting.player, sighting.path)
        is_notes = site.endswith("_notes")
        spot = {"isCounter": False, "face": ""} if is_notes else aim(thumb, site)
        stage.take_arrivals()
        if is_notes:
            type_in(thumb, site)
        else:
            press_and_double(thumb, spot)
        arrivals = stage.take_arrivals()
        self.types_sent |= {each["command"]["type"] for each in arrivals}
        return fault_in(arrivals, spot)
