# A held phone at the ear, or raised in front of the chest. It works with the default detector:
#   vrd-rules photo.jpg --rules examples/phone_in_use.yaml
extends: default
params:
  ear_level: 0.25  # of the person's height, from the top; about 0.4 suits head-and-shoulders photos

rules:
  - predicate: talking on
    subject: person
    object: cell phone
    when:
      - holds("holding")
      - down(object, subject) < ear_level

  - predicate: looking at
    subject: person
    object: cell phone
    when:
      - holds("holding")
      - ear_level <= down(object, subject) < 0.5  # lower than that, the arm hangs down

  - predicate: using a phone
    subject: person
    when:
      - has(subject, "talking on") or has(subject, "looking at")
