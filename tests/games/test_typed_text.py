"""Whatever is typed, in any field of any game, stays text and comes back as it was."""

import copy
import re
from html.parser import HTMLParser
from random import Random

import pytest

from sessions.engine.text import TextCommand
from sessions.games import all_games
from tests.cast import call
from tests.games.examples import EXAMPLES, play_at_random, seat_party
from tests.games.trials import own_commands, sound_turns, status_of
from tests.safekeeping.tables import every_game, exported, imported

pytestmark = pytest.mark.django_db

# Breaks out of either kind of quote and out of a textarea, and is an image in Markdown.
MARKUP = "\"' zz=1 ></textarea><zz>![zz](zz)"
LONG_TEXT = ("<b>Zoë</b> & 🐈‍⬛ said:\n\n\t“mrrp” \\n {0} \u2028" * 200)[:5000]

# Few commands change these, so they are read once, at the end.
LARGE_AND_STEADY = "learn|rules|playbook|print/blank"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.links, self.names, self.values, self.text = [], set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.names |= {tag, *dict(attributes)}
        self.values += [value for _, value in attributes if value]
        self.links += [value for name, value in attributes if name in ("href", "hx-get") and value]

    def handle_data(self, data):
        self.text += data


def pages_seen_by(player, follow=True, skip="(?!)"):
    """The table's page, and each kind of page that its links lead to."""
    start, browser = f"/t/{player.code}/", player.browser()
    waiting, kinds = [start], {start}
    while waiting:
        response = browser.get(path := waiting.pop())
        assert response.status_code < 500, path
        yield path, response, (page := Page(response.text))
        for link in page.links if follow else ():
            link = path.partition("?")[0] + link if link.startswith("?") else link
            kind = re.sub(r"x[0-9a-f]{11}|\d+|=[^&]*", "", link.removeprefix(start))
            if link.startswith(start) and kind not in kinds and not re.search(skip, kind):
                kinds.add(kind)
                waiting.append(link)


def check_pages(player, follow=True, **options):
    """Gives the number of pages that showed the markup as text."""
    shown, home = 0, player.browser().get("/")
    for path, response, page in [
        ("/", home, Page(home.text)),
        *pages_seen_by(player, follow, **options),
    ]:
        kind = response["Content-Type"]
        assert re.fullmatch(r'(\w+; filename="[\w.-]+")?', response.get("Content-Disposition", ""))
        if "markdown" in kind:
            assert not re.search(r"(?<!\\)(<zz|\[zz\])", response.text), path
        elif not re.search("json|csv", kind):
            assert "zz" not in page.names, path
            escaped_twice = re.findall(r".{0,80}&lt;zz", "\n".join([page.text, *page.values]))
            assert not escaped_twice, path
            shown += MARKUP in page.text
    return shown


def text_fields(model):
    """The fields that take any text, or a list of it."""

    def shapes(schema):
        for option in schema.get("anyOf", [schema]):
            if option.get("type") == "string" and not {"enum", "const", "pattern"} & set(option):
                yield MARKUP
            elif option.get("type") == "array":
                yield from ([text] for text in shapes(option.get("items", {})))
            elif option.get("type") == "object" or "$ref" in option:
                yield None

    fields = model.model_json_schema()["properties"].items()
    return {name: shape for name, schema in fields for shape in shapes(schema) if name != "base"}


def paths_to_text(value, path=()):
    if isinstance(value, str):
        yield path
    elif isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from paths_to_text(item, (*path, step))


def marked_up(values, fields, is_accepted):
    """With markup in every place where it is accepted, given or not."""
    for name, markup in fields.items():
        if markup and not values.get(name) and is_accepted(values | {name: markup}):
            values = values | {name: markup}
    for number, (*steps, last) in enumerate(paths_to_text(values)):
        if [*steps, last][0] in fields:
            holder = draft = copy.deepcopy(values)
            for step in steps:
                holder = holder[step]
            holder[last] = f"{MARKUP} {number}"
            values = draft if is_accepted(draft) else values
    return values


# The other games take text only in their settings.
TAKE_TEXT = [
    slug
    for slug in EXAMPLES
    if any("<zz>" in str(text_fields(it)) for it in own_commands(slug).values())
]


@pytest.mark.parametrize("slug", TAKE_TEXT)
def test_markup_in_any_command_stays_text_on_every_page(slug):
    fields = {name: text_fields(command) for name, command in own_commands(slug).items()}
    tables = {}

    def prepare(players, display):
        for player in players:
            player.do("rename_seat", name=f"{MARKUP} {player.seat}")

    for turn, players, display in sound_turns(slug, [n for n in fields if fields[n]], 1, prepare):
        turn.command = marked_up(
            turn.command,
            fields[turn.command["type"]],
            lambda command, player=turn.player: status_of(player, command) == 200,
        )
        if "<zz>" in str(turn.command):
            turn.command["id"] = f"marked-{turn.command['type']}"
            assert turn.send().status_code == 200
            assert check_pages(turn.player, skip=LARGE_AND_STEADY)
            for viewer in (*players, display):
                check_pages(viewer, follow=False)
            tables[display.code] = players
    assert tables
    for players in tables.values():
        assert all(check_pages(player) for player in players)


@every_game
def test_markup_in_names_and_settings_stays_text_through_a_whole_game(slug):
    def is_accepted(settings):
        body = {"game": slug, "name": "Hana", "settings": settings}
        return call(None, "POST", "/api/v1/tables", body).status_code == 201

    for settings in EXAMPLES[slug].SETTINGS:
        fields = text_fields(all_games()[slug].settings_type)
        players, display = seat_party(slug, marked_up(settings, fields, is_accepted))
        for player in players:
            player.do("rename_seat", name=f"{MARKUP} {player.seat}")
        assert "zz" not in Page(players[0].browser().get(f"/new/{slug}/").text).names
        for count, turn in enumerate(play_at_random(slug, players, Random(1), 150)):
            if count % 15 == 0:
                check_pages(turn.player, follow=False), check_pages(display, follow=False)
        assert check_pages(players[0])


TEXT_COMMANDS = [
    (slug, name)
    for slug in EXAMPLES
    for name, command in own_commands(slug).items()
    if issubclass(command, TextCommand)
]


@pytest.mark.parametrize(("slug", "name"), TEXT_COMMANDS)
def test_long_text_is_saved_exported_and_imported_unchanged_and_shown_as_text(slug, name):
    turn, players, _ = next(sound_turns(slug, [name]))
    assert turn.send(text=LONG_TEXT, base=None).status_code == 200
    if turn.player is not players[0]:
        players[0].do("hand_over_hosting", seat=turn.player.seat)
    host = imported(exported(turn.player))
    assert repr(LONG_TEXT) in repr(host.view)
    assert any(LONG_TEXT in page.text for _, _, page in pages_seen_by(host))
