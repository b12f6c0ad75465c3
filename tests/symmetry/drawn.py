"""Drawn mirror shapes, for the tests and for the benchmark that fits the cues."""

import numpy as np
from PIL import Image, ImageDraw

INKS = [(200, 50, 40), (30, 90, 200), (20, 140, 60), (20, 20, 20), (130, 40, 160)]


def mirror_shape(random, centre, size, angle):
    """Return the corners of a polygon whose axis is `angle` radians from upright."""
    along = np.r_[-1, np.sort(random.uniform(-1, 1, random.integers(1, 5))), 1]
    half = random.uniform(0.15, 0.8, len(along)) + 1j * along
    corners = centre + np.r_[half, -half.conj()[::-1]] * size * np.exp(1j * angle)
    return np.column_stack([corners.real, corners.imag])


def picture(*polygons, ground=(245, 245, 245), noise=0):
    image = Image.new("RGB", (640, 480), ground)
    for corners, ink in zip(polygons, INKS, strict=False):
        ImageDraw.Draw(image).polygon(np.ravel(corners).tolist(), ink)
    return (np.array(image) + np.random.default_rng(0).normal(0, noise, (480, 640, 3))).clip(0, 255).astype(np.uint8)


def rectangle(left, top, right, bottom):
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)])


def still_life(seed):
    """Return a picture of one to three shapes side by side, one of them perhaps on a table, and their boxes."""
    random = np.random.default_rng(seed)
    count = random.integers(1, 4)
    places = [complex((n + 0.5) * 640 / count, random.uniform(150, 250)) for n in range(count)]
    angles = random.uniform(0, np.pi, count) * (seed % 2)
    shapes = [
        mirror_shape(random, place, random.uniform(40, 80 + 60 / count), a)
        for place, a in zip(places, angles, strict=True)
    ]
    if seed % 4 == 0:
        x, top, half = places[0].real, shapes[0][:, 1].max(), random.uniform(70, 100)
        shapes.append(rectangle(x - half, top, x + half, top + random.uniform(50, 80)))
    boxes = np.array([[*corners.min(axis=0), *corners.max(axis=0)] for corners in shapes]).clip(0, [640, 480] * 2)
    return picture(*shapes, noise=3 * (seed % 3)), boxes
