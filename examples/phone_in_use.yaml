# A held phone at the ear, or raised in front of the chest. It works with the default detector:
#   vrd-rules photo.jpg --rules examples/phone_in_use.yaml
extends: default  # which says "talking on"

rules:
  - predicate: looking at
    subject: person
    object: cell phone
    when:
      - holds("holding") and not holds("talking on")
      - down(object, subject) < 0.5  # lower than that, the arm hangs down

  - predicate: using a phone
    subject: person
    when:
      - has(subject, "talking on") or has(subject, "looking at")
