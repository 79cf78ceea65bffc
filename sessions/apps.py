from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "sessions"
    # Django's own sessions app has the label `sessions`.
    label = "tables"

    def ready(self) -> None:
        from sessions import files
        from sessions.exports.table_file import TABLE_FILE

        files.register(TABLE_FILE)
