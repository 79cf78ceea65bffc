from django.urls import path

from playbooks import pages, printing

urlpatterns = [
    path("t/<code>/recap", pages.recap, name="recap"),
    path("t/<code>/chronicle/", pages.chronicle, name="chronicle"),
    path("t/<code>/chronicle.md", pages.chronicle_file, name="chronicle-file"),
    path("t/<code>/print/cat/<slug:cat_id>/", printing.filled_sheet),
    path("t/<code>/print/blank/", printing.blank_sheets),
    path("t/<code>/print/blank/<slug:slug>/", printing.blank_sheets),
    path("t/<code>/print/mc/", printing.mc_reference),
]
