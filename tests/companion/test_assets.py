from companion import static_files
from sessions.paths import STATIC
from sessions.screens.preloads import imported_by
from tests.sessions.evening import Evening


def test_a_page_names_every_module_and_style_that_it_will_import(db):
    page = Evening().ana.page()
    # The sheet's script imports the dashboard's, which imports this.
    assert {"gray-city/mc/recap.js", "js/screen.js"} < set(imported_by("gray-city/game.js"))
    assert 'gray-city/mc/recap.js">' in page and 'gray-city/sheet/page.css">' in page
    assert "world/pen.js" not in page


def test_a_served_script_keeps_every_line_of_code_in_its_place(tmp_path):
    source = (STATIC / "js" / "connection.js").read_text("utf-8").split("\n")
    served = (static_files.collect(tmp_path / "build") / "js" / "connection.js").read_text("utf-8")
    lines = zip(source, served.split("\n"), strict=True)
    assert {(was.strip()[:2], now) for was, now in lines if was.strip() != now} == {("//", "")}
