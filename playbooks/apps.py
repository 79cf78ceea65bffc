from django.apps import AppConfig
from django.db.models.signals import post_migrate


class PlaybooksConfig(AppConfig):
    name = "playbooks"

    def ready(self) -> None:
        from playbooks.game import GrayCity
        from playbooks.models.edits import edited
        from playbooks.store.checks import check_and_publish
        from playbooks.store.seeding import seed
        from sessions import games

        games.register(GrayCity())
        edited.connect(check_and_publish)
        post_migrate.connect(seed, sender=self)
