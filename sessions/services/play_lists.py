"""A group's plays, a page at a time."""

from django.core.paginator import Page, Paginator
from django.db.models import Count, Max

from sessions.engine.cleaning import one_line
from sessions.models import Group, PlayRecord
from sessions.models.plays import PlayRecordQuerySet
from sessions.services import people

PAGE_SIZE = 30


def matching(
    group: Group, title: str = "", person: str = "", *, deleted: bool = False
) -> PlayRecordQuerySet:
    """`person` is a uid. Either may be empty."""
    found = PlayRecord.objects.filter(group=group, is_deleted=deleted).newest_first()
    if title:
        found = found.filter(title_key=people.key_of(one_line(title)))
    if person:
        found = found.filter(pk__in=people.with_uid(group, person).plays.values("play"))
    return found


def page_of(found: PlayRecordQuerySet, number: int | str) -> "Page[PlayRecord]":
    """From 1. A number that is out of range gives the last page."""
    return Paginator(found.with_players(), PAGE_SIZE).get_page(number)


def titles(group: Group) -> dict[str, str]:
    """By their keys, the most played first."""
    games = PlayRecord.objects.filter(group=group).counted().values("title_key")
    counted = games.annotate(name=Max("title"), times=Count("pk")).order_by("-times", "title_key")
    return dict(counted.values_list("title_key", "name"))
