"""Pictures that people bring: made small, upright and anonymous, or refused with the cause."""

import io
import re
import struct
import threading
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice

from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from sessions.engine.messages import msg, plural
from sessions.engine.refusals import Refusal, TooLarge
from sessions.files.picture_formats import HANDOUT, check_webp, checked_format, damaged, webp_size

MOST_PIXELS = 65_000_000
# Decoding WebP takes 16 bytes a pixel, where PNG takes 4.
MOST_WEBP_PIXELS = 25_000_000
# Each row costs memory, however narrow it is.
MOST_SIDE = 65_500

# Far above what real files have. Without them, a file of few pixels can take minutes.
_MOST_HEADER_READS = 10_000
_MOST_JPEG_SCANS = 100
_MOST_PNG_CHUNKS = 50_000
_MOST_PNG_NOTES = 100

# With its length and count of colours, which a video after the photo will not match by chance.
_JPEG_SCAN = re.compile(rb"\xff\xda\x00(?:\x08\x01|\x0a\x02|\x0c\x03|\x0e\x04)")
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# A large picture takes hundreds of megabytes while it is decoded.
_one_at_a_time = threading.Lock()


def shrunk(content: bytes, longest: int) -> bytes:
    """An upright WebP without metadata, at most `longest` pixels either way."""
    format = checked_format(content)
    with _decoding():
        _check_before_opening(content, format)
        with _opened(content, format) as original:
            _check_size(original.size, MOST_PIXELS)
            picture = _resized(original, longest)
            picture = _in_srgb(picture, original.info.get("icc_profile"))
            picture = _upright(picture, original)
        picture.info.clear()
        result = io.BytesIO()
        picture.save(result, "WEBP", quality=80)
        return result.getvalue()


def check_stored(content: bytes) -> None:
    """For a picture inside an exported file, which is kept as it is."""
    check_webp(content, HANDOUT)
    with _decoding(), _opened(content, "WEBP") as picture:
        picture.load()


@contextmanager
def _decoding() -> Iterator[None]:
    # The filters belong to the whole process, so they are changed only under the lock.
    with _one_at_a_time, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module=r"PIL\.")
        try:
            yield
        except Refusal:
            raise
        except Image.DecompressionBombError:
            raise _too_many_pixels(MOST_PIXELS) from None
        except MemoryError:
            raise TooLarge(
                msg("There is not enough memory to read this picture. Try a smaller copy.")
            ) from None
        except Exception as error:  # Pillow's decoders raise many types for a damaged file.
            raise damaged() from error


class _Rationed(io.BytesIO):
    """Pillow reads a header piece by piece, so counting the reads bounds its time."""

    reads_left: int | None = _MOST_HEADER_READS

    def read(self, size: int | None = -1, /) -> bytes:
        if self.reads_left == 0:
            raise damaged()
        if self.reads_left is not None:
            self.reads_left -= 1
        return super().read(size)


def _opened(content: bytes, format: str) -> Image.Image:
    file = _Rationed(content)
    picture = Image.open(file, formats=[format])
    file.reads_left = None
    return picture


def _check_size(size: tuple[int, int], most_pixels: int) -> None:
    if size[0] * size[1] > most_pixels:
        raise _too_many_pixels(most_pixels)
    if max(size) > MOST_SIDE:
        raise TooLarge(
            plural(
                "The picture is too long: a side can be up to {count:,} pixel.",
                "The picture is too long: a side can be up to {count:,} pixels.",
                MOST_SIDE,
            )
        )


def _check_before_opening(content: bytes, format: str) -> None:
    if format == "PNG":
        _check_png(content)
    elif format == "WEBP":
        _check_size(webp_size(content), MOST_WEBP_PIXELS)
    # Each scan is a pass over the whole picture, and needs only ten bytes.
    elif format == "JPEG" and any(islice(_JPEG_SCAN.finditer(content), _MOST_JPEG_SCANS, None)):
        raise damaged()


