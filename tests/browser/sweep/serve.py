"""`companion serve`, with seeded dice, marked controls, and a list of the commands that arrive."""

import json
import os
import runpy
from dataclasses import replace
from pathlib import Path
from random import Random

import django

from tests.browser.sweep.sites import marked


def mark_controls():
    from django.template.loaders.filesystem import Loader
    from django.utils.html import format_html

    from sessions.templatetags import table

    read = Loader.get_contents
    Loader.get_contents = lambda self, origin: marked(origin.template_name, read(self, origin))

    @table.register.simple_tag
    def command(type_name, site, many=(), /, **arguments):
        return format_html('data-site="{}" {}', site, table.command(type_name, many, **arguments))


def watch_commands():
    from sessions import commands
    from sessions.engine.refusals import Refusal
    from sessions.services import presence, saving

    # The states are arranged by requests, and one control needs a player who is offline.
    presence.PROGRAM_SECONDS = 0
    perform, context_for = commands.perform, commands.context_for

    def seeded_context(snapshot, *more):
        saving.dice = Random(snapshot.position.version)
        return replace(context_for(snapshot, *more), salt="sweep")

    def noted(code, token, body, *more):
        arrival = {"command": dict(body), "error": None}
        try:
            return perform(code, token, body, *more)
        except Refusal as refusal:
            arrival |= refusal.as_json()
            raise
        finally:
            with Path(os.environ["ARRIVALS"]).open("a") as arrivals:
                print(json.dumps(arrival), file=arrivals)

    commands.perform, commands.context_for = noted, seeded_context


def set_up(*arguments, django_setup=django.setup, **options):
    django.setup = django_setup
    django_setup(*arguments, **options)
    mark_controls()
    watch_commands()


if __name__ == "__main__":
    # The command chooses the settings, so Django cannot be set up before it runs.
    django.setup = set_up
    runpy.run_module("companion", run_name="__main__")
