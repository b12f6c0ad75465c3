# The default rules, plus directions as the viewer sees them. They are directions in the picture: boxes have no depth.
extends: default
params:
  reach_px: 160  # boxes further apart than this are not compared

rules:
  # Side by side: level with each other, and mostly clear of each other from left to right.
  - predicate: left of
    id: left-of
    clip: never
    subject: any
    object: any
    when:
      - dx > 0
      - gap < reach_px
      - overlap_x < 0.3 * min(subject.width, object.width)
      - overlap_y > 0.3 * min(subject.height, object.height) or dx > 2 * abs(dy)
    base: 1
    evidence:
      gap / reach_px: -1  # neighbours first

  - predicate: right of
    id: right-of
    clip: never
    subject: any
    object: any
    when:
      - holds(object, "left of", subject)
    base: 1
    evidence:
      gap / reach_px: -1

  # One over the other: in the same column, and mostly clear of each other from top to bottom.
  - predicate: above
    id: above
    clip: never
    subject: any
    object: any
    when:
      - dy > 0
      - gap < reach_px
      - overlap_y < 0.3 * min(subject.height, object.height)
      - overlap_x > 0.3 * min(subject.width, object.width) or dy > 2 * abs(dx)
    base: 1
    evidence:
      gap / reach_px: -1

  - predicate: below
    id: below
    clip: never
    subject: any
    object: any
    when:
      - holds(object, "above", subject)
    base: 1
    evidence:
      gap / reach_px: -1
