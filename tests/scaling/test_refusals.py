"""What `companion serve` says when it lacks what several processes need."""

import subprocess
import sys

import pytest

from tests.safekeeping.running import fails
from tests.server import PROJECT, clean_environment, free_port


@pytest.fixture
def serve(tmp_path):
    return ["serve", "--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path)]


def test_workers_are_refused_without_postgresql_and_redis(serve):
    assert "Set DATABASE_URL and REDIS_URL" in fails(*serve, "--workers", 2)
    redis = f"redis://127.0.0.1:{free_port()}"
    assert "Set DATABASE_URL, or" in fails(*serve, "--workers", 2, REDIS_URL=redis)
    assert "from 1 to 64" in fails(*serve, "--workers", 0)


@pytest.mark.parametrize(
    ("variable", "address"),
    [
        ("DATABASE_URL", "mysql://me:hush@127.0.0.1/cats"),
        ("DATABASE_URL", "postgres://me:hush@127.0.0.1:port/cats"),
        ("DATABASE_URL", "hush"),
        ("REDIS_URL", "http://:hush@127.0.0.1"),
        ("REDIS_URL", "redis://:hush@127.0.0.1:port"),
    ],
)
def test_a_wrong_address_is_named_without_its_password(serve, variable, address):
    message = fails(*serve, **{variable: address})
    assert f"{variable} should be like" in message and "hush" not in message


def test_a_database_that_does_not_answer_is_named(serve):
    message = fails(*serve, DATABASE_URL=f"postgres://me:hush@127.0.0.1:{free_port()}/cats")
    assert "cannot open the database in PostgreSQL" in message and "hush" not in message


@pytest.mark.parametrize(
    ("variable", "extra", "module"),
    [("DATABASE_URL", "postgres", "psycopg"), ("REDIS_URL", "redis", "channels_redis")],
)
def test_a_missing_extra_is_named(serve, variable, extra, module):
    without = f"import sys; sys.modules['{module}'] = None; import companion.__main__"
    done = subprocess.run(
        [sys.executable, "-c", without, *serve],
        cwd=PROJECT,
        env=clean_environment(**{variable: f"{extra}://127.0.0.1:{free_port()}/0"}),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 1 and f'pipx install --force ".[{extra}]"' in done.stderr
