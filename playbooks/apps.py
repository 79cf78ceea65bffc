from django.apps import AppConfig


class PlaybooksConfig(AppConfig):
    name = "playbooks"

    def ready(self) -> None:
        from playbooks.game import GrayCity
        from sessions import games

        games.register(GrayCity())
