from django.apps import AppConfig
from django.db.models.signals import post_migrate


class PlaybooksConfig(AppConfig):
    name = "playbooks"

    def ready(self) -> None:
        from playbooks.game import GrayCity
        from playbooks.models.edits import edited
        from playbooks.store.checks import check_and_publish
        from playbooks.store.drafts import follow_import, follow_merge
        from playbooks.store.seeding import seed
        from sessions import games
        from sessions.files.updating import table_succeeded
        from sessions.services.seat_devices import seats_merged

        games.register(GrayCity())
        edited.connect(check_and_publish)
        seats_merged.connect(follow_merge)
        table_succeeded.connect(follow_import)
        post_migrate.connect(seed, sender=self)
