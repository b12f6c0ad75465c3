"""Any function from an RGB array to Objects is a detector. This one finds red and blue patches by their colour."""

import numpy as np
from scipy import ndimage

import vrd_rules

RULES = """
rules:
  - predicate: stacked on
    subject: "* block"
    object: "* block"
    when:
      - abs(subject.bottom - object.top) < 5
      - overlap_x > 0.5 * subject.width
"""


def find_blocks(pixels):
    boxes, labels = [], []
    for label, channel in (("red block", 0), ("blue block", 2)):
        is_coloured = pixels[..., channel] > 2 * pixels.mean(axis=2)
        for rows, columns in ndimage.find_objects(ndimage.label(is_coloured)[0]):
            boxes.append([columns.start, rows.start, columns.stop, rows.stop])
            labels.append(label)
    return vrd_rules.Objects(boxes, labels)


picture = np.full((300, 400, 3), 255, dtype=np.uint8)
picture[180:280, 100:260], picture[100:180, 140:230] = (20, 20, 220), (220, 20, 20)

scene = vrd_rules.Pipeline(vrd_rules.parse_rules(RULES), model=find_blocks)(picture)
print(scene)
scene.save("blocks_relations.png")
