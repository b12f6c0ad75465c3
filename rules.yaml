reference_size: 640
params: {near_px: 100}
rules:
  - predicate: riding
    subject: person
    object: [horse, bicycle]
    when: [dy > 0, gap == 0]
  - predicate: near
    subject: any
    object: any
    otherwise: true
    symmetric: true
    when:
      - distance < 3* near_px
      - rank(-distance, subject) == 1
