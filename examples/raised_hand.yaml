# Who has a hand up? It needs keypoints:
#   vrd-rules photo.jpg --pose --rules examples/raised_hand.yaml
#   vrd-rules --detections examples/poses.jsonl --rules examples/raised_hand.yaml --no-figure
rules:
  - predicate: raising a hand
    subject: person
    when:
      # y grows downward. A point that is not seen makes its comparison false, so one arm is enough.
      - subject.left_wrist.y < subject.head.y or subject.right_wrist.y < subject.head.y
      - not known(subject.hips) or tilt(subject.shoulders, subject.hips) < 45  # not lying down
    evidence:
      angle(subject.left_shoulder, subject.left_elbow, subject.left_wrist) > 140: +0.5  # a straight arm
      angle(subject.right_shoulder, subject.right_elbow, subject.right_wrist) > 140: +0.5
