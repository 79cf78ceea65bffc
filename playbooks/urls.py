from django.urls import path

from playbooks import file_pages, pages, printing

urlpatterns = [
    path("t/<code>/recap", pages.recap, name="recap"),
    path("t/<code>/chronicle/", pages.chronicle, name="chronicle"),
    path("t/<code>/chronicle.md", pages.chronicle_file, name="chronicle-file"),
    path("t/<code>/print/cat/<slug:cat_id>/", printing.filled_sheet),
    path("t/<code>/print/blank/", printing.blank_sheets),
    path("t/<code>/print/blank/<slug:slug>/", printing.blank_sheets),
    path("t/<code>/print/mc/", printing.mc_reference),
    path("gray-city/example-playbook.json", file_pages.example_playbook),
    path("t/<code>/cats/<slug:cat_id>/export", file_pages.export_cat),
    path("t/<code>/read/cat", file_pages.read_cat),
    path("t/<code>/read/playbook", file_pages.read_playbook),
]