def _check_png(content: bytes) -> None:
    """Pillow skips the pixels' checksums, and meets the chunks after them only by decoding."""
    at, notes = 8, 0
    for _ in range(_MOST_PNG_CHUNKS):
        length, name = struct.unpack_from(">I4s", content, at)
        if name == b"IEND":
            return
        body = content[at + 8 : at + 8 + length]
        if name == b"IDAT":
            (checksum,) = struct.unpack_from(">I", content, at + 8 + length)
            if zlib.crc32(body, zlib.crc32(name)) != checksum:
                raise damaged()
        elif packed := _packed_note(name, body):
            notes += 1
            if notes > _MOST_PNG_NOTES or _unpacks_too_far(packed):
                raise TooLarge(
                    msg("The picture carries too much metadata. Save it as JPEG, and try again.")
                )
        at += length + 12
    raise damaged()


def _packed_note(name: bytes, body: bytes) -> bytes:
    after_keyword = body.partition(b"\0")[2]
    if name in (b"zTXt", b"iCCP"):
        return after_keyword[1:]
    if name == b"iTXt" and not after_keyword.startswith(b"\0"):
        return after_keyword[2:].split(b"\0", 2)[-1]
    return b""


def _unpacks_too_far(packed: bytes) -> bool:
    most = PngImagePlugin.MAX_TEXT_CHUNK
    try:
        return len(zlib.decompressobj().decompress(packed, most + 1)) > most
    except zlib.error:
        return False


def _resized(original: Image.Image, longest: int) -> Image.Image:
    scale = min(1, longest / max(original.size))
    size = max(1, round(original.width * scale)), max(1, round(original.height * scale))
    # A JPEG can be decoded at a half, a quarter or an eighth of its size.
    drafted = original.draft(None, size)
    width, height = drafted[1][2:] if drafted else original.size
    original.load()
    # Averaging blocks is cheap, and does not show while twice the final size is left.
    factor = max(1, max(original.size) // (2 * longest))
    box = (0, 0, width / factor, height / factor)
    return _reduced(original, factor).resize(size, Image.Resampling.LANCZOS, box)


def _reduced(original: Image.Image, factor: int) -> Image.Image:
    """Strip by strip, since converting the whole would hold up to three full copies."""
    width, height = original.size
    mode = "RGBA" if original.has_transparency_data else "RGB"
    if original.mode == "CMYK":  # Its colour profile is applied later, to fewer pixels.
        mode = "CMYK"
    result = Image.new(mode, (-(-width // factor), -(-height // factor)))
    rows = 128 * factor
    for top in range(0, height, rows):
        strip = original.crop((0, top, width, min(top + rows, height)))
        if strip.mode == "I;16":
            strip = _eight_bit(strip)
        result.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return result


def _eight_bit(grey: Image.Image) -> Image.Image:
    """`convert` would clip 16-bit grey to white instead of scaling it."""
    clear = grey.info.pop("transparency", None)
    result = grey.point(lambda level: level / 257 + 0.5).convert("L")
    if clear is not None:
        opacity = [255] * 65536
        opacity[clear] = 0
        result.putalpha(grey.convert("I").point(opacity, "L"))
    return result


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    if profile:
        # A broken or unsuitable profile is no reason to refuse the picture.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            source = ImageCms.getOpenProfile(io.BytesIO(profile))
            return ImageCms.profileToProfile(picture, source, srgb, outputMode=mode) or picture
    return picture.convert(mode)


def _upright(picture: Image.Image, original: Image.Image) -> Image.Image:
    try:
        turn = _TURNS[original.getexif()[ExifTags.Base.Orientation]]
    except Exception:  # Missing or broken EXIF is no reason to refuse the picture.
        return picture
    return picture.transpose(turn)


def _too_many_pixels(most: int) -> TooLarge:
    if most == MOST_WEBP_PIXELS:
        return TooLarge(
            msg(
                "The picture is too large: a WebP can have up to {most} megapixels, "
                "and a JPEG up to {jpeg}.",
                most=most // 10**6,
                jpeg=MOST_PIXELS // 10**6,
            )
        )
    return TooLarge(
        plural(
            "The picture is too large: it can have up to {count} megapixel.",
            "The picture is too large: it can have up to {count} megapixels.",
            most // 10**6,
        )
    )
