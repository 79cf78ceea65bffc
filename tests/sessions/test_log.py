from sessions.services.log import PAGE_SIZE


def test_the_pages_of_the_log_hold_every_entry_once_newest_first(evening):
    for _ in range(PAGE_SIZE + 10):
        evening.ana.do("adjust", cat=evening.kite, pool=1)
    versions, query = [], ""
    while entries := evening.ben.call("GET", f"/log{query}").json()["entries"]:
        assert len(entries) <= PAGE_SIZE
        versions += [entry["version"] for entry in entries]
        query = f"?before={versions[-1]}"
    assert versions == list(range(evening.ben.document["version"], 0, -1))


def test_a_version_that_is_no_number_is_refused(evening):
    for before in ("soon", "-1", "²", "9" * 40):
        assert evening.ana.call("GET", f"/log?before={before}").status_code == 400


def test_a_name_with_braces_and_markup_stays_text(evening):
    evening.mc.join("<b>{who.x}</b>")
    assert evening.ana.log[0] == "<b>{who.x}</b> joined"
    assert "&lt;b&gt;{who.x}&lt;/b&gt; joined" in evening.ana.page("log/")


def test_the_log_page_leads_on_to_the_first_entry(evening):
    for _ in range(PAGE_SIZE):
        evening.ana.do("adjust", cat=evening.kite, pool=1)
    oldest_shown = evening.ana.document["version"] - PAGE_SIZE + 1
    assert f"log/{oldest_shown}/" in evening.ana.page("log/")
    assert "Mara opened the table" in evening.ana.page(f"log/{oldest_shown}/")
