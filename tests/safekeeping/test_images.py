import random
import struct
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image, ImageColor, ImageFile, WebPImagePlugin

from sessions.engine.refusals import Malformed, TooLarge
from sessions.files.images import check_stored, shrunk
from sessions.files.picture_formats import HANDOUT, MOST_BYTES, PORTRAIT
from tests.safekeeping import photos
from tests.safekeeping.photos import claiming, noise, opened, photo, png_chunk, png_with, saved
from tests.server import PROJECT

# A socket that another test left open may be collected during one of these.
pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
FORMATS = ["JPEG", "PNG", "WEBP", "GIF"]


def result(content, longest=HANDOUT):
    return opened(shrunk(content, longest))


def near(colour):
    return pytest.approx(ImageColor.getrgb(colour), abs=6)


@pytest.fixture
def no_decoding(monkeypatch):
    for kind in (ImageFile.ImageFile, WebPImagePlugin.WebPImageFile):
        monkeypatch.setattr(kind, "load", lambda _: pytest.fail("It was decoded."))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("orientation", "corners"),
    [
        (1, "red lime blue white"),
        (2, "lime red white blue"),
        (3, "white blue lime red"),
        (4, "blue white red lime"),
        (5, "red blue lime white"),
        (6, "blue red white lime"),
        (7, "white lime blue red"),
        (8, "lime white red blue"),
    ],
)
def test_a_photo_is_turned_upright(format, orientation, corners):
    picture = result(photos.quartered(orientation, format), 100)
    assert picture.size == ((100, 50) if orientation < 5 else (50, 100))
    found = [picture.getpixel((x, y)) for y in (6, -6) for x in (6, -6)]
    assert found == [near(colour) for colour in corners.split()]


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
@pytest.mark.parametrize(
    ("size", "expected"),
    [((64, 48), (64, 48)), ((2401, 1801), (512, 384)), ((1, 9000), (1, 512)), ((1, 1), (1, 1))],
)
def test_a_picture_is_shrunk_to_its_edges_and_never_enlarged(format, size, expected):
    picture = result(saved(Image.new("RGB", size, "white"), format), PORTRAIT)
    assert (picture.format, picture.size) == ("WEBP", expected)
    assert all(darkest > 250 for darkest, _ in picture.getextrema())


@pytest.mark.parametrize("format", FORMATS)
def test_the_position_and_all_other_metadata_are_dropped(format):
    content = photos.telltale(format)
    assert b"secret" in content
    small = shrunk(content, HANDOUT)
    # One chunk, of pixels, fills the file.
    assert struct.unpack_from("<4sI", small, 12) == (b"VP8 ", len(small) - 20)
    assert not opened(small).getexif()


@pytest.mark.parametrize(
    ("mode", "format", "options"),
    [
        ("CMYK", "JPEG", {}),
        ("L", "JPEG", {}),
        ("RGB", "JPEG", {"progressive": True}),
        ("RGB", "JPEG", {"icc_profile": b"broken"}),
        ("L", "JPEG", {"icc_profile": photos.display_p3()}),
        ("RGB", "JPEG", {"exif": b"Exif\0\0II*\0\x08\0\0\0\xff\xff"}),
        ("RGB", "PNG", {"exif": b"broken"}),
        ("P", "PNG", {}),
    ],
)
def test_unusual_modes_and_broken_metadata_keep_their_colour(mode, format, options):
    content = saved(Image.new("RGB", (64, 48), "#666").convert(mode), format, **options)
    assert result(content).getpixel((9, 9)) == near("#666")


@pytest.mark.parametrize("format", ["MPO", "PNG", "WEBP", "GIF"])
def test_only_the_first_frame_is_kept(format):
    first, second = (Image.new("RGB", (64, 48), colour) for colour in ("red", "blue"))
    picture = result(saved(first, format, save_all=True, append_images=[second]))
    assert (picture.n_frames, picture.getpixel((9, 9))) == (1, near("red"))


def test_a_video_after_the_photo_is_ignored():
    assert shrunk(photo() + random.Random(0).randbytes(20_000_000), 64) == shrunk(photo(), 64)


