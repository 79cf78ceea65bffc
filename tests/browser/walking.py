"""Opens every page and panel that a seat can reach."""

import re

# Pages and panels that differ only in whom they are about count as one.
WHOM = re.compile(r"x[0-9a-f]{11}|\d+|(?<=playbook=).*|(?<=blank/).+")


def kind(name):
    return re.sub(r"\W+", "-", WHOM.sub("", name)).strip("-")


def walk(phone, player, name, check, *, everywhere):
    """Gives the kinds of page and panel that this seat can reach by links and buttons."""
    table, seen, waiting = f"/t/{player.code}/", {""}, [""]
    phone.sit(player)
    while waiting:
        if path := waiting.pop():
            phone.page.goto(table + path)
        check(f"{name}-{kind(path)}", is_main=not path)
        panels = phone.page.locator("dialog")
        for number, id in enumerate(panels.evaluate_all("panels => panels.map(({ id }) => id)")):
            if (panel_kind := f"panel-{kind(id)}") not in seen:
                seen.add(panel_kind)
                panels.nth(number).evaluate("""(panel) => {
                    for (const open of document.querySelectorAll("dialog[open]")) open.close();
                    for (const fold of panel.querySelectorAll("details")) fold.open = true;
                    panel.showModal();
                }""")
                check(f"{name}-{panel_kind}", is_main=False)
        links = phone.page.locator("a[href]").evaluate_all(
            "links => links.map((link) => link.pathname + link.search)"
        )
        for link in links:
            onward = link.removeprefix(table)
            is_page = link.startswith(table) and re.search(r"(^|/)(\?|$)", onward)
            if is_page and kind(onward) not in seen:
                seen.add(kind(onward))
                if everywhere or onward == "display/":
                    waiting.append(onward)
    return seen
