# A helmet on the head against one in the hand, wherever the hand is and however the person stands or bends.
# It needs keypoints and a detector that knows helmets; to try it without them:
#   vrd-rules --detections examples/poses.jsonl --rules examples/helmet_on_head.yaml --no-figure
aliases: {hard hat: helmet, hardhat: helmet}

rules:
  - predicate: wearing
    subject: person
    object: helmet
    when:
      - gap(subject.head, object) < 0.3 * object.width
      - distance(subject.shoulders, object) > distance(subject.shoulders, subject.head)  # on the crown, not the chin
    best_per: both

  - predicate: holding
    subject: person
    object: helmet
    when:
      - gap(subject.hand, object) < 0.3 * object.width  # the nearer hand
      - not holds(any, "wearing", object)
    best_per: object

  - predicate: without helmet
    subject: person
    when:
      - known(subject.head)  # someone whose head is out of sight is not accused
      - not has(subject, "wearing")
