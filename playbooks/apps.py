from django.apps import AppConfig
from django.db.models.signals import post_migrate


class PlaybooksConfig(AppConfig):
    name = "playbooks"

    def ready(self) -> None:
        from playbooks.game import GrayCity
        from playbooks.store.playbooks import install_built_in
        from sessions import games

        games.register(GrayCity())
        post_migrate.connect(install_built_in, sender=self)
