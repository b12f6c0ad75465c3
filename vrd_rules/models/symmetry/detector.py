"""The analysis of a photo as objects, and as pictures for `--steps`."""

from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageDraw

from vrd_rules.data.arrays import Pixels
from vrd_rules.data.objects import Notes, Objects
from vrd_rules.models.symmetry import faces
from vrd_rules.models.symmetry.analysis import Analysis
from vrd_rules.models.symmetry.axes import hough_image
from vrd_rules.models.symmetry.patches import CLUSTERS

SHOWN_AXES, SHOWN_PAIRS, SHOWN_PARTS = 3, 60, 40
HUES = [f"hsl({(40 + 137 * number) % 360}, 85%, 60%)" for number in range(10)]


def detect(pixels: Pixels, conf: float) -> Objects:
    analysis = Analysis(pixels)
    found, scale = [item for item in analysis.found if item.score >= conf], analysis.scale_to(pixels)
    ovals = faces.skin_ovals(analysis.medium) / analysis.scale_to(analysis.medium)
    axes = [
        [*(analysis.segment(axis) * scale).round(2), round(axis.votes / analysis.axes[0].votes, 4)]
        for axis in analysis.best_axes
    ]
    return Objects(
        [(item.box * scale).round(2) for item in found],
        ["person" if has_face else "object" for has_face in faces.with_faces((item.box for item in found), ovals)],
        [round(item.score, 4) for item in found],
        masks=np.array([item.mask for item in found], dtype=bool).reshape(-1, *analysis.small.shape[:2]),
        notes=Notes({"axes": np.array(axes).reshape(-1, 5)}, stages),
    )


def stages(pixels: Pixels) -> list[tuple[str, str, Pixels]]:
    analysis, pictures = Analysis(pixels), list[Image.Image]()
    patches, pairs, scale = analysis.patches, analysis.pairs, analysis.scale_to(analysis.medium)

    def canvas() -> ImageDraw.ImageDraw:
        pictures.append(Image.fromarray(analysis.medium // 2))
        return ImageDraw.Draw(pictures[-1])

    def placed(*points: Any) -> list[float]:
        return [value for p in points for value in ((p.real + 0.5) * scale[0], (p.imag + 0.5) * scale[1])]

    draw = canvas()
    for point, cluster in zip(patches.points, patches.clusters, strict=True):
        draw.circle(placed(point), 1, HUES[cluster])
    caption = f"{len(patches.points):,} patches on Canny edges, in up to {CLUSTERS} clusters by their gradients."
    texts = [("Edge patches", caption)]
    if analysis.axes:
        votes = hough_image(pairs, complex(*analysis.size) / 2).clip(0)
        shades = cv2.applyColorMap((255 * np.sqrt(votes / votes.max())).astype(np.uint8), cv2.COLORMAP_INFERNO)
        pictures.append(Image.fromarray(shades[..., ::-1]))
        caption = f"{len(pairs.weight):,} mirror pairs vote for an axis each: its angle runs down, its place across."
        texts.append(("Hough votes", caption))

        draw = canvas()
        for axis, colour in zip(analysis.best_axes[:SHOWN_AXES], HUES, strict=False):
            voters = axis.pairs.take(np.argsort(-axis.pairs.weight)[: 5 * SHOWN_PAIRS : 5])
            for ends in zip(patches.points[voters.first], patches.points[voters.second], strict=True):
                draw.line(placed(*ends), colour)
            draw.line((analysis.segment(axis) * scale).tolist(), colour, 5)
        texts.append(("Axes and their pairs", "The best peaks, each with some of the pairs that voted for it."))

        draw = canvas()
        for box in analysis.parts.boxes[np.argsort(-analysis.points)[: 20 * SHOWN_PARTS : 20]]:
            draw.rectangle((box * scale).tolist(), outline=HUES[3])
        texts.append(("Symmetric parts", "Boxes along the axes. Dominant sets merge those that overlap."))

        draw = canvas()
        for number, item in reversed(list(enumerate(analysis.found))):
            mask = Image.fromarray(item.mask).resize(pictures[-1].size)
            pictures[-1].paste(HUES[number], mask=mask.convert("L").point([0] + [170] * 255))
            draw.rectangle((item.box * scale).tolist(), outline=HUES[number], width=2)
        texts.append(("Masks", "A graph cut parts each object from its background."))
    return [(title, note, np.asarray(picture)) for (title, note), picture in zip(texts, pictures, strict=True)]
