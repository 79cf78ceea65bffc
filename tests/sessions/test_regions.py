from sessions.pages.regions import Canvas

PLACES = "gray-city/world/map_layers.html"


def map_with(*names):
    places = [{"id": name, "name": name, "x": 1, "y": 1, "mark": "pin"} for name in names]
    return {"map": {"strokes": [], "places": places}}


def test_pages_share_a_rendering_only_if_they_show_the_same_and_held_the_same():
    def update(before, inputs):
        return Canvas(before, shared).region("map", PLACES, inputs)

    shared, earlier = {}, Canvas()
    earlier.region("map", PLACES, map_with("Docks"))
    first = update(earlier.now, map_with("Docks", "Mill"))
    assert "Mill" in first and "data-keep" in first
    assert update(earlier.now, map_with("Docks", "Mill")) is first
    assert "Mill" not in update(earlier.now, map_with("Docks", "Lair"))
    assert "data-keep" not in update({}, map_with("Docks", "Mill"))
