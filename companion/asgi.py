import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "companion.settings")
django.setup(set_prefix=False)

from companion.gate import guarded  # noqa: E402
from companion.routing import make_application  # noqa: E402  (needs Django set up)

application = guarded(make_application())
