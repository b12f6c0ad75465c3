import io
import struct
import sys
import zlib
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from PIL import Image

from tests.helpers import ZIDANE
from vrd_rules import InputError
from vrd_rules.io.images import read_image, upright_size

CLEAN = Image.open(ZIDANE).resize((640, 360))


def turned(image, name):
    exif = Image.Exif()
    exif[0x0112] = 6
    image.transpose(Image.Transpose.ROTATE_90).save(name, exif=exif, quality=98)


def grey(dtype, scale):
    return lambda image, name: Image.fromarray((np.asarray(image.convert("L"), float) * scale).astype(dtype)).save(name)


WRITERS = {
    "turned.jpg": turned,
    "turned.png": turned,
    "turned.tiff": lambda image, name: image.transpose(Image.Transpose.ROTATE_90).save(name, tiffinfo={0x0112: 6}),
    "rgba.png": lambda image, name: image.convert("RGBA").save(name),
    "palette.png": lambda image, name: image.quantize().save(name),
    "one frame.gif": Image.Image.save,
    "cmyk.jpg": lambda image, name: image.convert("CMYK").save(name, quality=98),
    "写真 é.webp": lambda image, name: image.save(name, lossless=True),
    "plain.tif": Image.Image.save,
    "phone.heic": lambda image, name: pillow_heif.from_pillow(image).save(name, quality=95),
    "grey.png": grey(np.uint8, 1),
    "grey 16.png": grey(np.uint16, 257),
    "grey 12.tif": grey(np.uint16, 16),
    "grey float.tif": grey(np.float32, 1 / 255),
}


@pytest.mark.parametrize("name", WRITERS)
def test_formats_decode_to_the_clean_pixels(name):
    WRITERS[name](CLEAN, name)
    assert upright_size(name)[0] == CLEAN.size
    expected = np.atleast_3d(CLEAN.convert("L") if "grey" in name else CLEAN)
    assert np.abs(read_image(name).astype(int) - expected).mean() < 5  # 256 colours cost about 4


def test_formats_and_sizes_give_the_clean_photos_relations(data, pipeline):
    clean = Image.open(data / "photos/coco/000000000431.jpg")
    clean.resize((8700, 5750)).save("50 megapixels.jpg")
    for name, write in WRITERS.items():
        write(clean, name)
    for source in [clean, *WRITERS, "50 megapixels.jpg"]:
        said = {str(relation) for relation in pipeline(source).relations}
        # The ball is a faint speck, which resampling can lift over the threshold.
        assert said - {"person hitting sports ball"} == {"person holding tennis racket"}, source


def test_transparency_shows_as_white():
    assert read_image(Image.new("RGBA", (2, 2))).min() == 255


def claiming(width, height):
    buffer = io.BytesIO()
    Image.new("L", (1, 1)).save(buffer, "png")
    header = b"IHDR" + struct.pack(">II", width, height) + buffer.getvalue()[24:29]
    return buffer.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + buffer.getvalue()[33:]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "the file is empty"),
        (b"some notes", "not an image.*JPEG, PNG"),
        (ZIDANE.read_bytes()[:20_000], "truncated"),
        (claiming(12_000, 12_000), "limit of 120 megapixels"),
        (claiming(90_000, 90_000), "limit of 120 megapixels"),
    ],
    ids=["missing", "empty", "text", "truncated", "large", "huge"],
)
def test_a_bad_file_gets_its_name_and_the_cause(content, cause):
    if content is not None:
        Path("bad.jpg").write_bytes(content)
    with pytest.raises(InputError, match=f"^bad.jpg: .*{cause}"):
        read_image("bad.jpg")


@pytest.mark.parametrize("source", [np.zeros((3, 50, 50)), np.zeros((0, 5, 3)), np.full((5, 5, 3), np.nan), 7])
def test_bad_arrays_are_refused(source):
    with pytest.raises(InputError, match=r"expected|empty"):
        read_image(source)


@pytest.mark.parametrize(("white", "stray"), [(1, 1.0000001), (1, 1.2), (1, -0.01), (255, 255.001), (255, 270)])
def test_a_float_just_past_its_range_is_clipped(white, stray):
    array = np.full((4, 4, 3), 0.6 * white, np.float32)
    array[0, 0, 0] = stray
    assert read_image(array)[[0, 1], 0, 0].tolist() == [255 if stray > 0 else 0, 153]


def test_the_callers_array_stays_theirs():
    frame = np.zeros((4, 4, 3), np.uint8)
    pixels = read_image(frame)
    frame[:] = 9
    assert not pixels.any()


def test_heic_without_the_extra_gives_the_install_command(monkeypatch):
    WRITERS["phone.heic"](CLEAN, "phone.heic")
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(InputError, match=r'pip install "\.\[heic\]"'):
        read_image("phone.heic")
