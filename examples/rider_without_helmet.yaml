# A fact built on two of the default relations. It needs a detector that knows helmets, or every rider lacks one:
#   vrd-rules --detections examples/scenes.jsonl --rules examples/rider_without_helmet.yaml --no-figure
extends: default

rules:
  - predicate: without helmet
    subject: person
    when:
      - has(subject, "riding", "bicycle") or has(subject, "riding", "motorcycle")
      - not has(subject, "wearing", "helmet")
