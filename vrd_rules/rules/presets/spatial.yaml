# The default rules, plus directions as the viewer sees them: left, right, above, below, in front and behind.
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

  # Of two things on the ground, the nearer one ends lower in the picture. With masks, it also hides the other.
  # The two main lines change their sign with the order, so only one order can pass.
  - predicate: in front of
    id: in-front-of
    clip: never
    subject: {except: [ground, wearables]}
    object: {except: [ground, wearables]}
    otherwise: true  # what is held, worn or ridden is not in front
    when:
      - overlap_x > 0.1 * min(subject.width, object.width)
      - gap < 0.25 * reach_px
    base: -0.9
    evidence:
      max(min((subject.bottom - object.bottom) / image.height, 0.15), -0.15): +17
      max(min(touch(object, subject) - touch(subject, object), 0.1), -0.1): +12  # it cuts off the other's outline
      inside(object, subject) > 0.9: -1.0  # more often on it than behind it

  - predicate: behind
    id: behind
    clip: never
    subject: {except: [ground, wearables]}
    object: {except: [ground, wearables]}
    when:
      - holds(object, "in front of", subject)
    base: 0.5
