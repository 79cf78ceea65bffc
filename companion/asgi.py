import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "companion.settings")
django.setup(set_prefix=False)

from companion.middleware.body_limit import with_body_limit  # noqa: E402
from companion.routing import make_application  # noqa: E402  (needs Django set up)

application = with_body_limit(make_application())
