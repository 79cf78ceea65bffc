"""What can be told of a picture's file without decoding it."""

import re
import struct

from sessions.engine.messages import msg, plural
from sessions.engine.refusals import Malformed, TooLarge

MOST_BYTES = 30_000_000
MEDIA_TYPE = "image/webp"
# Longest sides, in pixels.
HANDOUT = 1400
PORTRAIT = 512

_SIGNATURES = {
    "JPEG": re.compile(rb"\xff\xd8\xff"),
    "PNG": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "WEBP": re.compile(rb"RIFF....WEBP", re.DOTALL),
    "GIF": re.compile(rb"GIF8[79]a"),
}
_HEIF_BRANDS = {b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"mif2", b"msf1"}
_AVIF_BRANDS = {b"avif", b"avis"}


def checked_format(content: bytes) -> str:
    _check_length(content)
    if format := _format(content):
        return format
    raise _no_picture(content)


def check_webp(content: bytes, longest: int) -> None:
    """That it is a whole, still WebP, at most `longest` pixels either way."""
    _check_length(content)
    if _format(content) != "WEBP":
        raise Malformed(msg("A stored picture should be a WebP, and this is not one."))
    try:
        size = webp_size(content)
    except struct.error:
        raise damaged() from None
    if max(size) > longest:
        raise TooLarge(
            plural(
                "A stored picture can be up to {count:,} pixel wide and high.",
                "A stored picture can be up to {count:,} pixels wide and high.",
                longest,
            )
        )
    if int.from_bytes(content[4:8], "little") + 8 != len(content):
        raise damaged()
    if content[12:16] == b"VP8X" and content[20] & 0b10:
        raise Malformed(msg("A stored picture should be still, and this one is animated."))


def webp_size(content: bytes) -> tuple[int, int]:
    """Pillow would set aside the whole canvas before it told the size."""
    if content[12:16] == b"VP8X":
        width, height = struct.unpack_from("3s3s", content, 24)
        return int.from_bytes(width, "little") + 1, int.from_bytes(height, "little") + 1
    if content[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", content, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if content[12:16] == b"VP8 ":
        width, height = struct.unpack_from("<HH", content, 26)
        return width & 0x3FFF, height & 0x3FFF
    raise damaged()


def _format(content: bytes) -> str | None:
    return next((name for name, start in _SIGNATURES.items() if start.match(content)), None)


def _check_length(content: bytes) -> None:
    if not content:
        raise Malformed(msg("The picture’s file is empty."))
    if len(content) > MOST_BYTES:
        raise TooLarge(
            msg("The picture is too large: it can be up to {most} MB.", most=MOST_BYTES // 10**6)
        )


def _no_picture(content: bytes) -> Malformed:
    if content[4:8] == b"ftyp":
        end = min(int.from_bytes(content[:4], "big"), 256)
        brands = {content[at : at + 4] for at in range(8, end, 4)}
        if brands & (_AVIF_BRANDS | _HEIF_BRANDS):
            return Malformed(
                msg(
                    "{format} pictures cannot be read. Save or share it as JPEG, and try again.",
                    format="AVIF" if brands & _AVIF_BRANDS else "HEIC",
                )
            )
    if content.startswith(b"%PDF"):
        return Malformed(msg("This is a PDF, not a picture. Take a screenshot of it instead."))
    if b"<svg" in content[:1000]:
        return Malformed(msg("SVG drawings cannot be read. Save it as PNG, and try again."))
    return Malformed(msg("This is not a JPEG, PNG, WebP or GIF picture."))


def damaged() -> Malformed:
    return Malformed(msg("The picture is damaged or cut short. Try another copy of it."))
