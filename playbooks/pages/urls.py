from django.urls import path

from playbooks.pages import chronicle, editor, files, learning, lists, playbook_lists, printing

urlpatterns = [
    path("learn/gray-city/", learning.introduction, name="learn"),
    path("learn/gray-city/practice/", learning.practice),
    path("t/<code>/learn/", learning.introduction),
    path("t/<code>/learn/practice/", learning.practice),
    path("t/<code>/recap", chronicle.recap, name="recap"),
    path("t/<code>/chronicle/", chronicle.chronicle, name="chronicle"),
    path("t/<code>/chronicle.md", chronicle.chronicle_file, name="chronicle-file"),
    path("t/<code>/print/cat/<slug:cat_id>/", printing.filled_sheet),
    path("t/<code>/print/blank/", printing.blank_sheets),
    path("t/<code>/print/blank/<slug:slug>/", printing.blank_sheets),
    path("t/<code>/print/mc/", printing.mc_reference),
    path("gray-city/lists/<slug:build>", lists.list_panels, name="mc-lists"),
    path("gray-city/example-playbook.json", files.example_playbook, name="example-playbook"),
    path("t/<code>/cats/<slug:cat_id>/export", files.export_cat),
    path("t/<code>/playbooks/<slug:slug>.json", files.export_playbook),
    path("t/<code>/playbooks/elsewhere", playbook_lists.elsewhere),
    path("t/<code>/playbooks/drafts", playbook_lists.own_drafts),
    path("t/<code>/playbooks/put-away", playbook_lists.put_away),
    path("t/<code>/playbook-editor/", editor.editor, name="playbook-editor"),
    path("t/<code>/playbook-editor/form", editor.form),
    path("t/<code>/playbook-editor/file", editor.draft_file),
    path("t/<code>/playbook-editor/print", editor.draft_on_paper),
    path("t/<code>/read/cat", files.read_cat),
    path("t/<code>/read/playbook", files.read_playbook),
]
