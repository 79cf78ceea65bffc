import atexit
import os
import shutil
import tempfile

os.environ["COMPANION_DATA"] = tempfile.mkdtemp(prefix="companion-tests-")
atexit.register(shutil.rmtree, os.environ["COMPANION_DATA"], ignore_errors=True)

from companion.settings import *  # noqa: E402, F403
