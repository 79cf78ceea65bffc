import os
from collections import defaultdict
from pathlib import Path

from companion.common_settings import *  # noqa: F403
from companion.common_settings import TEMPLATES
from companion.languages import finding

# The worker sets these. The first is the site's own path, such as "/games/".
SITE_PATH = os.environ["POCKET_PATH"]
BUILD = os.environ["POCKET_BUILD"]
DATABASE_FILE = Path(os.environ["POCKET_DATABASE"])

DATA_FOLDER = DATABASE_FILE.parent
FORCE_SCRIPT_NAME = f"{SITE_PATH}app"
STATIC_URL = f"{SITE_PATH}static/{BUILD}/"
# Django asks for one. Nothing is signed with it.
SECRET_KEY = "pocket"
ALLOWED_HOSTS = ["*"]
PUBLIC_URL = PASSPHRASE = POCKET_SITE = ""
# No kind of request has a limit.
RATES: dict[str, None] = defaultdict(lambda: None)
LOCAL_RATES = RATES
DEVICE_COOKIE = "companion_device"
MOST_IMPORT_BYTES = 32_000_000
# The files are in memory as it is.
FILE_UPLOAD_MAX_MEMORY_SIZE = 2_000_000_000
PICTURE_CODEC = "companion.pocket.phone.pictures"

# They were compiled when the site was built.
LOCALE_PATHS = [finding.SHIPPED]
LANGUAGES = finding.languages_in(LOCALE_PATHS)

INSTALLED_APPS = ["sessions", "playbooks"]
MIDDLEWARE = [
    "companion.pocket.phone.device.as_this_device",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "companion.pocket.phone.urls"

# The first folder overrides the blocks that need a second device.
_OVERRIDES = Path(__file__).parent.parent / "templates"
TEMPLATES = [engine | {"DIRS": [_OVERRIDES, *engine["DIRS"]]} for engine in TEMPLATES]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATABASE_FILE,
        "CONN_MAX_AGE": None,
        # The file is in memory. The worker stores what a request changed in it, all or nothing.
        "OPTIONS": {"init_command": "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF"},
    }
}
