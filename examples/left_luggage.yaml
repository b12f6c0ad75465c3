# An alarm for a bag whose owner has been away for ten seconds. A stranger beside it does not cancel the alarm.
#   vrd-rules station.mp4 --rules examples/left_luggage.yaml --only "left behind"
extends: default

rules:
  # Someone who stands at a bag can look just like its carrier, so the bag must move.
  - predicate: bringing
    subject: people
    object: bags
    duration: 0.5
    when:
      - holds("carrying") or holds("holding")
      - object.speed > 0.2 * subject.height

  - predicate: owning
    subject: people
    object: bags
    when:
      - was(holds("bringing"))  # at some time since both were first seen

  - predicate: minding
    subject: people
    object: bags
    when:
      - holds("owning")
      - gap < subject.height

  - predicate: left behind
    subject: bags
    duration: 10
    when:
      - was(holds(any, "owning", subject))  # "was", because the owner may be out of the picture by now
      - not holds(any, "minding", subject)
