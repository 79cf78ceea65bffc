"""The commands that a page's controls send, to try them without a browser."""

import html
import json
import re


def commands_on(page, tag, type):
    found = re.findall(rf'<{tag}\b[^>]*data-command="([^"]*)"', page)
    commands = [json.loads(html.unescape(text)) for text in found]
    return [command for command in commands if command["type"] == type]


def press(player, command, **fields):
    arguments = command | fields
    return player.do(arguments.pop("type"), **arguments)
