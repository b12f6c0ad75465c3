# Everyday relations: riding, holding, carrying, wearing, sitting, lying, on, in, under and near.
#
# A pair must pass every line under `when`. It then starts with `base` points and collects those under `evidence`:
# a condition gives its points when it holds, and a measurement gives them for each unit.
# 0 points is an even chance, +2 is 88% and -2 is 12%.
#
# y grows downward, so "above" is "<". down(a, b) is the height of a's centre in b's box: 0 at the top, 1 at the bottom.
# rank(x, subject) == 1 means that none of this subject's other candidates has a larger x.
# `clip: never` marks the relations that are only about place, of which CLIP knows less than the boxes do.
#
# The points of the rules about people were fitted on HICO-DET (Chao et al. 2018) and V-COCO (Gupta and Malik 2015).

reference_size: 640  # pixels below mean "with the photo's longer side scaled to 640"
conf: 0.25
faint_conf: 0.15  # held things and chairs are faint: keep such a detection if a rule relates it
min_score: 0.3

params:
  near_px: 40  # the widest gap between two boxes that are near

aliases:
  aeroplane: airplane
  bike: bicycle
  cellphone: cell phone
  diningtable: dining table
  hardhat: hard hat
  mobile phone: cell phone
  motorbike: motorcycle
  phone: cell phone
  pottedplant: potted plant
  sofa: couch
  tvmonitor: tv

groups:
  people: [person, man, woman, boy, girl, child]
  pets: [dog, cat, bird, rabbit]
  mounts: [bicycle, motorcycle, scooter, horse, pony, donkey, camel, elephant]
  boards: [skateboard, surfboard, snowboard, skis]
  vehicles: [car, van, bus, truck, train, boat]
  snacks: [apple, banana, orange, carrot, broccoli, sandwich, hot dog, donut]
  utensils: [fork, knife, spoon, scissors, toothbrush]
  vessels: [bottle, can, cup, wine glass]
  handhelds: [snacks, utensils, vessels, book, cell phone, camera, remote, hair drier, teddy bear, baseball bat,
              tennis racket, frisbee]
  bags: [backpack, handbag, suitcase, bag, luggage]
  headwear: [hat, cap, helmet, hard hat, glasses, sunglasses]
  clothes: [tie, baseball glove, shirt, jacket, coat, vest, pants, jeans, shorts, shoe, shoes, watch]
  seats: [chair, bench, couch, toilet, stool]
  tables: [dining table, table, desk, coffee table]
  surfaces: [tables, counter, shelf, chair, bench, couch, bed, plate]
  containers: [bowl, cup, pot, basket, box, sink, suitcase]
  ground: [street, road, grass, sand, floor]
  scenery: [ground, sky, building, mountain, tree, trees]

