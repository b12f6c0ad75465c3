# An alarm for a bag whose owner has been away for ten seconds. A stranger beside it does not cancel the alarm.
#   vrd-rules station.mp4 --rules examples/left_luggage.yaml --only "left behind"
extends: default

rules:
  # A stranger at a bag can look just like its owner. What differs is that the bag came with the owner.
  - predicate: bringing
    subject: people
    object: bags
    when:
      - gap < 0.1 * subject.height
      - rank(-distance, object) == 1
      # The bag has moved in the last two seconds, or is newer than that.
      - abs(object.cx - earlier(object.cx, 2)) > object.width or not was(known(earlier(object.cx, 2)))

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
