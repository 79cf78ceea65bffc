from django.db import models

from sessions.engine.data import LINE_LENGTH, NAME_LENGTH
from sessions.fields import MessageField
from sessions.models.table import Table


class PastGame(models.Model):
    """How a game ended, kept when its table starts a rematch."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="past_games", db_index=False)
    # Its id in the rematch's log entry, and in exports.
    key = models.CharField(max_length=NAME_LENGTH)
    day = models.DateField()
    # In English. `message` says the same, and is empty if the game gave only plain text.
    headline = models.CharField(max_length=LINE_LENGTH, blank=True)
    message = MessageField(blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["table", "key"], name="one_past_game_for_a_key")
        ]

    def __str__(self) -> str:
        return self.headline

    @property
    def text(self) -> str:
        return self.message or self.headline


class Standing(models.Model):
    """How one player did in a past game."""

    game = models.ForeignKey(PastGame, models.CASCADE, related_name="standings")
    name = models.CharField(max_length=LINE_LENGTH, blank=True)
    role = models.CharField(max_length=NAME_LENGTH, blank=True)
    score = models.FloatField(null=True)
    rank = models.PositiveSmallIntegerField()
    winner = models.BooleanField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.rank}. {self.name}"