rules:
  # A rider sits over the middle of the mount, with feet off the ground.
  - predicate: riding
    id: riding-a-mount
    subject: people
    object: mounts
    when:
      - gap < 0.1 * subject.height
      - subject.cy < object.cy
      - abs(dx) < 0.5 * object.width
      - subject.bottom < object.bottom + 0.25 * object.height
      - subject.bottom < object.bottom - 0.08 * object.height or abs(dx) < 0.2 * object.width  # not walking beside it
    best_per: subject
    base: -5.0
    evidence:
      rank(-distance, subject) == 1: +1.5  # the closest mount
      object.area / best(object.area, subject): +0.9  # not one in the background
      rank(inside(object, subject), object) == 1: +1.1  # the person who covers most of it
      abs(dx) / object.width: -3.6
      min((object.bottom - subject.bottom) / object.height, 0.2): +5.9  # how far the feet are off the ground
      object.area > 10 * subject.area: -1.5
      min(subject.height / image.height, 0.4): +3.3  # tiny figures are uncertain
      object.label == "horse": +0.8

  # A board is at the feet.
  - predicate: riding
    id: riding-a-board
    subject: people
    object: boards
    when:
      - gap < 0.15 * subject.height
      - down(object, subject) > 0.6
      - abs(dx) < max(subject.width, object.width)
      - object.area < 5 * subject.area
    best_per: object
    base: -2.7
    evidence:
      abs(down(object, subject) - 1): -4.8  # how far it is from the feet
      rank(iou, object) == 1: +1.7
      rank(-abs(dx), subject) == 1: +0.9
      rank(-distance, subject) == 1: +0.9
      abs(dx) > 0.7 * subject.width: -1.0
      subject.aspect < 0.5: -0.7  # riders crouch or spread their arms
      subject.height > 0.15 * image.height: +0.6
      object.label == "surfboard": +0.9

  # A held thing touches the person, above the feet.
  - predicate: holding
    id: holding-a-thing
    subject: people
    object: handhelds
    when:
      - gap < 0.03 * subject.height
      - object.area < 1.5 * subject.area
      - down(object, subject) < 1
    best_per: object
    base: -3.9
    evidence:
      iou / best(iou, subject): +2.2  # the main thing in this person's box
      rank(-distance, subject) == 1: +1.3
      rank(iou, object) == 1: +1.3  # the person who covers it best
      rank(subject.area, object) == 1: +0.9
      object.bottom > subject.bottom: -0.8  # more likely on a table in front
      down(object, subject) > 0.85: -0.4
      object.score < 0.6 * best(object.score, subject): -1.5  # a fainter guess than another candidate
      object.label == "frisbee": -1.0  # often in flight

  # An umbrella belongs to the person right below its middle.
  - predicate: holding
    id: holding-an-umbrella
    subject: people
    object: umbrella
    when:
      - gap < 0.1 * subject.height
      - abs(dx) < object.width
    best_per: object
    base: -4.7
    evidence:
      rank(-abs(dx), object) == 1: +1.1
      rank(-abs(dx), subject) == 1: +1.6
      rank(inside(object, subject), object) == 1: +1.2
      object.area / best(object.area, subject): +1.1
      abs(dx) > 0.7 * subject.width: -1.4
      object.area > 3 * subject.area: -0.8  # a parasol
      subject.height > 0.1 * image.height: +1.3

  # A bag hangs on the body of someone upright.
  - predicate: carrying
    id: carrying-a-bag
    subject: people
    object: bags
    when:
      - inside(object, subject) > 0.05
      - object.area < 1.5 * subject.area
    best_per: object
    base: -4.3
    evidence:
      rank(-abs(dx), object) == 1: +1.8
      inside(object, subject) / best(inside(object, subject), object): +1.8
      rank(-distance, subject) == 1: +1.2
      distance / subject.height: -1.2
      object.bottom < subject.bottom - 0.1 * subject.height: +0.3  # off the ground
      subject.aspect < 0.6: +0.4

  # A carried board is at the height of the body, not at the feet.
  - predicate: carrying
    id: carrying-a-board
    subject: people
    object: boards
    when:
      - inside(object, subject) > 0.05
      - down(object, subject) < 0.8
      - not holds("riding")
    best_per: both
    base: -6.4
    evidence:
      subject.aspect < 0.6: +1.8  # upright
      object.bottom < subject.bottom - 0.2 * subject.height: +1.9
      overlap_x / subject.width: +1.7
      distance / subject.height: -2.7
      rank(iou, object) == 1: +2.1
      rank(inside(subject, object), subject) == 1: +1.9
      object.label == "skateboard": -1.4

  # Clothes lie within the wearer's box, in line with the body.
  - predicate: wearing
    id: wearing-clothes
    subject: people
    object: clothes
    when:
      - inside(object, subject) > 0.3
      - object.area < subject.area
    best_per: object
    base: -6.9
    evidence:
      rank(-abs(dx), object) == 1: +3.1
      rank(-abs(dx), subject) == 1 or object.label != "tie": +2.7  # one tie each
      subject.height / image.height: +2.1
      iou > 0.02: +1.1
      inside(object, subject) > 0.9: +0.8
      object.score < 0.25: -2.5  # a fold in a shirt is easily taken for a tie

  # A hat is worn only at the top of the box.
  - predicate: wearing
    id: wearing-headwear
    subject: people
    object: headwear
    when:
      - inside(object, subject) > 0.3
      - down(object, subject) < 0.3
      - object.area < 0.5 * subject.area
    best_per: object
    base: 2.5
    evidence:
      abs(dx) / subject.width: -3.0
      abs(object.top - subject.top) / subject.height: -3.0

  # A sitter overlaps the seat, with the head above it, and is neither as thin as a stander nor as flat as a sleeper.
  - predicate: sitting on
    id: sitting-on-a-seat
    subject: people
    object: seats
    when:
      - gap < 0.03 * subject.height
      - down(subject, object) < 0.9
      - subject.aspect > 0.35
      - object.label != "chair" or rank(iou, object) == 1  # one to a chair
      - not holds("lying on")
    best_per: subject
    base: -4.3
    evidence:
      rank(-abs(dx), subject) == 1: +3.2
      iou / best(iou, object): +1.7
      inside(subject, object) > 0.3: +1.0
      subject.top < object.top: +0.8
      0.5 < down(object, subject) < 1.3: +1.1  # the seat is at the lower body
      subject.bottom > object.bottom + 0.2 * subject.height: -1.5  # standing in front of it
      subject.aspect < 0.45: -1.5
      subject.aspect > 1.5: -1.0

  # On a bed, whoever is not lying is sitting, if upright.
  - predicate: sitting on
    id: sitting-on-a-bed
    subject: people
    object: bed
    when:
      - inside(subject, object) > 0.2
      - 0.3 < subject.aspect < 1.5
      - not holds("lying on")
    best_per: subject
    base: 0.8
    evidence:
      subject.top < object.top: +1.4
      down(subject, object) < 0.3: +0.5
      subject.aspect: -2.0
      abs(dx) > 0.2 * object.width: -1.0

  # The table hides a sitter's legs, so the box is squat and ends at the table.
  - predicate: sitting at
    id: sitting-at-a-table
    subject: people
    object: tables
    when:
      - gap < 0.3 * subject.height
      - subject.aspect > 0.35
    best_per: subject
    base: -2.1
    evidence:
      rank(inside(subject, object), subject) == 1: +1.6
      object.area / best(object.area, subject): +1.7
      gap == 0: +0.6
      subject.aspect < 0.5: -1.5
      abs(down(subject, object) - 0.1): -0.5  # the chest is at the table's far edge
      abs(down(object, subject) - 0.9): -0.5
      subject.bottom > object.bottom + 0.3 * subject.height: -0.7  # standing in front of it

  # Someone lying is wide, and sinks into the furniture's box.
  - predicate: lying on
    id: lying-on
    subject: people
    object: [bed, couch, bench]
    when:
      - inside(subject, object) > 0.15
      - subject.aspect > 0.55
      - subject.aspect > 1 or subject.top > object.top - 0.1 * subject.height  # not upright with the head above it
    best_per: subject
    base: -12.8
    evidence:
      min(subject.aspect, 2): +3.3
      object.label == "bed": +3.3
      inside(subject, object) > 0.9: +1.3
      subject.top > object.top: +0.9
      subject.top > object.top - 0.3 * subject.height: +0.7
      overlap_x / object.width: +1.9
      rank(iou, object) == 1: +1.1
      rank(inside(subject, object), subject) == 1: +3.7

  # An open umbrella is wide, and over the head.
  - predicate: under
    id: under-an-umbrella
    subject: [people, pets]
    object: umbrella
    when:
      - subject.cy > object.cy
      - abs(dx) < 0.6 * object.width
      - gap < 0.5 * subject.height
    base: -5.5
    evidence:
      rank(-abs(dx), subject) == 1: +1.3
      iou / best(iou, subject): +0.8
      overlap_x / subject.width: +1.5
      abs(dx) / subject.width: -0.8
      object.top < subject.top: +1.4
      object.aspect > 1: +0.8
      subject.aspect < 0.5: +0.5
      subject.height / image.height: +1.5

  # Under furniture: below its top, and down on the floor where its legs end.
  # Only for things that belong on the floor, because seen from above a plate fills the same part of a table's box.
  - predicate: under
    id: under-furniture
    clip: never
    subject: [pets, bags, sports ball, ball, box, basket, shoe, shoes, trash can, skateboard]
    object: [tables, bench, chair]
    when:
      - overlap_x > 0.6 * subject.width
      - subject.top > object.top
      - down(subject, object) > 0.55
      - subject.bottom > object.top + 0.8 * object.height
      - subject.top < object.bottom + 0.5 * subject.height
      - object.label == "tables" or down(subject, object) > 0.7  # a seat is half-way down its box
    best_per: subject
    base: 0.5
    evidence:
      inside(subject, object): +1.0
      abs(dx) / object.width: -1.0

  # A thing stands on a surface when its lower edge is in the surface's box.
  - predicate: "on"
    id: on-a-surface
    clip: never
    subject: {except: [people, seats, tables, bed, refrigerator, oven, mounts, vehicles, scenery, clothes]}
    object: surfaces
    when:
      - overlap_x > 0.7 * subject.width
      - object.top - 0.1 * subject.height < subject.bottom < object.bottom + 0.02 * object.height
      - subject.area < object.area
      - not holds("under") and not has(subject, "in", "containers") and not has(subject, "in", "vehicles")
      - not holds(any, "holding", subject) and not holds(any, "carrying", subject)
    best_per: subject
    base: 0
    evidence:
      overlap_x > 0.95 * subject.width: +0.7
      inside(subject, object): +0.5
      object.label == "tables": +0.5
      subject.score < 0.25: -2.0  # a table is no reason to believe a faint detection

  # The same for the ground, with detectors that know it.
  - predicate: "on"
    id: on-the-ground
    clip: never
    subject: [people, pets, mounts, vehicles, bench]
    object: ground
    when:
      - overlap_x > 0.5 * subject.width
      - object.top < subject.bottom < object.bottom + 0.1 * subject.height
      - not has(subject, "riding") and not has(subject, "sitting on") and not has(subject, "in", "vehicles")
    best_per: subject
    base: 0
    evidence:
      inside(subject, object): +1.0

  # The symmetry detector calls everything "object", so only the boxes can tell what supports or covers what.
  - predicate: "on"
    id: on-an-object
    clip: never
    subject: [object, people]
    object: object
    when:
      - overlap_x > 0.6 * subject.width
      - object.top - 0.1 * subject.height < subject.bottom < object.top + 0.2 * min(subject.height, object.height)
    best_per: subject
    base: 0
    evidence:
      overlap_x / subject.width: +1.0

  - predicate: under
    id: under-an-object
    clip: never
    subject: [object, people]
    object: object
    when:
      - overlap_x > 0.9 * subject.width
      - object.aspect > 1.2 and subject.width < 0.7 * object.width  # a wide thing, like a table or a roof
      - object.area < 0.4 * image.width * image.height  # not the whole view
      - subject.top > object.top + 0.2 * object.height
      - subject.bottom > object.bottom - 0.1 * object.height
      - gap < subject.height
    best_per: subject
    base: 0.5

  # Contents lie within the container's box, or stick out of its top.
  - predicate: in
    id: in-a-container
    clip: never
    subject: [handhelds, pets, pizza, cake, plant]
    object: containers
    when:
      - inside(subject, object) > 0.5
      - overlap_x > 0.8 * subject.width
      - subject.bottom < object.bottom + 0.02 * object.height
      - subject.area < 0.9 * object.area
      - subject.label != "vessels" or object.label != "bowl" and object.label != "cup"  # those stand behind it
      - not holds(any, "holding", subject)
    best_per: subject
    base: -1.0
    evidence:
      inside(subject, object): +2.0
      subject.area / object.area: +0.5  # of two nested containers, the tighter one
      subject.score < 0.25: -2.0  # a container is no reason to believe a faint detection

  # A passenger shows above the wheels; someone in front of the vehicle reaches the ground.
  - predicate: in
    id: in-a-vehicle
    clip: never
    subject: [people, pets]
    object: vehicles
    when:
      - overlap_x > 0.9 * subject.width
      - inside(subject, object) > 0.9 or object.label == "boat" and inside(subject, object) > 0.2
      - subject.bottom < object.bottom - 0.25 * object.height or object.label == "boat" and subject.bottom < object.bottom
      - not has(subject, "riding")
    best_per: subject
    base: 0.8
    evidence:
      subject.aspect < 0.45: -1.8  # a whole, standing figure

  # For files that extend this one and draw `zones`: a thing is in a zone when its foot, or most of it, is.
  - predicate: in
    id: in-a-zone
    clip: never
    subject: any
    object: zones
    when:
      - footing(subject, object) > 0.5 or inside(subject, object) > 0.5
    base: 0.5
    evidence:
      footing(subject, object): +1.0
      inside(subject, object): +1.0

  # Each object names at most its closest neighbour, and scores low, so a crowd does not bury the other relations.
  - predicate: near
    id: near
    clip: never
    subject: {except: [scenery, clothes, headwear]}
    object: {except: [scenery, clothes, headwear]}
    symmetric: true
    otherwise: true
    when:
      - gap < near_px
      - iou < 0.6  # more is one thing detected twice
      - not holds(any, "holding", subject) and not holds(any, "carrying", subject)
      - not holds(any, "holding", object) and not holds(any, "carrying", object)
      - rank(-distance, subject) == 1
    base: 0
    evidence:
      gap / near_px: -0.4
