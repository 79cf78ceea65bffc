from sessions.screens.regions import Canvas, Lazy, Painter, Region

PLACES = "gray-city/world/map_layers.html"


def map_with(*names):
    places = [{"id": name, "name": name, "x": 1, "y": 1, "mark": "pin"} for name in names]
    return {"map": {"strokes": [], "places": places}}


def test_pages_share_a_rendering_only_if_they_show_the_same_and_held_the_same():
    def update(before, inputs):
        return Canvas(before, shared).place(Region("map", PLACES, inputs))

    shared, earlier = {}, Canvas()
    earlier.place(Region("map", PLACES, map_with("Docks")))
    first = update(earlier.now, map_with("Docks", "Mill"))
    assert "Mill" in first and "data-keep" in first
    assert update(earlier.now, map_with("Docks", "Mill")) is first
    assert "Mill" not in update(earlier.now, map_with("Docks", "Lair"))
    assert "data-keep" not in update({}, map_with("Docks", "Mill"))


def test_declared_regions_are_built_and_sent_only_when_they_change():
    built, painter = [], Painter()

    def inner(seat):
        built.append(seat)
        return [Region("sheet", "shared/presence.html", {"seat": seat})]

    def update(seat):
        page = Region("page", "gray-city/sheet.html", {}, Lazy(inner, (seat,)))
        return painter.repaint(page)

    assert 'data-presence="1"' in update(1)
    assert update(1) is None
    assert update(2).startswith('<hx-partial id="sheet"')
    assert 'data-presence="1"' in update(1)
    assert built == [1, 2, 1]
