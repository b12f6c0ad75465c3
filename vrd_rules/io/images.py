"""Any image as upright 8-bit RGB pixels."""

import io
import os
from pathlib import Path
from typing import IO

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from vrd_rules.data.arrays import Pixels
from vrd_rules.errors import InputError, UsageError, cause
from vrd_rules.extras import require_extra
from vrd_rules.text import StrPath

MAX_PIXELS = 120_000_000

ImageSource = StrPath | bytes | bytearray | Image.Image | np.ndarray

# Listed, because some of Pillow's other readers run outside programs.
_FORMATS = ("JPEG", "PNG", "BMP", "GIF", "PPM", "WEBP", "TIFF", "AVIF", "JPEG2000")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_SUFFIXES = ".avif .bmp .gif .heic .heif .jfif .jp2 .jpe .jpeg .jpg .pgm .png .ppm .tif .tiff .webp"
IMAGE_SUFFIXES = frozenset(_SUFFIXES.split())


def source_name(source: ImageSource) -> str | None:
    return os.fspath(source) if isinstance(source, str | os.PathLike) else None


def read_image(source: ImageSource, name: str | None = None) -> Pixels:
    """Decode a path, encoded bytes, a PIL image or an array. The result is the caller's own, and read-only."""
    name = name or source_name(source) or "image"
    try:
        pixels = _decoded(source)
    except UnidentifiedImageError as error:
        raise InputError(f"{name}: not an image, or damaged, or in a format that cannot be read") from error
    except Image.DecompressionBombError as error:
        raise InputError(f"{name}: larger than the limit of {MAX_PIXELS // 10**6} megapixels") from error
    except (InputError, UsageError) as error:
        raise InputError(f"{name}: {error}") from error
    except Exception as error:  # decoders raise many types for a damaged file
        damaged = "" if isinstance(error, OSError) and error.errno else "damaged image: "
        raise InputError(f"{name}: {damaged}{cause(error)}") from error
    pixels.flags.writeable = False
    return pixels


def is_animated(path: str) -> bool:
    """Say whether a file is a GIF of several frames."""
    try:
        with Image.open(path, formats=["GIF"]) as image:
            return bool(getattr(image, "is_animated", False))
    except Exception:  # read_image will say what is wrong with it
        return False


def _decoded(source: ImageSource) -> Pixels:
    if isinstance(source, np.ndarray):
        return _from_array(source)
    if isinstance(source, Image.Image):
        _check_size(*source.size)
        return _rgb(ImageOps.exif_transpose(source))
    if isinstance(source, bytes | bytearray):
        return _from_file(io.BytesIO(source))
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"expected a path, bytes, a PIL image or an RGB array, got {type(source).__name__}")
    with Path(source).open("rb") as file:
        return _from_file(file if file.seekable() else io.BytesIO(file.read()))


def _from_file(file: IO[bytes]) -> Pixels:
    start = file.read(32)
    file.seek(0)
    if not start:
        raise InputError("the file is empty")
    if start[4:8] == b"ftyp" and start[8:12] in _HEIC_BRANDS and b"avif" not in start:
        heif = require_extra("pillow_heif", "heic", "reading HEIC").open_heif(file)
        _check_size(*heif.size)
        return _rgb(heif.to_pillow())  # the decoder has turned it upright
    with Image.open(file, formats=_FORMATS) as image:
        _check_size(*image.size)
        ImageOps.exif_transpose(image, in_place=True)
        return _rgb(image)


def _from_array(array: np.ndarray) -> Pixels:
    if array.ndim not in (2, 3) or array.shape[2:] not in ((), (1,), (3,), (4,)):
        raise InputError(f"expected an array of shape (height, width, 3), got shape {array.shape}")
    _check_size(array.shape[1], array.shape[0])
    array = _eight_bit(array)
    if array.shape[2:] == (3,) and array.flags.c_contiguous and _is_frozen(array):
        return array
    if array.shape[2:] == (3,):
        return np.array(array, order="C")  # a copy: the caller may reuse its buffer for the next frame
    return _rgb(Image.fromarray(array[..., 0] if array.shape[2:] == (1,) else array))


def _is_frozen(array: np.ndarray) -> bool:
    """Say whether these are pixels that `read_image` has given, or others that nobody can change."""
    return not array.flags.writeable and (array.base is None or isinstance(array.base, bytes))


def _check_size(width: int, height: int) -> None:
    if not width * height:
        raise InputError(f"{width} x {height} pixels is an empty image")
    if width * height > MAX_PIXELS:
        raise InputError(f"{width} x {height} pixels is larger than the limit of {MAX_PIXELS // 10**6} megapixels")


def _eight_bit(values: np.ndarray) -> Pixels:
    """Scale by the smallest usual range that holds the values: cameras put 10 to 14 bits in 16-bit files."""
    if values.dtype == np.uint8:
        return values
    ranges = (1, 255, 1023, 4095, 16383, 65535)
    low, high = (values.min(), values.max()) if values.dtype.kind in "buif" else (-1, -1)
    if not 0 <= low <= high <= ranges[-1]:
        raise InputError(f"expected pixel values from 0 to 1, 255 or 65535, got {values.dtype} from {low} to {high}")
    white = next(limit for limit in ranges if high <= limit)
    eight_bit: Pixels = np.rint(values.astype(np.float32) * (255 / white)).astype(np.uint8)
    return eight_bit


def _rgb(image: Image.Image) -> Pixels:
    if image.mode[0] in "IF":  # convert() would clip these to 255, not scale them
        image = Image.fromarray(_eight_bit(np.asarray(image)))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
