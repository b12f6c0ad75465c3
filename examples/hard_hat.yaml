# A hard hat on the head against one in the hand. It needs a detector that knows hard hats; to try it without one:
#   vrd-rules --detections examples/scenes.jsonl --rules examples/hard_hat.yaml --no-figure
aliases: {hardhat: hard hat, helmet: hard hat}

rules:
  - predicate: wearing
    subject: person
    object: hard hat
    when:
      - inside(object, subject) > 0.3
      - down(object, subject) < 0.2  # in the top fifth of the person's box
      - abs(dx) < 0.35 * subject.width
    best_per: both  # one hat a head, one head a hat

  - predicate: carrying
    subject: person
    object: hard hat
    when:
      - inside(object, subject) > 0.1
      - 0.2 < down(object, subject) < 0.85  # between the shoulders and the knees
      - not holds(any, "wearing", object)  # not on the head of someone behind
    best_per: object

  - predicate: without hard hat
    subject: person
    when:
      - not has(subject, "wearing", "hard hat")
