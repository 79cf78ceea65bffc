"""Sample pictures, sound and unsound."""

import io
import random
import struct
import zlib

from PIL import ExifTags, Image

HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(64)


def saved(picture: Image.Image, format: str, **options) -> bytes:
    file = io.BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def opened(content: bytes) -> Image.Image:
    return Image.open(io.BytesIO(content))


def photo(colour="red", size=(64, 48)) -> bytes:
    return saved(Image.new("RGB", size, colour), "JPEG")


def noise(size=(64, 48)) -> Image.Image:
    return Image.frombytes("RGB", size, random.Random(0).randbytes(size[0] * size[1] * 3))


def cut_out(size=(64, 48)) -> Image.Image:
    """Red on the left, clear on the right."""
    picture = Image.new("RGBA", size)
    picture.paste("red", (0, 0, size[0] // 2, size[1]))
    return picture


def quartered(orientation: int, format="JPEG") -> bytes:
    """Stored as red and lime above blue and white."""
    picture = Image.new("RGB", (2, 2))
    picture.putdata([(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)])
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return saved(picture.resize((128, 64), Image.Resampling.NEAREST), format, exif=exif)


def telltale(format="JPEG") -> bytes:
    """Has a position, and the word "secret" wherever the format has room for it."""
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "secret"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (51.0, 30.0, 0.0)}
    notes = {"exif": exif, "xmp": b"secret", "comment": b"secret", "icc_profile": display_p3()}
    return saved(Image.new("RGB", (64, 48), "red"), format, **notes)


def display_p3() -> bytes:
    """A colour profile with Display P3's primaries and a gamma of 2.2."""

    def xyz(*values):
        return b"XYZ " + struct.pack(">4x3i", *(round(value * 65536) for value in values))

    white = xyz(0.9642, 1, 0.8249)
    tags = {
        b"wtpt": white,
        b"rXYZ": xyz(0.5151, 0.2412, -0.0011),
        b"gXYZ": xyz(0.2920, 0.6922, 0.0419),
        b"bXYZ": xyz(0.1571, 0.0666, 0.7841),
    } | dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), b"curv" + struct.pack(">4xIH2x", 1, 563))
    at, index = 132 + 12 * len(tags), b""
    for name, body in tags.items():
        index += struct.pack(">4sII", name, at, len(body))
        at += len(body)
    header = struct.pack(
        ">I4xB3x12s12x4s28x12s48xI", at, 2, b"mntrRGB XYZ ", b"acsp", white[8:], len(tags)
    )
    return header + index + b"".join(tags.values())


def png_chunk(name: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def png_with(before_pixels=b"", after_pixels=b"") -> bytes:
    png = saved(noise(), "PNG")
    return png[:33] + before_pixels + png[33:-12] + after_pixels + png[-12:]


def claiming(format: str, width: int, height: int, **options) -> bytes:
    """A tiny file whose header declares this size."""
    file = saved(Image.new("RGB", (8, 8)), format, **options)
    if format == "PNG":
        header = png_chunk(b"IHDR", struct.pack(">II", width, height) + file[24:29])
        return file[:8] + header + file[33:]
    if format == "JPEG":
        at, size = file.index(b"\xff\xc0") + 5, struct.pack(">HH", height, width)
    elif format == "GIF":
        at, size = 6, struct.pack("<HH", width, height)
    elif file[12:16] == b"VP8X":
        at, size = 24, (width - 1 | (height - 1) << 24).to_bytes(6, "little")
    elif file[12:16] == b"VP8L":
        at, size = 21, struct.pack("<I", width - 1 | (height - 1) << 14)
    else:
        at, size = 26, struct.pack("<HH", width, height)
    return file[:at] + size + file[at + len(size) :]
