from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "sessions"
    # Django's own sessions app has the label `sessions`.
    label = "tables"

    def ready(self) -> None:
        from sessions import files
        from sessions.files.groups.group_file import GROUP_FILE
        from sessions.files.table_file import TABLE_FILE
        from sessions.models import signals  # noqa: F401  (connects its receivers)
        from sessions.services import languages

        files.register(TABLE_FILE)
        files.register(GROUP_FILE)
        languages.set_up()
