# Counts what crosses the middle of the picture, each way. The totals come at the end of the run.
#   vrd-rules door.mp4 --rules examples/line_counter.yaml --only crossing --only "entering by"
extends: default  # which says "person crossing gate"

lines:
  gate: [[0.5, 0.0], [0.5, 1.0]]

rules:
  - predicate: entering by
    subject: people
    object: gate
    when:
      - crosses(subject, object, "right")
