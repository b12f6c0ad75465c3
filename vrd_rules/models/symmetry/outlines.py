"""A graph cut for each object's mask."""

import cv2
import numpy as np

from vrd_rules.data.arrays import Bools, Floats, Pixels

LOOSENESS, SURROUND = 0.12, 0.25  # of the box's sides: where the object may reach, and where the background is learned
SPINE = np.array([-0.46, -0.2])  # the middle of the box, as shares of its sides to grow it by
MOST_PIXELS = 5000
PLAIN_GROUND, CLEAN = 0.6, 0.01


def cut_out(pixels: Pixels, box: Floats) -> tuple[Bools, bool]:
    """Return the mask over the whole image, and whether its colours occur nowhere around it."""
    mask, corner, size = np.zeros(pixels.shape[:2], bool), pixels.shape[1::-1], box[2:] - box[:2]

    def grown(share: float | Floats, least: float = -np.inf) -> Floats:
        reach = np.maximum(share * size, least)
        return np.concatenate([(box[:2] - reach).clip(0, corner), (box[2:] + reach).clip(0, corner)])

    left, top, right, bottom = grown(SURROUND, 9).round().astype(int)
    crop = pixels[top:bottom, left:right]
    scale = min(np.sqrt(MOST_PIXELS / crop[..., 0].size), 1)
    small_size = np.ceil(scale * np.array(crop.shape[1::-1])).astype(int).tolist()
    small = cv2.resize(crop, small_size, interpolation=cv2.INTER_AREA)

    def states(*areas: tuple[Floats, int]) -> Pixels:
        painted = np.full(small.shape[:2], cv2.GC_BGD, np.uint8)
        for area, state in areas:
            x1, y1, x2, y2 = ((area - [left, top] * 2) * scale).round().astype(int).clip(0)
            painted[y1:y2, x1:x2] = state
        painted[[0, 0, -1, -1], [0, -1, 0, -1]] = cv2.GC_BGD  # a box over the whole photo needs a background too
        return painted

    # On a plain ground the cut can correct the box. Elsewhere, unless it is held to the axis, it shrinks to nothing.
    loose, is_clean = states((grown(LOOSENESS, 5), cv2.GC_PR_BGD), (box, cv2.GC_PR_FGD)), False
    if _colours(small, loose == cv2.GC_BGD).max() > PLAIN_GROUND:
        is_clean = _is_clean(small, found := _graph_cut(small, loose, least_piece=1))
    if not is_clean:
        found = _graph_cut(small, states((box, cv2.GC_PR_FGD), (grown(SPINE), cv2.GC_FGD)), least_piece=0.2)
    mask[top:bottom, left:right] = cv2.resize(found.astype(np.float32), crop.shape[1::-1]) > 0.5
    return mask, is_clean


def _graph_cut(pixels: Pixels, states: Pixels, least_piece: float) -> Bools:
    """Return the foreground, less the pieces under that share of the largest."""
    if np.count_nonzero(states % 2) < 10:  # the odd states are foreground
        return np.zeros(states.shape, bool)
    # A little noise, because on flat colours the colour models have no spread to work with.
    noisy = (pixels + np.random.default_rng(0).normal(0, 1.5, pixels.shape)).clip(0, 255).astype(np.uint8)
    cv2.setRNGSeed(0)
    cv2.grabCut(noisy, states, (0, 0, 0, 0), np.zeros((1, 65)), np.zeros((1, 65)), 2, cv2.GC_INIT_WITH_MASK)
    _, pieces, about, _ = cv2.connectedComponentsWithStats(states % 2)
    areas = about[:, cv2.CC_STAT_AREA] * (np.arange(len(about)) > 0)
    main_pieces: Bools = (areas >= max(least_piece * areas.max(), 1))[pieces]
    return main_pieces


def _colours(pixels: Pixels, mask: Bools) -> Floats:
    counts: Floats = cv2.calcHist([pixels], [0, 1, 2], mask.astype(np.uint8), [5] * 3, [0, 256] * 3).ravel()
    return counts / max(counts.sum(), 1)


def _is_clean(pixels: Pixels, mask: Bools) -> bool:
    inside, outside = (_colours(pixels, cv2.erode(part.astype(np.uint8), None)) for part in (mask, ~mask))
    return bool(inside.any() and outside.any() and np.sqrt(inside * outside).sum() < CLEAN)
