"""The settings that the server and the pocket edition share."""

from typing import Any

from sessions import paths

TEMPLATES: list[dict[str, Any]] = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [paths.TEMPLATES],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "sessions.templatetags.table",
                "sessions.templatetags.effects",
            ],
            "loaders": [
                (
                    "django.template.loaders.cached.Loader",
                    ["sessions.screens.template_loader.Loader"],
                )
            ],
        },
    }
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CSRF_COOKIE_NAME = "companion_csrf"
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "companion.views.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 1_000_000

LANGUAGE_CODE = "en"
LANGUAGE_COOKIE_NAME = "companion_language"
USE_TZ = True
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {
        # Its cause is logged where it is found. Waiting phones would repeat this every second.
        "not_503": {
            "()": "django.utils.log.CallbackFilter",
            "callback": lambda record: getattr(record, "status_code", None) != 503,
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refusal is ordinary play, not news for the host's terminal.
    "loggers": {
        "django": {"handlers": []},
        "django.request": {"level": "ERROR", "filters": ["not_503"]},
        # It would print a traceback every second that Redis is away. The relay says so once.
        "channels_redis": {"level": "CRITICAL"},
        "django.security": {"level": "CRITICAL"},
    },
}
