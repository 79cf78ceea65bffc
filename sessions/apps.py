from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "sessions"
    # Django's own sessions app has the label `sessions`.
    label = "tables"
