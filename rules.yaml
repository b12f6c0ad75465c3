# What people do with things, and where things are: riding, under, near, holding, eating and more.
#
# A pair must pass every line under `when`. It then starts with `base` points and collects those under `evidence`:
# a condition gives its points when it holds, and a measurement gives them for each unit.
# 0 points is an even chance, +2 is 88% and -2 is 12%.
#
# y grows downward, so "above" is "<". down(a, b) is the height of a's centre in b's box: 0 at the top, 1 at the bottom.
# rank(x, subject) == 1 means that none of this subject's other candidates has a larger x; rivals(subject) counts them.
# Lines about body points, such as subject.hand, add nothing for a person who has no keypoints (see --pose).
# `clip: never` marks the relations that are only about place, of which CLIP knows less than the boxes do.
#
# The points of the rules about people were fitted on V-COCO (Gupta and Malik 2015) and HICO-DET (Chao et al. 2018).

reference_size: 640  # pixels below mean "with the photo's longer side scaled to 640"
conf: 0.25
faint_conf: 0.15  # held things and chairs are faint: keep such a detection if a rule relates it
merge_twins: true  # two boxes on one thing become one
detection_weight: 0.35  # how much a doubtful detection lowers a relation's score
min_score: 0.35

params:
  near_px: 50  # the widest gap between two boxes that are near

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
  people: [person, man, woman, boy, girl, child, worker]
  pets: [dog, cat, bird, rabbit]
  animals: [pets, horse, cow, sheep, elephant, bear, zebra, giraffe]
  mounts: [bicycle, motorcycle, scooter, horse, pony, donkey, camel, elephant]
  boards: [skateboard, surfboard, snowboard, skis]
  vehicles: [car, van, bus, truck, train, boat]
  snacks: [apple, banana, orange, carrot, broccoli, sandwich, hot dog, donut, pizza]
  utensils: [fork, knife, spoon, scissors, toothbrush]
  vessels: [bottle, can, cup, wine glass]
  handhelds: [snacks, utensils, vessels, book, cell phone, camera, remote, hair drier, teddy bear]
  toys: [frisbee, sports ball]
  bats: [baseball bat, tennis racket]
  bags: [backpack, handbag, suitcase, bag, luggage]
  # In these names, ? stands for any one character, such as a space or a hyphen, and * for an ending.
  headwear: [hat, cap, helmet, helmets, "hard?hat*", "safety?helmet*"]
  facewear: [glasses, sunglasses, goggles, "safety?g*es", mask, masks, facemask, "face?mask*", "face?shield*"]
  footwear: [shoe, shoes, boot, boots, "safety?shoe*", "safety?boot*"]
  clothes: [tie, shirt, jacket, coat, pants, jeans, shorts, watch, baseball glove, glove, gloves, "safety?glove*",
            vest, vests, "safety?vest*", "reflective?vest*", "hi?vis*"]
  absences: ["no *", "no-*"]  # in safety data sets, "no helmet" marks a bare head
  wearables: [headwear, facewear, footwear, clothes, absences]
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
    base: -4.1
    evidence:
      rank(-distance, subject) == 1: +1.3  # the closest mount
      subject.top < object.top - 0.1 * subject.height: +1  # the head is above it
      log(rivals(subject)): -1.1
      iou / best(iou, object): +1  # the person who covers most of it
      abs(dx) / object.width: -3.5
      min((object.bottom - subject.bottom) / object.height, 0.2): +5.7  # how far the feet are off the ground
      subject.area / best(subject.area): +1.2  # small figures are uncertain
      object.area > 10 * subject.area and object.label != "elephant": -1.9
      object.label in ["horse", "elephant"]: +1
      gap(subject.knee, object) == 0: +1.9  # a knee is on it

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

  # Said only where a person would say it: of two clear things that stand side by side, and not all over a crowd.
  - predicate: near
    id: near
    clip: never
    subject: {except: [scenery, wearables]}
    object: {except: [scenery, wearables]}
    symmetric: true
    otherwise: true
    when:
      - gap < near_px and iou < 0.6  # more overlap is one thing detected twice
      # Equally far from the camera. The boxes cannot tell that of a thing in the air.
      - abs(subject.bottom - object.bottom) < 0.4 * max(subject.height, object.height) or object.label == "toys"
      - subject.label != object.label or subject.label in ["people", "animals", "object"]  # not chair near chair
      - not holds(any, "holding", subject) and not holds(any, "carrying", subject)
      - not holds(any, "holding", object) and not holds(any, "carrying", object)
      - rank(-distance, subject) == 1  # each names only its closest neighbour
    base: -0.8
    evidence:
      gap / max(subject.height, object.height): -1.0
      min(sqrt(min(subject.area, object.area)) / 100, 1): +1.1  # the smaller one is large enough to matter
      min(subject.area, object.area) < max(400, 0.01 * max(subject.area, object.area)): -2.0  # a speck
      min(subject.score, object.score) < 0.5 and subject.label != "object": -2.0  # a doubtful detection
      log(rivals(subject)): -0.7  # among many neighbours, one is not worth naming
      subject.label == "people" and object.label == "people": -0.5  # there is little to tell
      subject.label == "animals" and object.label == "people": +0.6
      subject.label == "people" or subject.area < object.area: +0.1  # "dog near bus", not "bus near dog"

  # A board is at the feet.
  - predicate: riding
    id: riding-a-board
    subject: people
    object: boards
    when:
      - gap < 0.15 * subject.height
      - down(object, subject) > 0.4
      - abs(dx) < max(subject.width, object.width)
      - object.area < 5 * subject.area
    best_per: object
    base: -2.1
    evidence:
      abs(down(object, subject) - 1): -5.2  # how far it is from the feet
      rank(iou, object) == 1: +1.5
      rank(iou, subject) == 1: +1
      rank(-abs(dx), subject) == 1: +1
      log(rivals(subject)): -0.9
      abs(dx) > 0.7 * subject.width: -0.9
      log(subject.aspect): +0.8  # riders crouch or spread their arms
      object.bottom < subject.bottom - 0.1 * subject.height: -1  # the feet are below it
      subject.area / best(subject.area): +1.2
      min(gap(subject.ankle, object) / subject.height, 0.4) - 0.15: -7.4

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
    base: -6.7
    evidence:
      log(rivals(subject)): -0.9  # among many things, few are held
      rank(-distance, subject) == 1: +0.9
      inside(object, subject): +2.4
      min(sqrt(object.area / subject.area), 0.2): +13.4  # not a speck in the background
      min(1 - down(object, subject), 0.3): +4.5  # low things are on a table in front
      subject.height / image.height: +1.2
      rank(-object.cy, subject) == 1: +0.6  # the highest of them
      object.label in ["knife", "cell phone"]: +1
      object.label == "vessels": -0.6
      min(gap(subject.hand, object) / subject.height, 0.4) - 0.1: -6.7  # how far it is from the nearer hand

  # A bat or a racket near someone is nearly always held.
  - predicate: holding
    id: holding-a-bat
    subject: people
    object: bats
    when:
      - gap < 0.1 * subject.height
    best_per: object
    base: -3.2
    evidence:
      rank(inside(object, subject), object) == 1: +1.8  # the person who covers most of it
      rank(subject.area, object) == 1: +1
      object.area / best(object.area, subject): +1.9
      log(rivals(subject)): -2.1
      subject.height / image.height: +1.9
      object.area < 0.01 * subject.area: -2.7  # in the background
      min(gap(subject.hand, object) / subject.height, 0.2) - 0.05: -18.4

  # A frisbee or a ball is often in flight, so the hand tells most.
  - predicate: holding
    id: holding-a-ball
    subject: people
    object: [frisbee, sports ball]
    when:
      - gap < 0.03 * subject.height
    best_per: object
    base: -4.3
    evidence:
      min(inside(object, subject), 0.6): +3
      min(1 - down(object, subject), 0.3): +8.7  # not at the feet
      object.label == "frisbee": +1.4
      object.aspect > 2: -0.9  # a flying frisbee is seen edge-on
      object.area < 0.03 * subject.area: -0.7
      log(rivals(subject)): -1
      log(rivals(object)): -0.8
      min(gap(subject.hand, object) / subject.height, 0.2) - 0.05: -20.8

  # An umbrella belongs to the person right below its middle.
  - predicate: holding
    id: holding-an-umbrella
    subject: people
    object: umbrella
    when:
      - gap < 0.1 * subject.height
      - abs(dx) < object.width
    best_per: object
    base: -5.3
    evidence:
      rank(-abs(dx), object) == 1: +1
      iou / best(iou, object): +1.2
      log(rivals(subject)): -1
      abs(dx) > 0.7 * subject.width: -1.7
      min(object.area / subject.area, 0.3): +8.2  # not one in the background
      rank(-abs(dx), subject) == 1: +0.8
      subject.aspect < 0.6: +0.6  # upright
      subject.height > 0.1 * image.height: +1

  # A bag hangs on the body of someone upright.
  - predicate: carrying
    id: carrying-a-bag
    subject: people
    object: bags
    when:
      - inside(object, subject) > 0.05
      - object.area < 1.5 * subject.area
    best_per: object
    base: -5.1
    evidence:
      inside(object, subject) / best(inside(object, subject), object): +1.4
      rank(inside(object, subject), subject) == 1: +1
      log(rivals(object)): -0.7  # in a crowd it may be anyone's
      distance / subject.height: -1.6
      min(sqrt(object.area / subject.area), 0.4): +9.2
      min(subject.aspect, 2): -1.3  # sitters put it down
      tilt(subject.hips, subject.knees) > 45: -2.1
      min(gap(subject.hand, object) / subject.height, 0.1) - 0.05: -5.7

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
    base: -9.5
    evidence:
      subject.aspect < 0.6: +1.3  # upright
      object.bottom < subject.bottom - 0.2 * subject.height: +1.3
      distance / subject.height: -4.1
      min(sqrt(object.area / subject.area), 0.4): +10.6
      rank(-abs(dx), subject) == 1: +1.9
      rank(inside(object, subject), object) == 1: +1.6
      object.label == "surfboard": +1.8
      min(gap(subject.hand, object) / subject.height, 0.2) - 0.05: -8.7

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
      gap(subject.head, object) > 0.5 * object.height: -4.0  # raised in a hand, or someone else's

  # In a portrait, a mask or glasses can be half-way down the box.
  - predicate: wearing
    id: wearing-on-the-face
    subject: people
    object: facewear
    when:
      - inside(object, subject) > 0.6
      - object.top < subject.top + 2 * object.width  # within a head's height of the top
      - down(object, subject) < 0.7
      - object.area < 0.5 * subject.area
    best_per: object
    base: 2.5
    evidence:
      abs(dx) / subject.width: -3.0
      gap(subject.nose, object) > 0.5 * object.width: -4.0

  # Shoes are at the bottom of the box.
  - predicate: wearing
    id: wearing-footwear
    subject: people
    object: footwear
    when:
      - inside(object, subject) > 0.5
      - down(object, subject) > 0.65 or subject.aspect > 1  # or anywhere, for someone lying
      - object.area < 0.3 * subject.area
    best_per: object
    base: 0.5
    evidence:
      inside(object, subject): +1.5
      abs(object.bottom - subject.bottom) / subject.height: -3.0
      gap(subject.ankle, object) > object.height: -4.0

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
    base: -3.7
    evidence:
      min(inside(subject, object), 0.6): +5.3
      rank(inside(object, subject), subject) == 1: +1
      log(rivals(subject)): -1.4
      object.label == "chair": +0.5
      min(abs(down(object, subject) - 0.8), 1): -2.1  # the seat is at the lower body
      subject.top < object.top: +1.4
      subject.bottom > object.bottom + 0.2 * subject.height: -0.8  # standing in front of it
      min(subject.aspect, 0.7): +2.7  # standers are thin
      tilt(subject.hips, subject.knees) < 30: -2.2  # and their thighs are upright
      min(distance(subject.hips, object) / subject.height, 0.8) - 0.4: -3.1

  # On a bed, whoever is not lying is sitting, if upright.
  - predicate: sitting on
    id: sitting-on-a-bed
    subject: people
    object: bed
    when:
      - inside(subject, object) > 0.2
      - 0.3 < subject.aspect < 1.8
      - not holds("lying on")
    best_per: subject
    base: -0.3
    evidence:
      subject.top < object.top: +1.1
      subject.aspect > 1.2: -2.3  # stretched out
      abs(dx) > 0.2 * object.width: -1
      min(gap(subject.hip, object) / subject.height, 0.2) - 0.05: -9.6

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
      object.score < 0.45: -2.0  # a doubtful table is often a counter or a bed
      tilt(subject.hips, subject.knees) < 20: -2.0  # upright thighs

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
    base: -9.5
    evidence:
      min(subject.aspect, 2): +2.1
      object.label == "bed": +2.9
      inside(subject, object): +2.5
      subject.top > object.top - 0.1 * subject.height: +0.9
      overlap_x / object.width: +1.6
      rank(-distance, subject) == 1: +2.5
      down(object, subject) < 0.1: -2.3  # in front of it
      min(tilt(subject.shoulders, subject.hips), 60) / 60 - 0.5: +1.9  # how far the trunk leans

  # Food is eaten by the one who holds it or sits over it, if there is not much else.
  - predicate: eating
    id: eating
    subject: people
    object: [snacks, cake]
    when:
      - gap < 0.3 * subject.height
    best_per: subject
    base: -6.6
    evidence:
      holds("holding"): +0.9
      holds("cutting"): -1.7
      rank(-distance, subject) == 1: +1
      log(rivals(subject)): -1.1  # a heap of fruit is for sale
      rank(iou, subject) == 1: +1.6
      iou / best(iou, object): +1.2
      inside(object, subject) > 0.9: +0.8
      object.area < 0.008 * subject.area: -2.7  # a speck
      min(subject.aspect, 0.7): +5.1  # a cook or a seller stands
      min(distance(subject.nose, object) / subject.height, 0.8) - 0.55: -2.2

  # A drinker holds the vessel high.
  - predicate: drinking from
    id: drinking-from
    subject: people
    object: vessels
    when:
      - gap == 0
      - object.top < subject.top + 0.9 * subject.width  # not down at the waist
    best_per: both
    base: -12.1
    evidence:
      holds("holding"): +1.5
      has(subject, "holding", "utensils"): -1.1
      inside(object, subject): +2.7
      min(1 - down(object, subject), 0.7): +2.2  # how high it is
      rank(-object.cy, subject) == 1: +1
      min(sqrt(object.area / subject.area), 0.2): +25.4
      object.label == "bottle": -1.1
      subject.height / image.height: +2.4
      gap(subject.nose, object) < 0.1 * subject.height: +2.2  # at the mouth
      gap(subject.hand, object) > 0.2 * subject.height: -1.5

  # A phone is talked on at the head, and looked at further down.
  - predicate: talking on
    id: talking-on
    subject: people
    object: cell phone
    when:
      - gap == 0
      - object.top < subject.top + 0.8 * subject.width  # at the height of the head
    best_per: both
    base: -1.1
    evidence:
      max(down(object, subject), 0.3): -1.4  # further down it is looked at
      abs(dx) > 0.3 * subject.width: -1.3  # held out for a photo
      log(object.aspect): -0.9  # at the ear it is upright
      subject.height / image.height: +3.7
      log(rivals(subject)): -2.2
      log(rivals(object)): -1.8
      min(gap(subject.head, object) / subject.height, 0.4) - 0.2: -9.2
      object.area < 0.004 * subject.area: -0.5   # a speck
      max(gap(subject.left_hand, object), gap(subject.right_hand, object)) < 0.4 * subject.height: -1.5 # both hands are near it

  # The laptop is in front of its user, and ends about where the user's box does.
  - predicate: working on
    id: working-on
    subject: people
    object: laptop
    when:
      - gap < 0.3 * subject.height
      - inside(subject, object) < 0.9  # not someone on its screen
    best_per: subject
    base: -10.8
    evidence:
      rank(-distance, subject) == 1: +1.8
      iou / best(iou, object): +0.9
      subject.area / best(subject.area, object): +2.8
      object.area / best(object.area, subject): +1.5
      min(abs(object.bottom - subject.bottom) / subject.height, 0.5): -4.2
      min(sqrt(object.area / subject.area), 0.3): +17.7
      inside(subject, object): +3.4
      rank(inside(object, subject), object) == 1: +1.3
      min(gap(subject.hand, object) / subject.height, 0.4) - 0.1: -5
      distance(subject.nose, object) > distance(subject.ears, object): -2.1  # facing away

  # A book that is read is large and in the hands, unlike those on a shelf.
  - predicate: reading
    id: reading
    subject: people
    object: book
    when:
      - gap < 0.1 * subject.height
    best_per: subject
    base: -3.4
    evidence:
      iou > 0.02: +2.3
      min(inside(subject, object), 0.3): +9.1
      rank(-object.top, subject) == 1: +1.5
      log(rivals(subject)): -0.7
      min(abs(down(object, subject) - 0.5), 0.5): -3
      min(gap(subject.hand, object) / subject.height, 0.1) - 0.05: -21.3

  # Cutting needs a knife, but detectors miss most knives, so a large cake counts too.
  - predicate: cutting
    id: cutting
    subject: people
    object: [snacks, cake]
    when:
      - gap < 0.3 * subject.height
    best_per: subject
    base: -3.4
    evidence:
      has(subject, "holding", "knife"): +3.4
      has(subject, "holding"): -1.5  # anything else in the hand speaks against it
      object.label == "cake": +1.4
      log(object.area / subject.area): +0.6
      object.area / best(object.area, subject): +2.2
      rank(-distance, subject) == 1: +1.2
      min(abs(down(object, subject) - 0.85), 1): -1.8  # on the table
      has(subject, "sitting on"): -0.9
      gap == 0: +0.6
      gap(subject.nose, object) < 0.2 * subject.height: -1.1  # at the mouth

  # A kicked ball is at the feet.
  - predicate: kicking
    id: kicking
    subject: people
    object: sports ball
    when:
      - gap < subject.height
      - not has(subject, "holding", "bats")
    best_per: subject
    base: -2.9
    evidence:
      min(abs(object.bottom - subject.bottom) / subject.height, 0.5): -6.8
      min(sqrt(object.area / subject.area), 0.2): +21.6  # a football is large
      abs(dx) > 0.7 * subject.width: -1.8
      down(object, subject) < 0.7: +0.7
      rank(inside(object, subject), object) == 1: +0.8
      min(distance(subject.knee, object) / subject.height, 0.8) - 0.6: -2.7

  # A small ball in the air is hit by whoever has the bat.
  - predicate: hitting
    id: hitting
    subject: people
    object: sports ball
    when:
      - gap < 3 * subject.height
    best_per: subject
    base: -7.5
    evidence:
      has(subject, "holding", "bats"): +3.2
      subject.area / best(subject.area, object): +3.2
      rank(-abs(dx), subject) == 1: +1.9
      log(rivals(subject)): -0.9
      object.area < 0.03 * subject.area: +1.3
      min(abs(dx) / subject.width, 2): -0.5
      down(object, subject) > 0.8: -1.1  # on the ground
      object.area < 0.002 * subject.area: -2  # far away

  # A catcher reaches up for it, and looks at it.
  - predicate: catching
    id: catching
    subject: people
    object: [frisbee, sports ball]
    when:
      - gap < 2 * subject.height
      - not has(subject, "holding", "bats")
    best_per: subject
    base: -1
    evidence:
      object.label == "frisbee": +2.2
      down(object, subject) > 0.2: -1.3
      holds(any, "holding", object): -0.4
      min(gap / subject.height, 0.3): -4.9
      rank(-gap, object) == 1: +0.9
      log(rivals(subject)): -1.3
      subject.height / image.height: -1.3  # in a close-up, people pose with it
      min(tilt(subject.hand, subject.shoulder), 120) / 120 - 0.6: -2.1  # how low the arm hangs
      max(gap(subject.left_hand, object), gap(subject.right_hand, object)) < 0.2 * subject.height: +1.5  # with both hands
      distance(subject.nose, object) > distance(subject.ears, object): -1.7  # facing away

  # A frisbee that is not being caught is being thrown, if it is at the height of the chest.
  - predicate: throwing
    id: throwing-a-frisbee
    subject: people
    object: frisbee
    when:
      - gap < 3 * subject.height
      - not holds("catching")
    best_per: object
    base: -2.2
    evidence:
      holds("holding"): +2.2
      min(abs(down(object, subject) - 0.3), 0.5): -2.4
      rank(subject.area, object) == 1: +0.5
      rank(-gap, object) == 1: +0.5
      log(rivals(subject)): -1.2
      holds(any, "holding", object): -1.6  # if someone else has it
      min(subject.aspect, 0.6): +2.4  # a thrower's stance is wide

  # A thrower has a small ball high up, and stands wide.
  - predicate: throwing
    id: throwing-a-ball
    subject: people
    object: sports ball
    when:
      - gap < 3 * subject.height
      - not holds("catching") and not holds("kicking") and not holds("hitting")
      - not has(subject, "holding", "bats")
    best_per: object
    base: -2
    evidence:
      down(object, subject) > 0.1: -1.3
      down(object, subject) > 0.7: -1.3
      min(gap / subject.height, 1): -2.6
      object.area > 0.02 * subject.area: -1.1
      min(subject.aspect, 0.7): +5.2
      log(rivals(subject)): -1
      log(rivals(object)): -0.8
      subject.hand.y < subject.shoulders.y: +1.1  # a raised hand
      min(distance(subject.hand, object) / subject.height, 0.2) - 0.15: -11.5

  # The string does not show, so a kite is given to someone below it, and only if there are few to choose from.
  - predicate: flying
    id: flying
    subject: people
    object: kite
    when:
      - object.cy < subject.top
      - object.score >= 0.25  # anything in the sky can be a faint kite
    best_per: both
    base: -0.9
    evidence:
      log(rivals(object)): -0.7
      log(rivals(subject)): -0.4
      rank(-gap, object) == 1: +1
      rank(-distance, subject) == 1: +0.8
      gap == 0: -1  # still in the hands

  # A pet on a lap lies within the lower part of a sitter's box, and not down at the feet of someone standing.
  - predicate: on the lap of
    id: on-a-lap
    subject: pets
    object: people
    when:
      - inside(subject, object) > 0.6
      - 0.02 * object.area < subject.area < 0.6 * object.area
      - 0.45 < down(subject, object) < 0.9
      - object.aspect > 0.45
      - subject.bottom < object.bottom - 0.1 * object.height or object.bottom > 0.95 * image.height  # off the floor
      - not has(object, "riding")
    best_per: subject
    base: -0.3
    evidence:
      has(object, "sitting on"): +1.5
      inside(subject, object) > 0.9: +0.7
      object.aspect < 0.55: -0.7
      gap(object.hips, subject) > 0.2 * object.height: -2.0
      tilt(object.hips, object.knees) < 20: -2.5  # standing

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

  # A thing stands on a surface when its lower edge is in the surface's box.
  - predicate: "on"
    id: on-a-surface
    clip: never
    subject: {except: [people, seats, tables, bed, refrigerator, oven, mounts, vehicles, scenery, clothes, absences]}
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
      subject.score < 0.45 or object.score < 0.25: -2.0  # tables are full of things that a detector mistakes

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
    base: 0.5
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
    base: 1.2

  # Contents lie within the container's box, or stick out of its top.
  - predicate: in
    id: in-a-container
    clip: never
    subject: [handhelds, pets, cake, plant]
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
      min(subject.score, object.score) < 0.25: -2.0  # lying in a bowl is no reason to believe a faint detection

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

  # For files that extend this one and draw `lines`: in a video, said once each time that a thing's foot gets across.
  - predicate: crossing
    id: crossing-a-line
    clip: never
    subject: any
    object: lines
    when:
      - crosses(subject, object)
    base: 4
