"""Adds a group with so many plays to the data folder. Prints its pages, and their query counts."""

import json
import os
import sys
from urllib.parse import urlencode

import django

from benchmarks.made_up_plays import LAST_EVENING, PEOPLE, TITLES, made_up_plays
from benchmarks.wire import HOST, Failed


def fill(count: int) -> dict[str, object]:
    # These need Django to be set up.
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from sessions.pages.devices import COOKIE
    from sessions.services import groups, plays
    from sessions.services.tokens import digest, new_token

    token = new_token()
    group = groups.create([digest(token)])
    plays.add_new(group, made_up_plays(count))
    home, cookie = f"{group.url}statistics/", f"{COOKIE}={token}"
    paths = {
        "overview": home,
        "a game": f"{home}game/?{urlencode({'title': TITLES[0]})}",
        "a person": f"{home}people/{group.people.get(name=PEOPLE[0]).uid}/",
        "a year in review": f"{home}review/{LAST_EVENING.year}/",
    }
    queries = {}
    for page, path in paths.items():
        with CaptureQueriesContext(connection) as made:
            status = Client().get(path, headers={"Host": HOST, "Cookie": cookie}).status_code
        if status != 200:
            raise Failed(f"GET {path}: {status}")
        queries[page] = len(made)
    return {"cookie": cookie, "paths": paths, "queries": queries}


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "companion.settings"
    django.setup()
    print(json.dumps(fill(int(sys.argv[1]))))
