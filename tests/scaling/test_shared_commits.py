"""Commands that wait for SQLite share one commit."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from sessions.engine import AgainstTheRules
from sessions.models import Table
from sessions.services import group_commit
from tests.factories import TableFactory
from tests.server import wait_until

pytestmark = [pytest.mark.sqlite, pytest.mark.django_db(transaction=True)]


def queued_together(*works):
    """Each one's future, once all have waited in line behind a slow command."""
    release = threading.Event()

    def run(work):
        try:
            return group_commit.run(work)
        finally:
            connection.close()

    with ThreadPoolExecutor(1 + len(works)) as threads:
        started = threading.Event()
        threads.submit(run, lambda: (started.set(), release.wait(30)))
        assert started.wait(30)
        futures = []
        for work in works:
            futures.append(threads.submit(run, work))
            wait_until(lambda: len(group_commit._queue) > len(futures))
        release.set()
    return futures


def write():
    return TableFactory().code


def test_waiting_commands_commit_together_and_a_refusal_is_its_senders_alone():
    story = []

    def noted():
        story.append("written")
        transaction.on_commit(lambda: story.append("committed"))
        return write()

    def refuse():
        raise AgainstTheRules("No.")

    first, refused, second = queued_together(noted, refuse, noted)
    assert story == ["written", "written", "committed", "committed"]
    assert isinstance(refused.exception(), AgainstTheRules)
    assert {table.code for table in Table.objects.all()} == {first.result(), second.result()}


def test_a_fault_halfway_through_one_command_leaves_the_others_whole_and_single():
    first, faulty, second = queued_together(write, lambda: write() / 2, write)
    assert isinstance(faulty.exception(), TypeError)
    assert {table.code for table in Table.objects.all()} == {first.result(), second.result()}
