from django.urls import path

from playbooks import pages

urlpatterns = [
    path("t/<code>/recap", pages.recap, name="recap"),
    path("t/<code>/chronicle/", pages.chronicle, name="chronicle"),
    path("t/<code>/chronicle.md", pages.chronicle_file, name="chronicle-file"),
]
