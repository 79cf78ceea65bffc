import os

from companion.common_settings import *  # noqa: F403
from companion.config import backends, build, data_folder, environment
from companion.languages import compiling, finding
from sessions import paths

DATA_FOLDER = data_folder.data_folder()
SECRET_KEY = data_folder.secret_key(DATA_FOLDER)
DEBUG = os.environ.get("COMPANION_DEBUG") == "1"

PUBLIC_URL = environment.origin("COMPANION_PUBLIC_URL")
TRUSTED_PROXIES = environment.networks("COMPANION_TRUSTED_PROXIES", "127.0.0.1,::1")
PASSPHRASE = environment.text("COMPANION_PASSPHRASE")
AUTO_BACKUPS = environment.is_on("COMPANION_AUTO_BACKUPS")

# Phones reach a laptop by whatever address the network gave it. With a public address,
# `middleware.public_address` checks the host, and redirects to HTTPS.
ALLOWED_HOSTS = ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

CSRF_COOKIE_SECURE = HTTPS = PUBLIC_URL.startswith("https:")
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
# The first asks for Django's own redirect. The others ask to bind every subdomain to HTTPS, which
# only the domain's owner can decide.
SILENCED_SYSTEM_CHECKS = ["security.W008", "security.W005", "security.W021"]

# The default for one network address, and for this machine, where scripts open tables in bulk.
_RATES = {
    "guesses": ("100/minute", "100/minute"),
    "passphrases": ("20/minute", "20/minute"),
    "tables": ("300/minute", "10000/minute"),
    "seats": ("2000/minute", "60000/minute"),
    "asks": ("12/minute", "12/minute"),
    "files": ("200/minute", "2000/minute"),
    "commands": ("1200/minute", "off"),
}
RATES, LOCAL_RATES = (
    {
        kind: environment.rate(f"COMPANION_RATE_{kind.upper()}", defaults[column])
        for kind, defaults in _RATES.items()
    }
    for column in (0, 1)
)

INSTALLED_APPS = ["companion", "django.contrib.staticfiles", "django_htmx", "sessions", "playbooks"]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "companion.middleware.public_address.public_or_home",
    "django.middleware.gzip.GZipMiddleware",
    "companion.middleware.csp.content_security_policy",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "sessions.api.middleware.wrong_methods_as_json",
]

ROOT_URLCONF = "companion.urls"
ASGI_APPLICATION = "companion.asgi.application"

DATABASE_URL = environment.text("DATABASE_URL")
DATABASES = {
    "default": backends.postgres(DATABASE_URL)
    if DATABASE_URL
    else backends.sqlite(DATA_FOLDER / data_folder.DATABASE_FILE)
}

REDIS_URL = environment.text("REDIS_URL")
CHANNEL_LAYERS = backends.channel_layers(REDIS_URL)
CACHES = {"default": backends.cache(REDIS_URL)}

LOCALE_PATHS = compiling.compile_all(DATA_FOLDER)
LANGUAGES = finding.languages_in(LOCALE_PATHS)

BUILD = build.build_id(finding.compiled_in(LOCALE_PATHS))
STATIC_URL = f"/static/{BUILD}/"
STATIC_ROOT = DATA_FOLDER / "static" / BUILD
STATICFILES_DIRS = [paths.STATIC]
# Browsers take these only over HTTPS, and making them would slow a first start.
SERVESTATIC_USE_BROTLI = SERVESTATIC_USE_ZSTD = False

SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # The CSP middleware sets it where it can work.
# Browsers share cookies between ports, so a second server on one host needs its own name.
DEVICE_COOKIE = os.environ.get("COMPANION_COOKIE", "companion_device")
MOST_IMPORT_BYTES = environment.whole_number("COMPANION_IMPORT_MEGABYTES", 32) * 1_000_000
PICTURE_CODEC = "sessions.files.images"

# A folder that `companion pocket` wrote, and where it is served.
POCKET_SITE = environment.pocket_site("COMPANION_POCKET")
POCKET_URL = "/pocket/"
