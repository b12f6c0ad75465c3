"""Body parts as sequences: their HOG, and their bags of SIFT, flow and motion-boundary words."""

from collections.abc import Mapping, Sequence

import numpy as np
from sklearn.cluster import MiniBatchKMeans

from vrd_rules.activity.descriptors import WINDOWS, WORD_CHANNELS, Descriptors
from vrd_rules.data.arrays import Floats

WORDS, SAMPLES = 64, 30_000
CHANNELS = ("hog", *WORD_CHANNELS)
# The paper's poselets need labels that were never published, so parts are bands of the grid's rows.
_BANDS = {"head and arms": slice(0, 5), "trunk": slice(3, 8), "legs": slice(6, 11), "whole body": slice(0, 11)}
PARTS = {
    f"{band} {'between the two' if window == 'between' else f'of the {window}'}": (WINDOWS.index(window), rows)
    for window in WINDOWS
    for band, rows in _BANDS.items()
}

Sequences = dict[str, Floats]  # by "part/channel": clip x key frame x value


def learn_codebooks(clips: Sequence[Descriptors], seed: int) -> dict[str, Floats]:
    random, codebooks = np.random.default_rng(seed), {}
    for channel in WORD_CHANNELS:
        samples = []
        for clip in clips:
            values, chances = (
                clip[channel].reshape(clip["weights"].size, -1),
                clip["weights"].ravel().astype(float) + 1e-6,
            )
            samples.append(values[random.choice(len(values), SAMPLES // len(clips) + 1, p=chances / chances.sum())])
        words = MiniBatchKMeans(WORDS, n_init=1, batch_size=2048, max_iter=5, compute_labels=False, random_state=seed)
        codebooks[channel] = words.fit(np.vstack(samples).astype(np.float32)).cluster_centers_
    return codebooks


def sequences(clips: Sequence[Descriptors], codebooks: Mapping[str, Floats]) -> Sequences:
    described = [_of_clip(clip, codebooks) for clip in clips]
    return {name: np.array([clip[name] for clip in described], np.float16) for name in described[0]}


def _of_clip(clip: Descriptors, codebooks: Mapping[str, Floats]) -> dict[str, Floats]:
    weights, grids = clip["weights"].astype(np.float32), {"hog": clip["hog"]}
    for channel, words in codebooks.items():
        values = clip[channel].astype(np.float32).reshape(weights.size, -1)
        nearest = (values @ words.T - (words**2).sum(axis=1) / 2).argmax(axis=1)
        grids[channel] = np.eye(len(words), dtype=np.float32)[nearest.reshape(weights.shape)] * weights[..., None]
    found = {}
    for part, (window, rows) in PARTS.items():
        for channel, grid in grids.items():
            cells = grid[:, window, rows]
            if channel == "hog":
                values = cells[:, ::2, ::2]  # the blocks that do not overlap
            else:  # one bag for the back half, and one for the half that faces the other person
                values = np.sqrt(np.stack([half.sum(axis=(1, 2)) for half in np.array_split(cells, 2, axis=2)], 1))
            found[f"{part}/{channel}"] = values.reshape(len(cells), -1)
    return found
