"""Groups, and the devices that belong to them."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db.models import Exists, OuterRef
from django.utils import timezone

from sessions.engine.messages import msg
from sessions.engine.refusals import AgainstTheRules, NotFound
from sessions.models import Group, Member, PlayRecord
from sessions.services.tokens import digest, new_stamp, new_uid
from sessions.services.transactions import writing


def _new_invitation() -> str:
    return secrets.token_urlsafe(16)


def create(token_hashes: Iterable[str], name: str = "", uid: str = "") -> Group:
    with writing():
        group = Group.objects.create(
            key=new_stamp(), uid=uid or new_uid(), invitation=_new_invitation(), name=name
        )
        Member.objects.bulk_create(
            Member(group=group, token_hash=it, is_founder=True) for it in token_hashes
        )
        return group


def of_device(token: str | None) -> list[Group]:
    """The first is the one in which the device's next game starts."""
    return list(Group.objects.joined_with(digest(token))) if token else []


def with_key(key: str, token: str | None) -> Group:
    """To a device that is not in it, a group does not exist."""
    for group in of_device(token):
        if group.key == key:
            return group
    raise NotFound(msg("This device is not in that group. Ask a friend for the group’s link."))


def with_plays() -> list[Group]:
    """For whoever runs the server, as is `any_with_key`."""
    played = Group.objects.filter(Exists(PlayRecord.objects.filter(group=OuterRef("pk"))))
    return list(played.order_by("pk").prefetch_related("people"))


def any_with_key(key: str) -> Group:
    if key.isprintable() and (group := Group.objects.filter(key=key).first()):
        return group
    raise NotFound(msg("There is no such group."))


@contextmanager
def changing(group: Group) -> Iterator[None]:
    """Wraps every write to a group's rows. Lock a table before its group, or the two deadlock."""
    with writing():
        Group.objects.filter(pk=group.pk).select_for_update().values("pk").first()
        yield


def with_invitation(invitation: str) -> Group:
    if invitation.isprintable() and (group := Group.objects.filter(invitation=invitation).first()):
        return group
    raise NotFound(msg("This link to a group has been replaced. Ask a friend for the new one."))


def enter(group: Group, token: str) -> None:
    """Joins it, or makes it the group of this device's next game."""
    with changing(group):
        group.members.update_or_create(
            token_hash=digest(token), defaults={"used_at": timezone.now()}
        )


def leave(group: Group, token: str) -> None:
    with changing(group):
        if group.members.count() == 1:
            raise AgainstTheRules(
                msg("No other device is in this group, so it would be lost. Send its link first.")
            )
        group.members.filter(token_hash=digest(token)).delete()


def change(group: Group, *, name: str | None = None, time_zone: str | None = None) -> None:
    given = {"name": name, "time_zone": time_zone}
    new = {key: it for key, it in given.items() if it is not None and it != getattr(group, key)}
    if new:
        with writing():
            Group.objects.filter(pk=group.pk).update(**new)
        vars(group).update(new)


def replace_invitation(group: Group, token: str, *, sign_out_others: bool = False) -> None:
    with changing(group):
        group.invitation = _new_invitation()
        group.save(update_fields=["invitation"])
        if sign_out_others:
            group.members.exclude(token_hash=digest(token)).delete()


def delete(group: Group) -> None:
    with changing(group):
        if group.tables.exists():
            raise AgainstTheRules(
                msg("This group still has tables. Their hosts can delete them, under “Seats”.")
            )
        group.delete()
