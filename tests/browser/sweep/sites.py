"""Every place in the templates that makes a command control, and a mark to know it by on a page."""

import re

from sessions.paths import STATIC, TEMPLATES

# A script adds to what these send, or makes the whole command.
SCRIPTED = r'data-(?:targets|next-guess|lift|icon|move|stroke)=|data-(?:finish|enter)\b|id="lay"'
SITE = re.compile(
    rf"""\{{% command (?P<type>\S+)|(?<=[\s}}])(?:data-command=|hx-post=|data-redo\b|{SCRIPTED})"""
)
SCRIPTS_COMMAND = re.compile(r'(?:\{ type: |order\()"(\w+)"')


def _name(template, found):
    """Such as `ghosts/half.html:18:52 escape`."""
    before = found.string[: found.start()]
    line, column = before.count("\n") + 1, len(before.rpartition("\n")[2])
    return f"{template}:{line}:{column} " + (found["type"] or found[0]).replace('"', "").strip("=")


def marked(template, source):
    def mark(found):
        name = _name(template, found)
        return f'{found[0]} "{name}"' if found["type"] else f'data-site="{name}" {found[0]}'

    return SITE.sub(mark, source)


def sites_in(*folders):
    return {
        _name(path.relative_to(TEMPLATES).as_posix(), found)
        for folder in folders
        for path in (TEMPLATES / folder).rglob("*.html")
        for found in SITE.finditer(path.read_text("utf-8"))
    }


def types_in_scripts(slug):
    """The commands that a game's scripts spell out."""
    sources = (path.read_text("utf-8") for path in (STATIC / slug).rglob("*.js"))
    return {type for source in sources for type in SCRIPTS_COMMAND.findall(source)}