@pytest.mark.parametrize(
    ("mode", "format", "options"),
    [
        ("RGBA", "PNG", {}),
        ("RGBA", "PNG", {"icc_profile": photos.display_p3()}),
        ("LA", "PNG", {}),
        ("P", "PNG", {}),
        ("RGB", "PNG", {"transparency": (0, 0, 0)}),
        ("RGBA", "WEBP", {}),
        ("RGBA", "GIF", {}),
    ],
)
def test_transparency_is_kept(mode, format, options):
    picture = result(saved(photos.cut_out((300, 300)).convert(mode), format, **options), 64)
    assert [picture.getpixel((x, 60))[3] for x in (4, 60)] == [255, 0]


def test_sixteen_bit_grey_keeps_its_shade_and_transparency():
    grey = Image.new("I;16", (64, 300), 0x6666)
    assert result(saved(grey, "PNG")).getpixel((9, 290)) == near("#666")
    grey.paste(Image.new("I;16", (32, 300), 1000))
    picture = result(saved(grey, "PNG", transparency=1000))
    assert picture.getpixel((9, 290))[3] == 0
    assert picture.getpixel((60, 290)) == near("#666666ff")


def test_display_p3_becomes_srgb():
    picture = Image.new("RGB", (64, 48), (200, 100, 50))
    content = saved(picture, "JPEG", icc_profile=photos.display_p3())
    assert result(content).getpixel((9, 9)) == near("rgb(216, 93, 24)")


def test_the_same_picture_gives_the_same_bytes_from_any_thread():
    content = saved(noise((400, 300)), "JPEG", icc_profile=photos.display_p3())
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(shrunk, [content] * 8, [100] * 8))) == 1


NO_PICTURES = {
    "empty": b"",
    "a PDF": b"%PDF-1.7\n",
    "SVG": b'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>',
    "not a JPEG": b"Dear cats,",
    "not a JPEG, PNG": saved(noise(), "TIFF"),
    "not a JPEG, PNG, WebP": b"\0\0\0\x14ftypisom\0\0\0\0mp41",
    "HEIC.*as JPEG": photos.HEIC,
    "AVIF.*as JPEG": b"\0\0\0\x14ftypmif1\0\0\0\0avif",
}


@pytest.mark.parametrize("cause", NO_PICTURES)
def test_what_cannot_be_read_is_refused_by_name(cause):
    with pytest.raises(Malformed, match=cause):
        shrunk(NO_PICTURES[cause], HANDOUT)


def test_a_file_past_the_limit_is_refused():
    content = photo().ljust(MOST_BYTES, b"\0")
    assert result(content).size == (64, 48)
    with pytest.raises(TooLarge, match="30 MB"):
        shrunk(content + b"\0", HANDOUT)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("end", [14, 40, 1000, -50])
def test_a_picture_that_is_cut_short_is_refused(format, end):
    with pytest.raises(Malformed, match="cut short"):
        shrunk(saved(noise(), format)[:end], HANDOUT)


def test_a_png_with_changed_pixels_is_refused():
    content = bytearray(png_with())
    content[-100] ^= 1
    with pytest.raises(Malformed, match="damaged"):
        shrunk(bytes(content), HANDOUT)


@pytest.mark.parametrize("format", FORMATS)
def test_random_damage_raises_nothing_but_refusals(format):
    chance, sound = random.Random(0), photos.telltale(format)
    for _ in range(150):
        content = bytearray(sound)
        content[chance.randrange(len(content))] = chance.randrange(256)
        with suppress(Malformed, TooLarge):
            check_stored(shrunk(bytes(content), 32))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "GIF"])
@pytest.mark.parametrize("side", [8100, 12_000, 65_000])
def test_too_many_pixels_are_refused_from_the_header(format, side, no_decoding):
    with pytest.raises(TooLarge, match="65 megapixels"):
        shrunk(claiming(format, side, side), HANDOUT)


@pytest.mark.parametrize("options", [{}, {"lossless": True}, {"xmp": b"extended"}])
@pytest.mark.parametrize("side", [5001, 16_383])
def test_a_webp_has_a_lower_limit(options, side, no_decoding):
    with pytest.raises(TooLarge, match="WebP can have up to 25 megapixels"):
        shrunk(claiming("WEBP", side, side, **options), HANDOUT)


