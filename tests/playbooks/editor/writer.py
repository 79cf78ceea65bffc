"""Fills in the editor as a browser would: from the page's own HTML, with the test client."""

import json
from html.parser import HTMLParser
from itertools import count
from urllib.parse import urlencode

_visits = count()


class Page(HTMLParser):
    """The form's values, and the text and attributes of each element with an id."""

    def __init__(self, html):
        super().__init__()
        self.values, self.options, self.texts, self.attributes = {}, {}, {}, {}
        self._open, self._field = [], None
        self.feed(html.split("<template id=")[0])

    def handle_starttag(self, tag, pairs):
        given = dict(pairs)
        name = given.get("name")
        if element := given.get("id"):
            self.attributes[element], self.texts[element] = given, ""
        if tag not in ("input", "link", "meta"):
            self._open.append(element)
        if tag == "input" and name and name != "csrfmiddlewaretoken":
            self.options.setdefault(name, []).append(given.get("value"))
            if given["type"] not in ("radio", "checkbox"):
                self.values[name] = given.get("value") or ""
            elif "checked" in given:
                self.values[name] = given.get("value", "on")
        elif tag in ("textarea", "select"):
            self._field, self.values[name], self.options[name] = (tag, name), "", []
        elif tag == "option":
            self.options[self._field[1]].append(given["value"])
            if "selected" in given:
                self.values[self._field[1]] = given["value"]

    def handle_endtag(self, tag):
        self._open.pop()
        if tag == "textarea":
            name = self._field[1]
            self.values[name] = self.values[name].replace("\r\n", "\n").removeprefix("\n")
        if tag in ("textarea", "select"):
            self._field = None

    def handle_data(self, data):
        if self._field and self._field[0] == "textarea":
            self.values[self._field[1]] += data
        for element in filter(None, self._open):
            self.texts[element] += data

    @property
    def mistakes(self):
        return self._beside_fields("_error")

    @property
    def doubts(self):
        return self._beside_fields("_doubt")

    def _beside_fields(self, suffix):
        return {
            element.removeprefix("id_").removesuffix(suffix): text.strip()
            for element, text in self.texts.items()
            if element.endswith(suffix) and text.strip()
        }

    def shows(self, field):
        return "hidden" not in self.attributes[f"id_{field}_field"]


class Writer:
    def __init__(self, player, query=""):
        self.player = player
        self.page = Page(player.page(f"playbook-editor/?{query}"))
        self.values = self.page.values
        self.visit, self.step = f"v{next(_visits):06}", 0
        self.base = self.page.attributes["editor"]["data-base"]

    def post(self, route):
        address = f"/t/{self.player.code}/playbook-editor/{route}"
        kind = "application/x-www-form-urlencoded"
        body = urlencode(self.values).replace("%0A", "%0D%0A")
        return self.player.browser().post(address, body, kind)

    def write(self, route="form", /, **values):
        """`keys_0_name` is the field `keys-0-name`."""
        for name, value in values.items():
            is_row = name.startswith(("talents_", "keys_", "fates_"))
            self.values[name.replace("_", "-", 2) if is_row else name] = value
        response = self.post(route)
        assert response.status_code == 200, response.text
        self.answer = response.json()
        self.page = Page(self.answer["html"])
        self.values = self.page.values
        return self.page

    def keep(self, flags="", /, **values):
        """A change that the server is asked to keep. Gives its answer."""
        self.step += 1
        return self.resend(flags, **values)

    def resend(self, flags="", /, **values):
        self.write(f"form?version={self.visit}.{self.step}&base={self.base}&{flags}", **values)
        return self.answer

    def add(self, kind, **values):
        at = int(self.values[f"{kind}-TOTAL_FORMS"])
        self.values[f"{kind}-TOTAL_FORMS"] = at + 1
        return self.write(**{f"{kind}_{at}_{k}": v for k, v in (values | {"ORDER": at}).items()})

    def review(self):
        return self.write("form?review", reached="*")

    def command(self, button="confirm"):
        page = self.review()
        assert page.mistakes == {}
        return json.loads(page.attributes[button]["data-order"])

    def save(self, button="confirm"):
        """Gives the playbook as the table then has it."""
        slug = send(self.player, self.command(button))["playbook"]
        return self.player.view["homebrew"][slug]


def send(player, command):
    return player.do(command["type"], **{k: v for k, v in command.items() if k != "type"})


def blank(player, name="Librarian"):
    writer = Writer(player)
    writer.write(name=name, talents_0_name="Hush", keys_0_name="Reader", keys_1_name="Napper")
    return writer
