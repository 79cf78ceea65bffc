import atexit
import os
import shutil
import tempfile

os.environ["COMPANION_DATA"] = tempfile.mkdtemp(prefix="companion-tests-")
atexit.register(shutil.rmtree, os.environ["COMPANION_DATA"], ignore_errors=True)
# Never the host's own servers. `tests.on_postgres` starts one for the purpose.
os.environ["DATABASE_URL"] = os.environ.get("TESTS_POSTGRES", "")
os.environ["REDIS_URL"] = ""

from companion.settings import *  # noqa: E402, F403
