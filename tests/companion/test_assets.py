from companion.assets import imported_by
from tests.sessions.evening import Evening


def test_a_page_names_every_module_and_style_that_it_will_import(db):
    page = Evening().ana.page()
    # The sheet's script imports the dashboard's, which imports this.
    assert {"gray-city/mc/recap.js", "js/screen.js"} < set(imported_by("gray-city/game.js"))
    assert 'gray-city/mc/recap.js">' in page and 'gray-city/sheet.css">' in page
    assert "world/pen.js" not in page