def test_an_endless_strip_is_refused_from_the_header(no_decoding):
    with pytest.raises(TooLarge, match="65,500 pixels"):
        shrunk(claiming("PNG", 1, 60_000_000), HANDOUT)


@pytest.mark.parametrize("place", ["before_pixels", "after_pixels"])
@pytest.mark.parametrize(("length", "count"), [(2_000_000, 1), (1000, 101)])
@pytest.mark.parametrize(
    ("name", "start"), [(b"zTXt", b"a\0\0"), (b"iCCP", b"a\0\0"), (b"iTXt", b"a\0\1\0\0\0")]
)
def test_swollen_png_metadata_is_refused_undecoded(name, start, length, count, place, no_decoding):
    chunks = png_chunk(name, start + zlib.compress(bytes(length))) * count
    with pytest.raises(TooLarge, match="metadata"):
        shrunk(png_with(**{place: chunks}), HANDOUT)


def test_a_file_of_countless_pieces_is_refused_undecoded(no_decoding):
    progressive = saved(noise(), "JPEG", progressive=True)
    last_scan = progressive[progressive.rindex(b"\xff\xda") : -2]
    for content in (
        progressive[:-2] + last_scan * 100 + progressive[-2:],
        photo()[:2] + b"\xff\xfe\0\2" * 20_000 + photo()[2:],
        png_with(after_pixels=png_chunk(b"teSt", b"") * 60_000),
    ):
        with pytest.raises(Malformed, match="damaged"):
            shrunk(content, HANDOUT)


WITHIN_A_GIGABYTE = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
from sessions.files.images import HANDOUT, shrunk
sys.stdout.buffer.write(shrunk(sys.stdin.buffer.read(), HANDOUT))
"""


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_forty_eight_megapixels_fit_in_a_gigabyte(mode):
    pytest.importorskip("resource")
    size = (8000, 6000)
    content = (
        photo(size=size) if mode == "RGB" else saved(photos.cut_out(size), "PNG", compress_level=1)
    )
    small = subprocess.check_output(
        [sys.executable, "-c", WITHIN_A_GIGABYTE], input=content, cwd=Path(__file__).parents[2]
    )
    assert (opened(small).size, opened(small).mode) == ((1400, 1050), mode)


def test_what_was_shrunk_may_be_stored():
    check_stored(shrunk(photo(size=(1500, 1500)), HANDOUT))
    check_stored(shrunk(saved(photos.cut_out(), "PNG"), PORTRAIT))


STILL = saved(noise(), "WEBP")
ANIMATED = saved(noise(), "WEBP", save_all=True, append_images=[noise().rotate(180)])


@pytest.mark.parametrize(
    ("content", "refusal", "cause"),
    [
        pytest.param(b"", Malformed, "empty", id="empty"),
        pytest.param(photo(), Malformed, "should be a WebP", id="jpeg"),
        pytest.param(STILL[:-9], Malformed, "cut short", id="cut"),
        pytest.param(STILL + b"<html>", Malformed, "damaged", id="extended"),
        pytest.param(STILL[:30].ljust(len(STILL), b"\xff"), Malformed, "damaged", id="spoilt"),
        pytest.param(ANIMATED, Malformed, "animated", id="animated"),
        pytest.param(saved(noise((1401, 1)), "WEBP"), TooLarge, "1,400", id="wide"),
        pytest.param(saved(noise((1, 1401)), "WEBP"), TooLarge, "1,400", id="high"),
    ],
)
def test_a_stored_picture_must_be_a_whole_still_small_webp(content, refusal, cause):
    with pytest.raises(refusal, match=cause):
        check_stored(content)


def test_the_pocket_edition_shrinks_pictures_to_the_same_sizes():
    script = (PROJECT / "companion/pocket/shell/pictures.js").read_text()
    assert f"LONGEST_SIDE = {{ handout: {HANDOUT}, portrait: {PORTRAIT} }}" in script
