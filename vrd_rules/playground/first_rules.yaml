# Change a number, or drag a box.
# y grows downward, so "above" is "<".
reference_size: 640
params:
  off_centre: 0.4
  near_px: 40

rules:
  - predicate: riding
    subject: person
    object: [horse, bicycle, motorcycle]
    when:
      - gap == 0
      - subject.cy < object.cy
      - abs(dx) < off_centre * object.width
    best_per: subject

  - predicate: under
    subject: [dog, cat]
    object: dining table
    when:
      - subject.top > object.top
      - inside(subject, object) > 0.5

  - predicate: near
    subject: any
    object: any
    symmetric: true
    otherwise: true
    when:
      - gap < near_px

  # Your turn: add a rule for "on".
