"""The `companion` command, with a script at the top of every page that notes JavaScript errors.

WebKit's driver can neither report errors nor run a script before the page's own.
"""

from pathlib import Path

import django
from django.conf import settings
from django.http import HttpResponse

from companion.cli import main

SCRIPTS = {
    "/note-errors.js": Path(__file__).with_name("note-errors.js").read_text(),
    "/faulty.js": "Promise.reject(new Error('rejected')); throw new Error('thrown');",
}
TAG = b'<script src="/note-errors.js"></script>'
django_setup = django.setup


def add_script(get_response):
    def middleware(request):
        if request.path in SCRIPTS:
            return HttpResponse(SCRIPTS[request.path], content_type="text/javascript")
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            response.content = response.content.replace(b"<head>", b"<head>" + TAG, 1)
        return response

    return middleware


def setup(*arguments, **options):
    """The settings can be read only once the command has chosen its data folder."""
    if (name := "__main__.add_script") not in settings.MIDDLEWARE:
        settings.MIDDLEWARE.append(name)
    django_setup(*arguments, **options)


if __name__ == "__main__":
    django.setup = setup
    main()
