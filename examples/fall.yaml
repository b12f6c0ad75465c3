# A fall to the side, toward the camera or away from it. Bending down to tie a shoe is none.
#   vrd-rules hallway.mp4 --rules examples/fall.yaml
params:
  fall_s: 1.5  # a fall takes less than this

rules:
  - predicate: falling
    subject: person
    when:
      - subject.top - earlier(subject.top, fall_s) > 0.65 * earlier(subject.height, fall_s)  # a crouch gives about 0.5
      - subject.height < 0.8 * earlier(subject.height, fall_s)  # not walking toward a camera that looks down
      - subject.bottom < 0.99 * image.height  # not walking out of the picture

  - predicate: down after a fall
    subject: person
    duration: 3
    when:
      - was(has(subject, "falling"), 120)
      - subject.aspect > 0.6  # someone upright has about 0.4
