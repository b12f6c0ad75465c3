# 117 predicates, learned by vrd-rules fit from HICO-DET (Chao et al. 2018).
# 37,633 scenes, 116,802 labels, --lines 10 --seed 0.
# Each rule's AP is on the boxes of every fifth scene, from a fit that had not seen those scenes.
min_score: 0.28

groups:
  clean_objects: [dining table, bed, keyboard, toilet, oven, sink, refrigerator, microwave]
  cut_objects: [tie, banana, hot dog, carrot, apple, sandwich, broccoli, orange]
  inspect_objects: [skis, bench, backpack, tie, bus, dog, surfboard, cup, tennis racket, apple, handbag, fire hydrant,
    orange]
  no_interaction_objects: [skis, snowboard, sports ball, cell phone, elephant, toothbrush, scissors, baseball glove,
    remote, broccoli, bear, hair drier, zebra, microwave, toaster]
  no_interaction_unlikely_objects: [skis, snowboard, sports ball, cell phone, elephant, toothbrush, scissors,
    baseball glove, remote, bear, hair drier, zebra, toaster]
  no_interaction_unlikely_objects_2: [skis, snowboard, sports ball, cell phone, elephant, broccoli, hair drier]
  no_interaction_unlikely_objects_3: [snowboard, sports ball, cell phone, elephant, baseball glove, bear, zebra,
    microwave]
  no_interaction_likely_objects: [snowboard, sports ball, cell phone, toothbrush, baseball glove, remote, hair drier,
    zebra, microwave, toaster]
  open_objects: [umbrella, backpack, bottle, suitcase, toilet, oven, fire hydrant, refrigerator, microwave]
  repair_objects: [umbrella, skis, laptop, cell phone, truck, tv, clock, traffic light, toilet, parking meter, oven,
    mouse, sink, hair drier, toaster]
  repair_unlikely_objects: [skis, laptop, cell phone, toilet, parking meter, oven, hair drier]
  repair_likely_objects: [skis, laptop, truck, tv, traffic light, parking meter, oven, mouse, sink, hair drier, toaster]
  wash_objects: [bicycle, motorcycle, horse, boat, sheep, bus, knife, dog, wine glass, surfboard, airplane, cup, train,
    truck, toothbrush, carrot, apple, spoon, cat, fork, toilet, bowl, broccoli, orange, sink]
  wash_unlikely_objects: [bicycle, motorcycle, horse, boat, sheep, bus, knife, wine glass, surfboard, airplane, cup,
    train, toothbrush, carrot, apple, spoon, cat, fork, toilet, broccoli]
  wash_unlikely_objects_2: [bicycle, motorcycle, boat, knife, dog, wine glass, surfboard, truck, toothbrush, spoon,
    bowl, orange]
  wash_unlikely_objects_3: [bicycle, motorcycle, boat, bus, knife, dog, surfboard, airplane, cup, carrot, apple, spoon,
    cat, fork, toilet, bowl, broccoli, sink]
  wash_unlikely_objects_4: [boat, sheep, knife, wine glass, surfboard, cup, train, truck, toothbrush, sink]

rules:
  # 57 labels; validation AP 0.07 on 7
  - predicate: adjust
    phrase: adjusting
    id: adjust tie
    subject: person
    object: tie
    correlated: [wear, hold]
    when:
      - gap / subject.height <= 0.11
      - overlap_y / object.height > 0.97
    base: -3.1
    evidence:
      min(subject.width / image.width, 0.8): +0.8
      log(rivals(subject)): +1.7
      min(object.height / image.height, 0.5): +0.5
      object.width / image.width < 0.05: -0.9
      gap / subject.height > 0: -1.5
      object.bottom / image.height < 0.6: -0.7
      log(rivals()): -0.5
      subject.aspect < 0.4: -0.8
      object.height / subject.height > 0.5: +0.5
      -0.6 < (object.bottom - subject.bottom) / subject.height < -0.5: +0.6

  # 10 labels; validation AP 0.03 on 4
  - predicate: adjust
    phrase: adjusting
    id: "adjust (others)"
    subject: person
    object: [skis, snowboard]
    base: -8.1
    evidence:
      log(rivals()): -0.5
      -1 < down(subject, object) < 0.6: +1.3
      object.width / image.width > 0.4: +1
      iou / best(iou, object): +1.4

  # 43 labels; validation AP 0.29 on 7
  - predicate: assemble
    phrase: assembling
    id: assemble kite
    subject: person
    object: kite
    correlated: [inspect, hold]
    when:
      - abs(object.bottom - subject.bottom) / subject.height <= 1.1
      - abs(dx) / object.width <= 2
    base: -2.9
    evidence:
      min(subject.top / image.height, 0.5): -1.3
      inside(subject, object) < 0.1: -1.3
      dy / (subject.height + object.height) > 0: +0.5
      log(rivals(subject)): -0.8
      down(subject, object) > 0.8: -1.2
      min(object.aspect, 2.6): +0.7
      object.height / image.height < 0.2: -0.7
      min(subject.aspect, 1.2): +0.8

  # 92 labels; validation AP 0.37 on 19
  - predicate: block
    phrase: blocking
    id: block frisbee
    subject: person
    object: frisbee
    when:
      - distance / subject.height <= 1.95
    base: -2.3
    evidence:
      min(abs(dx) / object.width, 2): +0.5
      subject.height / image.height < 0.4: -1.6
      rank(iou, object) == 1: -1.5
      log(rivals(subject)): -1.3
      abs(object.cx / image.width - 0.5) > 0.3: +0.7
      abs(subject.cx / image.width - 0.5) > 0.28: -0.9
      min(object.aspect, 1.6): +0.8
      subject.aspect < 0.6: -0.6
      object.width / image.width > 0.12: -0.4
      subject.area / best(subject.area, object) < 0.9: +0.5

  # 59 labels; validation AP 0.11 on 12
  - predicate: block
    phrase: blocking
    id: block sports ball
    subject: person
    object: sports ball
    when:
      - abs(dx) / subject.width <= 2.3
    base: -4.6
    evidence:
      rank(iou, object) == 1: -0.5
      log(rivals(subject)): -1.2
      -1 < (object.bottom - subject.bottom) / subject.height < -0.8: +0.8
      log(rivals(object)): +1.2
      min(subject.height / image.height, 0.7): +1.4
      abs(object.cx / image.width - 0.5) > 0.25: +0.5
      object.area / subject.area < 0.02: -0.6
      subject.height / image.height < 0.25: -1.2
      rank(-distance, object) <= 2: +0.7

  # 320 labels; validation AP 0.65 on 60
  - predicate: blow
    phrase: blowing
    id: blow cake
    subject: person
    object: cake
    when:
      - abs(dx) / object.width <= 3.25
    base: -6.7
    evidence:
      log(rivals()): -1.1
      min(subject.aspect, 0.8): +3.3
      min(object.width / subject.width, 0.8): +3.1
      min(object.top / image.height, 0.6): +1.8
      object.height / subject.height > 1.1: -2.2
      abs(subject.cx / image.width - 0.5) > 0.25: +0.7
      min(subject.aspect, 1.2): +1.7
      -1 < down(subject, object) < 0.3: +0.4
      inside(object, subject): -0.7
      object.top / image.height < 0.4: -0.8

  # 247 labels; validation AP 0.43 on 38
  - predicate: board
    phrase: boarding
    id: board bus
    subject: person
    object: bus
    when:
      - object.height / subject.height <= 9.3
    base: -1.6
    evidence:
      min(abs(object.bottom - subject.bottom) / subject.height, 2): -1.8
      dy / (subject.height + object.height) < -1.1: +4.9
      log(subject.aspect): -1.8
      log(rivals(subject)): -1.8
      subject.top / image.height < 0.4: -0.7
      abs(subject.cx / image.width - 0.5) > 0.45: -1.1
      object.top / image.height > 0.4: -1.5
      object.width / image.width > 0.9: -1
      log(rivals(object)): +0.4
      abs(dx) / object.width > 0.8: -0.9

  # 176 labels; validation AP 0.23 on 29
  - predicate: board
    phrase: boarding
    id: board airplane
    subject: person
    object: airplane
    when:
      - dx / (subject.width + object.width) <= 0.6
      - dy / (subject.height + object.height) <= 0.3
    base: -2.8
    evidence:
      log(subject.aspect): -0.3
      log(rivals(object)): +3.5
      overlap_y / subject.height: +1.8
      log(rivals()): -2.5
      object.bottom / image.height > 0.95: -1.1
      min(subject.aspect, 1.3): -3
      abs(subject.cx / image.width - 0.5) > 0.35: -0.6
      iou / best(iou, object) < 0.7: -0.5
      0.5 < (subject.bottom - object.top) / object.height < 0.9: +0.5
      abs(object.cx / image.width - 0.5) > 0.04: +0.3

  # 111 labels; validation AP 0.45 on 22
  - predicate: board
    phrase: boarding
    id: board train
    subject: person
    object: train
    when:
      - gap / subject.height <= 0.5
    base: -3.5
    evidence:
      subject.aspect > 0.6: -1.3
      object.width / image.width > 0.9: -1.1
      min(abs(object.bottom - subject.bottom) / subject.height, 2): -0.7
      -5.5 < (object.top - subject.top) / subject.height < -0.4: +1
      object.aspect > 1.6: -0.9
      overlap_x / object.width < 0.04: -0.5
      0.4 < (subject.bottom - object.top) / object.height < 1.2: +0.7
      object.bottom / image.height > 0.95: -0.5
      object.top / image.height > 0.25: -0.4
      min(object.area / subject.area, 6): +0.3

  # 102 labels; validation AP 0.07 on 11
  - predicate: board
    phrase: boarding
    id: board boat
    subject: person
    object: boat
    when:
      - abs(dx) / object.width <= 1.2
      - object.area / subject.area <= 320
    base: -5.1
    evidence:
      min(subject.aspect, 0.8): -2
      0.2 < down(subject, object) < 1.4: +1.4
      inside(subject, object): -2.9
      iou / best(iou, subject) < 0.6: -1.7
      object.height / image.height < 0.2: -1
      gap / subject.height > 0.9: -1.3
      -7 < (object.top - subject.top) / subject.height < 0.8: +1.3
      subject.area / best(subject.area, object) < 0.2: +0.7
      0.7 < (subject.bottom - object.top) / object.height < 1.2: +0.7
      rank(-distance, subject) <= 2: +1.5

  # 27 labels; validation AP 0.11 on 11
  - predicate: board
    phrase: boarding
    id: board car
    subject: person
    object: car
    when:
      - distance / subject.height <= 2.4
      - object.area / subject.area <= 24
    base: -3
    evidence:
      -0.1 < (object.bottom - subject.bottom) / subject.height < 0.6: +0.8
      inside(object, subject) < 0.05: -1.3
      log(subject.aspect): -0.8
      log(rivals()): -0.7
      subject.height / image.height > 0.6: -0.6
      iou < 0.1: -0.7
      subject.aspect > 0.9: -1.1
      object.area / subject.area < 2: -0.9

  # 50 labels; validation AP 0.45 on 17
  - predicate: break
    phrase: breaking
    id: break baseball bat
    subject: person
    object: baseball bat
    correlated: [swing]
    base: -3.5
    evidence:
      log(rivals(object)): -1.9
      iou / best(iou, subject): -0.6
      rank(iou, object) == 1: +1.1
      overlap_x / object.width: -1.3
      log(rivals(subject)): +0.8
      object.bottom / image.height: -1.2
      iou / best(iou, object): -1
      log(object.area / subject.area): -0.3
      rank(-abs(dx), object) == 1: +1.7
      log(subject.aspect): +0.7

  # 232 labels; validation AP 0.63 on 47
  - predicate: brush with
    phrase: brushing with
    id: brush with toothbrush
    subject: person
    object: toothbrush
    correlated: [hold]
    when:
      - inside(object, subject) > 0.44
    base: -2.8
    evidence:
      log(rivals(subject)): -1.3
      -0.3 < dx / (subject.width + object.width) < 0.2: +0.7
      0.1 < (object.top - subject.top) / subject.height < 0.75: +0.6
      rank(-distance, object) == 1: +0.8
      object.aspect < 0.6: -0.7
      subject.height / image.height: +1.3
      object.top / image.height < 0.35: -0.5
      abs(dx) / subject.width > 0.15: -0.4
      0.1 < (object.top - subject.top) / subject.height < 0.65: +0.6
      rank(iou, object) == 1: +0.8

  # 28 labels; validation AP 0.09 on 7
  - predicate: buy
    phrase: buying
    id: "buy (others)"
    subject: person
    object: [banana, donut, pizza, apple, orange]
    when:
      - gap / subject.height <= 1
    base: -5.5
    evidence:
      log(rivals(subject)): -0.9
      object.label in ["banana", "donut", "apple"]: +1.1
      subject.width / image.width > 0.5: -0.8
      0.1 < dy / (subject.height + object.height) < 0.4: +0.7
      0.3 < down(object, subject) < 1.5: +1.2
      subject.top / image.height > 0.4: +1
      object.label in ["banana", "pizza"]: -0.6
      abs(subject.cx / image.width - 0.5) < 0.1: -0.6
      object.top / image.height > 0.5: -0.5

  # 1,081 labels; validation AP 0.61 on 241
  - predicate: carry
    phrase: carrying
    id: carry umbrella
    subject: person
    object: umbrella
    correlated: [hold, stand under]
    when:
      - abs(dx) / subject.width <= 2.04
      - gap / subject.height <= 0.82
    base: -2.6
    evidence:
      iou / best(iou, object): +1
      min(abs(dx) / subject.width, 1.6): -0.9
      rank(-abs(dx), subject) == 1: +0.5
      log(rivals(object)): -0.3
      -0.65 < dy / (subject.height + object.height) < -0.1: +0.7
      overlap_x / object.width < 0.1: -1.4
      object.height / image.height < 0.05: -0.5
      log(subject.aspect): -0.3
      rank(iou, subject) == 1: +0.4
      rank(-abs(dx), object) == 1: +0.4

  # 944 labels; validation AP 0.80 on 188
  - predicate: carry
    phrase: carrying
    id: carry backpack
    subject: person
    object: backpack
    correlated: [wear]
    when:
      - distance / subject.height <= 1.36
      - dx / (subject.width + object.width) <= 0.75
    base: -3.9
    evidence:
      iou / best(iou, object): +1.6
      rank(iou, subject) == 1: +0.5
      log(rivals()): -0.3
      min(distance / subject.height, 0.55): -0.7
      log(subject.aspect): -0.7
      min(inside(object, subject), 0.5): +2.3
      min(object.height / image.height, 0.25): +2.7
      rank(-distance, object) == 1: +0.7
      rank(-abs(dx), subject) == 1: +0.5
      down(object, subject) > 0.7: -0.5

  # 326 labels; validation AP 0.70 on 57
  - predicate: carry
    phrase: carrying
    id: carry banana
    subject: person
    object: banana
    when:
      - abs(dx) / subject.width <= 1.16
    base: -2.4
    evidence:
      abs(subject.cx / image.width - 0.5) < 0.02: +0.7
      min(object.area / best(object.area, subject), 0.4): -1.6
      subject.top / image.height > 0.35: -3.1
      (object.bottom - subject.bottom) / subject.height > -0.2: -0.6
      iou / best(iou, object): +1.4
      (object.top - subject.top) / subject.height < -0.1: +1.5
      log(rivals(subject)): +0.5
      subject.aspect < 0.6: +0.8
      object.width / subject.width < 0.1: +0.8
      subject.top / image.height > 0.45: +1.5

  # 231 labels; validation AP 0.85 on 48
  - predicate: carry
    phrase: carrying
    id: carry suitcase
    subject: person
    object: suitcase
    correlated: [hold]
    when:
      - abs(dx) / subject.width <= 1.62
      - distance / subject.height <= 1.1
    base: -3.1
    evidence:
      iou / best(iou, subject): +0.7
      log(subject.aspect): -1.2
      log(rivals(object)): -1.1
      abs(dx) / subject.width > 1: -1.2
      object.height / image.height: -1.6
      0.8 < (subject.bottom - object.top) / object.height < 4: +0.6
      iou / best(iou, object): +1.2
      min(overlap_x / object.width, 0.6): +1
      rank(iou, subject) == 1: +0.6
      object.width / image.width > 0.45: -0.5

  # 228 labels; validation AP 0.76 on 52
  - predicate: carry
    phrase: carrying
    id: carry surfboard
    subject: person
    object: surfboard
    correlated: [hold]
    when:
      - abs(dx) / object.width <= 2.05
      - down(subject, object) > -0.9
    base: -1.5
    evidence:
      min(distance / subject.height, 0.5): -2.2
      -0.9 < (object.bottom - subject.bottom) / subject.height < 0: +0.6
      iou / best(iou, subject): +1.8
      (object.bottom - subject.bottom) / subject.height > -0.2: -0.8
      min(subject.aspect, 1.6): -2
      overlap_x / object.width < 0.1: -1.7
      dy / (subject.height + object.height) > 0.2: -1.4
      object.aspect < 0.4: -1.2
      rank(-distance, subject) == 1: +0.9
      subject.bottom / image.height: +1.2

  # 219 labels; validation AP 0.48 on 51
  - predicate: carry
    phrase: carrying
    id: carry kite
    subject: person
    object: kite
    correlated: [hold]
    when:
      - dx / (subject.width + object.width) > -2
    base: -0.8
    evidence:
      iou > 0.05: +0.7
      gap / subject.height > 0: -0.8
      min(gap / subject.height, 1.5): -0.4
      min(abs(object.bottom - subject.bottom) / subject.height, 1.5): -1.1
      rank(-abs(dx), subject) <= 2: +0.9
      min(subject.aspect, 1.1): -1.5
      rank(-distance, object) == 1: +0.6
      subject.top / image.height > 0.6: -0.5
      log(rivals(subject)): -0.2
      min(abs(dx) / object.width, 0.6): -0.8

  # 200 labels; validation AP 0.67 on 43
  - predicate: carry
    phrase: carrying
    id: carry tennis racket
    subject: person
    object: tennis racket
    correlated: [hold]
    when:
      - abs(dx) / subject.width <= 0.92
    base: -6.2
    evidence:
      iou / best(iou, object): +1.5
      iou / best(iou, subject): +1.4
      log(object.area / subject.area): -0.2
      log(subject.aspect): -0.7
      min(subject.height / image.height, 0.7): +1.1
      rank(-distance, object) == 1: +0.5
      rank(iou, object) <= 2: +1.2
      -0.6 < (object.bottom - subject.bottom) / subject.height < 0.3: +0.3
      (object.top - subject.top) / subject.height > 0.6: -0.4
      rank(-abs(dx), subject) <= 2: +0.6

  # 183 labels; validation AP 0.33 on 39
  - predicate: carry
    phrase: carrying
    id: carry cell phone
    subject: person
    object: cell phone
    correlated: [hold]
    when:
      - distance / subject.height <= 0.64
    base: -4
    evidence:
      iou / best(iou, object): +1.4
      log(subject.aspect): -0.7
      min(object.aspect, 2): -0.4
      subject.bottom / image.height: +1.5
      iou / best(iou, object) < 0.064: -1.1
      object.top / image.height > 0.5: -0.3
      iou / best(iou, subject) < 0.1: -0.8

  # 177 labels; validation AP 0.35 on 39
  - predicate: carry
    phrase: carrying
    id: carry sports ball
    subject: person
    object: sports ball
    correlated: [hold]
    when:
      - dx / (subject.width + object.width) <= 0.65
    base: -4.8
    evidence:
      -0.1 < (object.top - subject.top) / subject.height < 0.5: +0.5
      iou / best(iou, object): +1.4
      -0.6 < dy / (subject.height + object.height) < 0.3: +1
      object.width / image.width < 0.04: -0.6
      min(distance / subject.height, 1.2): -0.9
      min(abs(object.bottom - subject.bottom) / subject.height, 0.6): +1.6
      min(overlap_x / object.width, 0.8): +1
      object.top / image.height > 0.7: -0.7
      0.2 < (object.top - subject.top) / subject.height < 0.8: +0.4
      log(object.area / subject.area): +0.1

  # 154 labels; validation AP 0.38 on 36
  - predicate: carry
    phrase: carrying
    id: carry bottle
    subject: person
    object: bottle
    correlated: [hold]
    when:
      - gap / subject.height <= 0.1
    base: -2.5
    evidence:
      inside(object, subject) < 0.2: -1.4
      min(subject.aspect, 1.2): -2
      object.height / image.height: +1.3
      -0.7 < (object.bottom - subject.bottom) / subject.height < 0: +0.5
      subject.bottom / image.height: +1.5
      iou / best(iou, object): +0.8
      (object.top - subject.top) / subject.height < -0.1: +0.6
      object.width / image.width < 0.05: -0.5
      object.width / subject.width > 0.7: -0.6
      abs(subject.cx / image.width - 0.5) < 0.05: -0.3

  # 146 labels; validation AP 0.47 on 29
  - predicate: carry
    phrase: carrying
    id: carry hot dog
    subject: person
    object: hot dog
    correlated: [hold]
    when:
      - overlap_y / object.height > 0.14
    base: -5.1
    evidence:
      iou / best(iou, object): +0.6
      rank(-distance, subject) <= 2: +0.5
      dy / (subject.height + object.height) > 0.25: -0.9
      rank(-abs(dx), object) <= 2: +1.4
      overlap_x / object.width: +1
      rank(-abs(dx), subject) == 1: +0.4
      rank(iou, object) == 1: +0.6
      object.top / image.height > 0.6: +0.3
      -0.3 < dy / (subject.height + object.height) < -0.15: +0.4
      1 < (subject.bottom - object.top) / object.height < 9: +0.3

  # 139 labels; validation AP 0.47 on 27
  - predicate: carry
    phrase: carrying
    id: carry cup
    subject: person
    object: cup
    correlated: [hold]
    when:
      - gap / subject.height <= 0.15
    base: -2.2
    evidence:
      min(distance / subject.height, 0.55): -0.4
      down(object, subject) > 0.9: -1.2
      iou / best(iou, object): +0.6
      subject.height / image.height < 0.6: -0.5
      log(subject.aspect): -0.6
      down(object, subject) > 0.7: -0.5
      overlap_x / object.width: +0.9
      rank(-abs(dx), subject) == 1: +0.5
      iou / best(iou, object) < 0.1336: -1.2
      subject.bottom / image.height < 0.92: -0.3

  # 137 labels; validation AP 0.51 on 24
  - predicate: carry
    phrase: carrying
    id: carry skateboard
    subject: person
    object: skateboard
    correlated: [hold]
    when:
      - gap / subject.height <= 0.94
      - down(subject, object) > -3.2
    base: -3.2
    evidence:
      distance / subject.height < 0.3: +1
      -0.1 < down(object, subject) < 0.2: +0.9
      -0.5 < dy / (subject.height + object.height) < 0.3: +1.6
      iou / best(iou, subject): +2.2
      min(subject.aspect, 0.7): -2.7
      subject.bottom / image.height > 0.9: +0.7
      -0.3 < (object.bottom - subject.bottom) / subject.height < 0.5: -0.9
      min(object.aspect, 0.8): -1.5
      0 < (subject.bottom - object.top) / object.height < 1: -0.6
      iou / best(iou, subject) < 0.1: -1.5

  # 127 labels; validation AP 0.14 on 18
  - predicate: carry
    phrase: carrying
    id: carry book
    subject: person
    object: book
    correlated: [hold]
    when:
      - abs(dx) / object.width <= 2.4
      - (object.bottom - subject.bottom) / subject.height <= 0.2
    base: -1.1
    evidence:
      (subject.bottom - object.top) / object.height > 16: +1.4
      min(subject.aspect, 0.8): -1.8
      min(overlap_x / subject.width, 0.5): +1.8
      min(object.aspect, 1.5): -1.2
      subject.bottom / image.height < 0.95: -0.6
      rank(-distance, object) == 1: +1.1
      min(subject.aspect, 1.6): -1.5
      object.height / image.height < 0.05: +0.6
      -0.4 < dx / (subject.width + object.width) < 0.4: +1.1
      object.area / best(object.area, subject) < 0.1: +0.7

  # 102 labels; validation AP 0.52 on 15
  - predicate: carry
    phrase: carrying
    id: carry cake
    subject: person
    object: cake
    correlated: [hold]
    when:
      - inside(object, subject) > 0
    base: -1.5
    evidence:
      distance / subject.height > 0.4: -0.4
      (object.bottom - subject.bottom) / subject.height > 0: -0.8
      iou < 0.04: -0.5
      (object.bottom - subject.bottom) / subject.height < -0.2: +0.8
      subject.bottom / image.height < 0.9: -0.8
      min(overlap_x / subject.width, 0.6): +1.3
      overlap_x / subject.width < 0.1: -1
      min(subject.aspect, 1.2): -0.6
      (object.top - subject.top) / subject.height > 0.8: -0.7
      3 < (subject.bottom - object.top) / object.height < 4.5: +0.4

  # 101 labels; validation AP 0.23 on 12
  - predicate: carry
    phrase: carrying
    id: carry carrot
    subject: person
    object: carrot
    when:
      - gap / subject.height <= 0.14
    base: -2.4
    evidence:
      log(rivals(subject)): +0.5
      object.aspect < 0.5: +0.5
      rank(iou, object) == 1: +1.3
      0.8 < down(object, subject) < 1.1: -0.8
      object.height / image.height < 0.1: -0.8
      log(subject.aspect): -0.7
      dy / (subject.height + object.height) < -0.1: +0.5
      iou / best(iou, object) < 0.0426: -1.4
      object.height / subject.height > 0.9: +0.6
      rank(iou, subject) <= 2: -0.5

  # 97 labels; validation AP 0.36 on 18
  - predicate: carry
    phrase: carrying
    id: carry dog
    subject: person
    object: dog
    correlated: [hold, hug]
    when:
      - abs(dx) / subject.width <= 0.66
      - distance / subject.height <= 0.72
    base: -0.8
    evidence:
      distance / subject.height > 0.3: -0.5
      subject.bottom / image.height < 0.9: -0.8
      overlap_y / object.height < 0.98: -0.7
      log(rivals()): -0.6
      subject.aspect > 0.9: -0.5
      inside(object, subject): +0.9
      abs(object.bottom - subject.bottom) / subject.height < 0.05: -0.4
      abs(dx) / object.width > 0.8: -0.9
      abs(object.cx / image.width - 0.5) > 0.08: -0.3
      min(object.aspect, 1.9): -0.4

  # 83 labels; validation AP 0.53 on 23
  - predicate: carry
    phrase: carrying
    id: carry pizza
    subject: person
    object: pizza
    correlated: [hold]
    when:
      - gap / subject.height <= 0.26
      - abs(dx) / object.width <= 2.3
    base: -4.3
    evidence:
      min(distance / subject.height, 0.6): -0.2
      iou / best(iou, subject): +0.9
      subject.aspect < 0.5: +0.6
      dy / (subject.height + object.height) > 0.2: -0.7
      subject.bottom / image.height: +1.2
      inside(subject, object) < 0.05: -0.6
      rank(iou, subject) == 1: +0.9
      rank(-abs(dx), object) == 1: +0.5
      log(subject.aspect): -0.6
      abs(dx) / subject.width > 1: -0.8

  # 83 labels; validation AP 0.21 on 16
  - predicate: carry
    phrase: carrying
    id: carry baseball bat
    subject: person
    object: baseball bat
    correlated: [hold, wield]
    when:
      - abs(dx) / subject.width <= 1.15
    base: -3.7
    evidence:
      log(rivals(subject)): -0.5
      log(subject.aspect): -1
      iou / best(iou, object): +1.2
      object.height / image.height < 0.15: -0.3
      0.3 < (object.top - subject.top) / subject.height < 0.7: +0.3
      abs(subject.cx / image.width - 0.5) > 0.1: -0.2

  # 76 labels; validation AP 0.41 on 14
  - predicate: carry
    phrase: carrying
    id: carry handbag
    subject: person
    object: handbag
    when:
      - inside(object, subject) > 0.05
      - object.area / subject.area <= 0.7
    base: -2.9
    evidence:
      rank(-distance, subject) == 1: +0.9
      subject.width / image.width: -1.3
      1.4 < (subject.bottom - object.top) / object.height < 2.8: +0.4
      rank(iou, object) == 1: +1.3
      object.aspect > 0.8: -0.4
      (object.bottom - subject.bottom) / subject.height > 0.1: -0.9
      rank(-abs(dx), subject) == 1: +0.7
      subject.top / image.height > 0.2: +0.4

  # 68 labels; validation AP 0.03 on 9
  - predicate: carry
    phrase: carrying
    id: carry person
    subject: person
    object: person
    when:
      - gap / subject.height <= 0
    base: -11.4
    evidence:
      subject.height / image.height < 0.7: -0.4
      subject.height / image.height: +1.9
      overlap_x / subject.width: +1.9
      log(rivals()): -0.4
      -0.5 < (object.bottom - subject.bottom) / subject.height < 0: +0.7
      subject.bottom / image.height: +2.8
      down(subject, object) < 0.3: +0.8
      abs(subject.cx / image.width - 0.5) > 0.15: -0.5
      min(subject.height / image.height, 0.7): +2.4
      inside(subject, object) < 0.1: -0.9

  # 66 labels; validation AP 0.39 on 19
  - predicate: carry
    phrase: carrying
    id: carry skis
    subject: person
    object: skis
    correlated: [hold]
    when:
      - abs(dx) / subject.width <= 1.9
      - down(subject, object) > -2.4
    base: -8.4
    evidence:
      distance / subject.height < 0.3: +0.5
      0.5 < down(subject, object) < 1.5: +0.8
      object.height / image.height < 0.2: -0.7
      0.8 < down(subject, object) < 3.5: +1
      iou / best(iou, object): +3.1
      down(object, subject) > 0.8: -1.9
      log(subject.aspect): -1.6
      object.aspect < 0.8: +1
      object.width / image.width: +1.8
      -0.2 < down(subject, object) < 3.5: +1.5

  # 58 labels; validation AP 0.14 on 11
  - predicate: carry
    phrase: carrying
    id: carry donut
    subject: person
    object: donut
    when:
      - abs(dx) / object.width <= 3
      - overlap_y / object.height > 0
    base: -2.6
    evidence:
      rank(-distance, object) == 1: +1.1
      overlap_x / subject.width < 0.3: -0.4
      subject.height / image.height < 0.7: -0.2
      subject.aspect > 1.1: -0.9
      dy / (subject.height + object.height) > 0.4: -1.4
      object.area / subject.area > 0.1: +0.7
      subject.bottom / image.height < 0.75: -0.7
      iou / best(iou, object) < 0.012: -1.3
      object.width / image.width > 0.4: -0.4

  # 51 labels; validation AP 0.35 on 9
  - predicate: carry
    phrase: carrying
    id: carry chair
    subject: person
    object: chair
    when:
      - gap / subject.height <= 0.75
      - (object.bottom - subject.bottom) / subject.height <= 0.25
    base: -5.2
    evidence:
      0.6 < down(subject, object) < 2: +0.8
      subject.aspect < 0.5: +1.2
      iou / best(iou, object): +1.1
      down(object, subject) < 0.2: +1.1
      object.width / image.width < 0.2: -1.3
      -0.9 < (object.bottom - subject.bottom) / subject.height < -0.2: +1.1
      subject.aspect > 0.7: -1.4
      iou > 0.4: -1.2
      min(iou / best(iou, subject), 0.6): +2.2
      down(object, subject) > 0.6: -1

  # 47 labels; validation AP 0.46 on 13
  - predicate: carry
    phrase: carrying
    id: carry teddy bear
    subject: person
    object: teddy bear
    correlated: [hold]
    when:
      - gap / subject.height <= 0
      - overlap_y / object.height > 0.35
    base: -4.2
    evidence:
      distance / subject.height < 0.2: +0.2
      subject.aspect > 0.6: -0.4
      rank(iou, subject) == 1: +0.9
      log(rivals()): -0.4
      log(subject.aspect): -1.1
      object.width / image.width > 0.25: -1
      iou / best(iou, object): +1.7
      abs(subject.cx / image.width - 0.5) < 0.1: +0.6
      subject.bottom / image.height < 0.95: -0.4
      subject.aspect > 0.5: -0.6

  # 44 labels; validation AP 0.57 on 8
  - predicate: carry
    phrase: carrying
    id: carry keyboard
    subject: person
    object: keyboard
    correlated: [hold]
    when:
      - gap / subject.height <= 0.01
      - inside(subject, object) <= 0.9
    base: -2.9
    evidence:
      distance / subject.height < 0.3: +0.3
      log(subject.aspect): -1.7
      inside(object, subject): +1.3
      log(rivals()): -0.7
      -0.6 < down(subject, object) < 1.4: +1.1
      subject.bottom / image.height < 0.88: -0.8
      min(abs(dx) / subject.width, 1.1): -1.4
      object.top / image.height < 0.1: -0.7

  # 38 labels; validation AP 0.53 on 3
  - predicate: carry
    phrase: carrying
    id: carry snowboard
    subject: person
    object: snowboard
    correlated: [hold]
    when:
      - distance / subject.height <= 0.75
      - down(subject, object) > -1.8
    base: -8.3
    evidence:
      distance / subject.height > 0.3: -0.6
      log(subject.aspect): -2.1
      down(object, subject) < 0.3: +0.8
      log(rivals()): -0.4
      down(object, subject) > 0.8: -1.3
      iou / best(iou, subject): +2.1
      subject.bottom / image.height: +2.4
      1.4 < (subject.bottom - object.top) / object.height < 2.2: +0.7
      0 < down(subject, object) < 2.2: +1.1
      min(object.width / subject.width, 1.8): +0.6

  # 30 labels; validation AP 0.20 on 7
  - predicate: carry
    phrase: carrying
    id: carry sandwich
    subject: person
    object: sandwich
    correlated: [hold]
    when:
      - abs(dx) / subject.width <= 1.2
      - (object.bottom - subject.bottom) / subject.height <= 0.5
    base: -4
    evidence:
      overlap_x / subject.width: +1.1
      rank(-abs(dx), object) == 1: +1.4
      (object.top - subject.top) / subject.height < 0: +0.9
      log(subject.aspect): -0.7
      log(rivals()): -0.3

  # 82 labels; validation AP 0.39 on 22
  - predicate: carry
    phrase: carrying
    id: "carry (others)"
    subject: person
    object: [bicycle, sheep, couch, potted plant]
    when:
      - gap / subject.height <= 0.04
    base: -3.5
    evidence:
      object.label in ["bicycle", "couch"]: -1.6
      0.6 < down(subject, object) < 1.6: +0.5
      log(rivals()): -0.7
      (object.bottom - subject.bottom) / subject.height > 0: -0.7
      log(subject.aspect): -1.2
      overlap_x / subject.width < 0.2: -1.7
      object.label in ["bicycle", "sheep"]: -0.9
      -0.8 < (object.bottom - subject.bottom) / subject.height < -0.2: +1.2
      (object.bottom - subject.bottom) / subject.height > 0.1: -1.3
      object.width / image.width > 0.8: -1
      min(object.area / subject.area, 3): +0.4
      iou / best(iou, subject): +1.2

  # 317 labels; validation AP 0.60 on 73
  - predicate: catch
    phrase: catching
    id: catch frisbee
    subject: person
    object: frisbee
    when:
      - gap / subject.height <= 1.42
    base: -1
    evidence:
      min(object.bottom / image.height, 0.8): -2.4
      log(rivals(subject)): -1.4
      log(object.area / subject.area): -0.7
      distance / subject.height < 0.4: -0.6
      min(abs(dx) / subject.width, 1.2): -0.7
      down(subject, object) < 3: -0.6
      subject.aspect > 1.1: +0.7
      distance / subject.height > 1.5: -1.1
      subject.height / image.height > 0.7: -0.3
      object.area / subject.area < 0.02: -0.4

  # 91 labels; validation AP 0.16 on 20
  - predicate: catch
    phrase: catching
    id: catch sports ball
    subject: person
    object: sports ball
    base: -4.9
    evidence:
      min(object.bottom / image.height, 0.9): -1.9
      log(rivals()): -0.4
      min(abs(object.bottom - subject.bottom) / subject.height, 0.8): +1.8
      -0.6 < (object.top - subject.top) / subject.height < 0.8: +0.6
      rank(-distance, subject) == 1: +0.9
      log(object.area / subject.area): -0.2
      abs(object.cx / image.width - 0.5) > 0.15: +0.3

  # 45 labels; validation AP 0.83 on 28
  - predicate: chase
    phrase: chasing
    id: chase bird
    subject: person
    object: bird
    when:
      - subject.aspect <= 0.76
      - object.area / subject.area <= 0.24
    base: -1
    evidence:
      subject.top / image.height > 0.45: +1.6
      subject.top / image.height < 0.3: -1.5
      subject.bottom / image.height > 0.76: -0.9
      object.area / subject.area > 0.06: -0.8
      -1.2 < (object.bottom - subject.bottom) / subject.height < -0.4: +0.4
      subject.width / image.width > 0.16: -1.7
      log(rivals(object)): -2
      object.bottom / image.height > 0.6: -1.7
      min(abs(dx) / object.width, 6): +0.2
      subject.aspect < 0.4: -1.3

  # 4 labels; none in the validation split
  - predicate: chase
    phrase: chasing
    id: "chase (others)"
    subject: person
    object: [dog, cat]
    base: -6.8
    evidence:
      0.8 < down(object, subject) < 1: +1.4

  # 69 labels; validation AP 0.58 on 9
  - predicate: check
    phrase: checking
    id: check clock
    subject: person
    object: clock
    when:
      - dy / (subject.height + object.height) > -1.5
      - distance / subject.height <= 5.6
    base: -2.4
    evidence:
      min(object.width / image.width, 0.7): +0.9
      object.width / image.width < 0.1: -1.9
      overlap_y / object.height: +1.6
      log(rivals(object)): +0.4
      object.bottom / image.height < 0.4: -0.9
      -2.2 < (object.top - subject.top) / subject.height < 0.6: +0.9
      log(rivals(subject)): -1.2
      1.5 < down(subject, object) < 3: +0.8
      subject.width / image.width > 0.9: +0.9
      object.area / subject.area < 0.3: -0.5

  # 36 labels; validation AP 0.58 on 2
  - predicate: check
    phrase: checking
    id: check parking meter
    subject: person
    object: parking meter
    correlated: [pay]
    when:
      - gap / subject.height <= 0.6
      - object.width / subject.width <= 2.1
    base: 1.5
    evidence:
      iou / best(iou, subject): +0.8
      log(rivals()): -0.9
      object.height / image.height < 0.4: -0.9
      subject.bottom / image.height < 0.65: -0.7
      gap / subject.height > 0.05: -1.1
      rank(iou, object) <= 2: -1.3
      overlap_y / subject.height < 0.7: -0.7
      overlap_y / object.height < 0.85: -0.6
      subject.width / image.width < 0.1: -1.2

  # 26 labels; validation AP 0.01 on 3
  - predicate: clean
    phrase: cleaning
    id: "clean (others)"
    subject: person
    object: clean_objects
    when:
      - distance / subject.height <= 1.5
      - abs(object.bottom - subject.bottom) / subject.height <= 1.2
    base: -4.4
    evidence:
      object.label in ["dining table", "bed", "keyboard"]: -1.7
      log(rivals(object)): -1.2
      inside(subject, object) < 0.1: -0.9
      0 < (object.bottom - subject.bottom) / subject.height < 0.7: +0.6
      object.label in ["keyboard", "toilet", "oven", "sink", "microwave"]: +0.9

  # 47 labels; validation AP 0.94 on 9
  - predicate: control
    phrase: controlling
    id: control mouse
    subject: person
    object: mouse
    correlated: [hold]
    when:
      - overlap_y / object.height > 0.35
    base: -1.5
    evidence:
      iou / best(iou, object): +1.7
      log(rivals()): -0.5
      abs(dx) / subject.width < 0.1: -1.1
      -0.8 < down(subject, object) < 1.5: +0.6
      subject.width / image.width > 0.7: +0.6

  # 31 labels; validation AP 0.19 on 5
  - predicate: control
    phrase: controlling
    id: control tv
    subject: person
    object: tv
    correlated: [watch]
    when:
      - abs(dx) / subject.width <= 6
      - down(subject, object) <= 3.8
    base: -2.4
    evidence:
      object.top / image.height < 0.05: +0.5
      object.height / image.height < 0.2: -0.7
      dy / (subject.height + object.height) > -0.1: -0.8
      object.width / image.width > 0.3: +0.8
      log(subject.aspect): +0.6
      object.width / image.width < 0.1: -1.3
      abs(object.cx / image.width - 0.5) > 0.3: +0.5
      object.top / image.height > 0.45: -0.9
      object.aspect > 1.8: +0.8

  # 113 labels; validation AP 0.61 on 31
  - predicate: cook
    phrase: cooking
    id: cook hot dog
    subject: person
    object: hot dog
    base: -3.5
    evidence:
      log(rivals(object)): -2.5
      iou > 0.02: -0.5
      0.4 < (object.top - subject.top) / subject.height < 1.3: +1.1
      abs(subject.cx / image.width - 0.5) < 0.1: -1
      object.height / image.height > 0.14: -1.2
      rank(iou, object) == 1: +1.6
      distance / subject.height > 0.5: +0.7
      log(rivals(subject)): +0.8
      subject.aspect < 0.4: -1.1
      object.area / best(object.area, subject): +1

  # 36 labels; validation AP 0.24 on 6
  - predicate: cook
    phrase: cooking
    id: cook pizza
    subject: person
    object: pizza
    when:
      - abs(dx) / subject.width <= 3.2
    base: -5.5
    evidence:
      log(rivals(object)): -0.8
      -0.4 < dx / (subject.width + object.width) < 0.4: -0.5
      -3.5 < down(subject, object) < -0.6: +0.6
      rank(-distance, object) == 1: +1.2
      min(object.aspect, 2): +1.1
      object.width / image.width > 0.3: -0.9
      rank(iou, subject) == 1: +1.1
      overlap_x / object.width: -2
      object.area / subject.area > 1: -1
      rank(iou, object) == 1: +1

  # 5 labels; none in the validation split
  - predicate: cook
    phrase: cooking
    id: "cook (others)"
    subject: person
    object: [carrot, sandwich]
    base: -6
    evidence:
      0.5 < down(object, subject) < 1.8: +1.1

  # 286 labels; validation AP 0.58 on 65
  - predicate: cut
    phrase: cutting
    id: cut cake
    subject: person
    object: cake
    base: 3
    evidence:
      log(rivals(subject)): -2.6
      min(subject.aspect, 1): -2.8
      -0.3 < (object.bottom - subject.bottom) / subject.height < 0.9: +0.3
      inside(object, subject): -1.9
      abs(subject.cx / image.width - 0.5) > 0.3: -1.2
      abs(dx) / subject.width > 2.2: -2.4
      log(rivals(object)): +0.7
      min(abs(object.bottom - subject.bottom) / subject.height, 1): -1.8
      min(object.aspect, 1.5): -1.4
      0.7 < (object.top - subject.top) / subject.height < 1.1: +0.8

  # 49 labels; validation AP 0.30 on 9
  - predicate: cut
    phrase: cutting
    id: cut pizza
    subject: person
    object: pizza
    when:
      - abs(dx) / object.width <= 1.4
      - (subject.bottom - object.top) / object.height <= 3.6
    base: -2.9
    evidence:
      log(rivals()): -1.8
      -0.2 < (object.bottom - subject.bottom) / subject.height < 1.6: +1
      -0.3 < (subject.bottom - object.top) / object.height < 1.2: +0.6
      object.width / image.width < 0.2: -0.7

  # 57 labels; validation AP 0.10 on 7
  - predicate: cut
    phrase: cutting
    id: "cut (others)"
    subject: person
    object: cut_objects
    when:
      - gap / subject.height <= 0.12
    base: -7.8
    evidence:
      object.label in ["carrot", "apple"]: +2.2
      min(object.aspect, 2.2): +0.8
      subject.top / image.height > 0.2: -0.9
      object.label == "orange": +1.4
      down(subject, object) > 1.5: -1.4
      rank(iou, subject) <= 2: +1
      distance / subject.height < 0.2: -0.9
      subject.aspect > 1.2: +0.7
      object.label in ["tie", "hot dog"]: -1.2
      object.area / subject.area < 0.05: +0.4
      abs(object.cx / image.width - 0.5) > 0.3: -0.8
      subject.height / image.height < 0.4: -0.8
      rank(-distance, subject) <= 2: +0.9

  # 209 labels; validation AP 0.40 on 39
  - predicate: cut with
    phrase: cutting with
    id: cut with knife
    subject: person
    object: knife
    correlated: [wield, hold]
    base: 0.4
    evidence:
      0 < dy / (subject.height + object.height) < 0.45: +0.5
      log(rivals(subject)): -1.1
      subject.bottom / image.height: -2.3
      inside(object, subject) < 0.1: -0.9
      down(subject, object) < -1: +0.4
      (object.top - subject.top) / subject.height < 0.5: -0.5
      subject.area / best(subject.area, object): +1
      abs(object.cx / image.width - 0.5) > 0.2: -0.3
      distance / subject.height > 1.3: -1.1
      subject.top / image.height > 0.05: -0.3

  # 148 labels; validation AP 0.49 on 30
  - predicate: cut with
    phrase: cutting with
    id: cut with scissors
    subject: person
    object: scissors
    correlated: [hold]
    when:
      - abs(dx) / object.width <= 4.4
    base: -1.1
    evidence:
      log(rivals()): -0.1
      iou / best(iou, subject) < 0.3: -0.8
      subject.height / image.height < 0.4: -0.9
      rank(iou, object) <= 2: -1.2
      inside(object, subject): +1.3
      object.width / image.width < 0.1: -0.6
      abs(object.cx / image.width - 0.5) < 0.08: +0.4
      rank(-abs(dx), subject) <= 2: +1.1
      iou > 0.22: -0.6
      log(rivals(subject)): -0.6

  # 98 labels; validation AP 0.42 on 15
  - predicate: direct
    phrase: directing
    id: direct airplane
    subject: person
    object: airplane
    when:
      - gap / subject.height <= 3.8
      - object.width / subject.width <= 33
    base: -6.8
    evidence:
      0.6 < down(subject, object) < 1.6: +0.9
      log(rivals(object)): +0.3
      inside(subject, object) < 0.6: +1
      min(subject.aspect, 0.7): +3.4
      subject.height / image.height < 0.1: -0.4
      abs(subject.cx / image.width - 0.5): +2
      log(rivals()): -1
      -1.5 < down(object, subject) < 0.4: +0.4
      min(object.aspect, 2.2): +0.8

  # 31 labels; validation AP 0.02 on 2
  - predicate: direct
    phrase: directing
    id: "direct (others)"
    subject: person
    object: [car, bus, truck]
    when:
      - distance / subject.height <= 4.2
      - down(object, subject) <= 2.2
    base: -2.2
    evidence:
      object.label in ["car", "bus"]: -2.2
      0.6 < down(subject, object) < 1: +1.3
      subject.height / image.height < 0.15: -1.4
      overlap_x / subject.width: -1.4
      object.width / image.width < 0.5: -1.1
      object.width / image.width < 0.6: +0.7
      log(rivals()): -0.3
      -0.3 < dy / (subject.height + object.height) < -0.2: +0.7
      gap / subject.height > 0.35: -0.8
      object.bottom / image.height > 0.9: -0.7
      log(subject.aspect): +0.5
      object.label == "car": -0.9

  # 115 labels; validation AP 0.50 on 27
  - predicate: drag
    phrase: dragging
    id: drag suitcase
    subject: person
    object: suitcase
    correlated: [carry, hold]
    when:
      - gap / subject.height <= 0.02
      - dy / (subject.height + object.height) > -0.02
    base: -3.8
    evidence:
      0.7 < down(object, subject) < 0.85: +0.5
      log(rivals(object)): -1.1
      subject.aspect > 0.5: -0.8
      0.4 < (subject.bottom - object.top) / object.height < 1.1: +0.7
      object.aspect > 1.3: -0.8
      -1.2 < down(subject, object) < 0.2: +0.7
      iou / best(iou, object): +1.4
      inside(object, subject) > 0.6: -0.6
      object.width / image.width > 0.45: -0.8
      rank(-abs(dx), subject) == 1: +0.7

  # 6 labels; validation AP 0.01 on 2
  - predicate: drag
    phrase: dragging
    id: drag surfboard
    subject: person
    object: surfboard
    correlated: [carry, hold]
    base: -6.8
    evidence:
      iou < 0.05: -1.5
      log(subject.aspect): -1.6
      0.5 < down(object, subject) < 1: +1.2

  # 129 labels; validation AP 0.32 on 27
  - predicate: dribble
    phrase: dribbling
    id: dribble sports ball
    subject: person
    object: sports ball
    base: -2.1
    evidence:
      min(abs(object.bottom - subject.bottom) / subject.height, 0.9): -1.9
      subject.top / image.height: -2.1
      object.height / image.height < 0.08: -0.8
      rank(-distance, object) <= 2: +1.3
      (object.bottom - subject.bottom) / subject.height > 0.1: +0.7
      subject.aspect > 0.7: -0.4
      rank(-abs(dx), object) == 1: +0.6
      object.area / best(object.area, subject): -0.7
      object.area / subject.area > 0.24: -1.1
      object.height / subject.height < 0.14: -0.3

  # 159 labels; validation AP 0.70 on 40
  - predicate: drink with
    phrase: drinking with
    id: drink with bottle
    subject: person
    object: bottle
    correlated: [hold]
    when:
      - inside(object, subject) > 0.04
      - overlap_y / subject.height <= 0.8
    base: -2.7
    evidence:
      min(object.aspect, 1): +2.8
      subject.width / image.width: +1
      min(abs(dx) / object.width, 1.6): -1.2
      -0.2 < (object.top - subject.top) / subject.height < 0.5: +1.1
      log(rivals()): -0.7
      log(subject.aspect): +1
      overlap_y / subject.height > 0.55: -1.1
      down(subject, object) < 0.2: -1
      object.top / image.height < 0.15: -0.8
      object.width / subject.width < 0.2: -0.7

  # 115 labels; validation AP 0.63 on 23
  - predicate: drink with
    phrase: drinking with
    id: drink with cup
    subject: person
    object: cup
    correlated: [hold, sip]
    when:
      - inside(object, subject) > 0.06
    base: -2.7
    evidence:
      abs(dx) / subject.width > 0.25: -0.4
      subject.height / image.height: +1.6
      log(rivals()): -0.4
      0 < (object.top - subject.top) / subject.height < 0.5: +0.9
      object.height / image.height > 0.45: -1.4
      object.width / image.width < 0.1: -0.5
      dy / (subject.height + object.height) < -0.1: +0.7
      iou / best(iou, object) < 0.769: -1.7
      subject.width / image.width: +1.3
      min(abs(dx) / object.width, 1.6): -0.7

  # 463 labels; validation AP 0.67 on 94
  - predicate: drive
    phrase: driving
    id: drive bus
    subject: person
    object: bus
    correlated: [ride]
    when:
      - object.area / subject.area <= 305
    base: -6.2
    evidence:
      iou / best(iou, object): +1.6
      0.4 < (subject.bottom - object.top) / object.height < 0.8: +1
      log(rivals(object)): -0.6
      min(subject.aspect, 0.8): +2.3
      iou < 0.01: -0.7
      subject.height / image.height > 0.22: -0.6
      iou < 0.02: -0.5
      min(object.height / subject.height, 3): +0.7
      object.width / image.width > 0.9: -0.5
      subject.area / best(subject.area, object): +0.7

  # 367 labels; validation AP 0.55 on 78
  - predicate: drive
    phrase: driving
    id: drive car
    subject: person
    object: car
    correlated: [ride]
    when:
      - overlap_x / subject.width > 0.06
      - abs(dx) / subject.width <= 5.1
    base: -7.4
    evidence:
      inside(subject, object) < 0.9: -0.1
      min(subject.aspect, 1): +3.1
      0.6 < down(object, subject) < 2.4: +0.8
      iou / best(iou, object): +0.9
      min(abs(dx) / object.width, 0.5): -2.2
      min(subject.bottom / image.height, 0.5): +2.6
      inside(subject, object): +2
      subject.height / image.height < 0.05: -0.7
      0.3 < (object.bottom - subject.bottom) / subject.height < 3: +0.4
      log(rivals(object)): -0.3

  # 214 labels; validation AP 0.14 on 37
  - predicate: drive
    phrase: driving
    id: drive boat
    subject: person
    object: boat
    correlated: [ride]
    when:
      - inside(subject, object) > 0.16
      - abs(dx) / subject.width <= 6
    base: -4.7
    evidence:
      log(rivals()): -0.5
      0.1 < down(subject, object) < 0.5: +0.5
      0.6 < (object.bottom - subject.bottom) / subject.height < 3.5: +0.4
      subject.area / best(subject.area, object): +1.1
      -0.1 < down(subject, object) < 0.7: +0.6
      min(subject.aspect, 0.8): +1.5
      object.height / subject.height < 1: -0.6
      abs(dx) / subject.width > 2: -0.4
      subject.width / image.width > 0.18: -0.5
      object.aspect > 5: -0.7

  # 147 labels; validation AP 0.72 on 27
  - predicate: drive
    phrase: driving
    id: drive truck
    subject: person
    object: truck
    correlated: [ride]
    when:
      - abs(dx) / object.width <= 0.72
      - dy / (subject.height + object.height) > -0.18
    base: -6.2
    evidence:
      min(subject.aspect, 1.4): +0.9
      iou / best(iou, object): +0.9
      0.3 < (subject.bottom - object.top) / object.height < 0.6: +0.3
      log(rivals()): -0.3
      0.2 < (subject.bottom - object.top) / object.height < 0.8: +0.3
      min(subject.aspect, 0.9): +1.9
      inside(subject, object): +1.4
      0.4 < (object.bottom - subject.bottom) / subject.height < 7: +0.7
      0.4 < down(object, subject) < 2.4: +0.5
      log(rivals(object)): -0.5

  # 118 labels; validation AP 0.54 on 21
  - predicate: drive
    phrase: driving
    id: drive train
    subject: person
    object: train
    when:
      - overlap_y / subject.height > 0.94
    base: -4.8
    evidence:
      log(rivals(object)): -0.9
      min(abs(object.bottom - subject.bottom) / subject.height, 3): +0.5
      iou / best(iou, object): +1.4
      object.height / image.height > 0.8: -0.6
      min(subject.aspect, 1.2): +1.6
      min(object.area / subject.area, 12): +0.1
      distance / subject.height > 5.5: -0.8
      abs(object.cx / image.width - 0.5) > 0.14: -0.6
      object.width / image.width > 0.9: -0.4

  # 3 labels; validation AP 0.00 on 2
  - predicate: dry
    phrase: drying
    id: "dry (others)"
    subject: person
    object: [dog, cat]
    base: -6.6

  # 124 labels; validation AP 0.44 on 20
  - predicate: eat
    phrase: eating
    id: eat pizza
    subject: person
    object: pizza
    when:
      - gap / subject.height <= 0.26
      - object.area / subject.area <= 1.3
    base: -3.1
    evidence:
      inside(object, subject): +1.4
      iou / best(iou, subject) < 0.1: -0.9
      -0.8 < (object.bottom - subject.bottom) / subject.height < -0.3: +0.6
      subject.top / image.height > 0.45: +1.1
      log(rivals(subject)): -0.3
      overlap_x / subject.width > 0.5: -0.8
      -0.2 < dx / (subject.width + object.width) < 0: +0.4
      iou / best(iou, subject): +0.7
      subject.bottom / image.height < 0.45: -1.3
      rank(iou, object) == 1: +0.6

  # 123 labels; validation AP 0.70 on 28
  - predicate: eat
    phrase: eating
    id: eat donut
    subject: person
    object: donut
    correlated: [hold]
    when:
      - gap / subject.height <= 0
      - overlap_x / subject.width <= 0.9
    base: -3.3
    evidence:
      inside(object, subject): +1.6
      log(rivals(subject)): -1
      min(abs(object.bottom - subject.bottom) / subject.height, 0.7): +2
      object.top / image.height < 0.25: -1.1
      abs(dx) / subject.width > 0.2: -0.7
      down(subject, object) < -1: -0.9
      object.width / subject.width > 0.4: -0.7
      subject.bottom / image.height < 0.96: -0.5
      rank(iou, subject) == 1: +0.8
      min(subject.aspect, 0.8): +1.1

  # 120 labels; validation AP 0.76 on 34
  - predicate: eat
    phrase: eating
    id: eat sandwich
    subject: person
    object: sandwich
    correlated: [hold]
    when:
      - distance / subject.height <= 1.04
      - abs(dx) / object.width <= 3.4
    base: -2.2
    evidence:
      inside(object, subject) < 0.9: -0.9
      rank(iou, subject) == 1: +1
      inside(subject, object) > 0.26: -1.1
      0.2 < (object.top - subject.top) / subject.height < 0.6: +0.7
      rank(-abs(dx), subject) == 1: +0.8
      subject.aspect > 1.3: -1.2
      overlap_x / object.width: +1.2
      subject.width / image.width < 0.6: -0.4
      abs(dx) / object.width > 2.6: -1.3
      object.width / subject.width > 0.4: -0.5

  # 116 labels; validation AP 0.37 on 19
  - predicate: eat
    phrase: eating
    id: eat banana
    subject: person
    object: banana
    correlated: [hold]
    when:
      - inside(object, subject) > 0.2
    base: -4.5
    evidence:
      log(rivals()): +0.2
      inside(object, subject) < 0.95: -0.4
      log(rivals(subject)): -1.7
      min(subject.height / image.height, 0.85): +2.5
      object.top / image.height < 0.25: -1
      object.aspect > 1.2: -0.6
      overlap_x / object.width: +2.1
      0.1 < (object.top - subject.top) / subject.height < 0.7: +0.8
      abs(dx) / object.width > 1.2: -0.6
      overlap_x / subject.width > 0.6: -0.8

  # 105 labels; validation AP 0.57 on 15
  - predicate: eat
    phrase: eating
    id: eat hot dog
    subject: person
    object: hot dog
    correlated: [hold]
    when:
      - dx / (subject.width + object.width) > -0.6
    base: -1.3
    evidence:
      inside(object, subject): +1.4
      log(rivals(subject)): -0.7
      0.2 < (object.top - subject.top) / subject.height < 0.6: +0.5
      min(abs(dx) / object.width, 3): -0.6
      min(object.width / subject.width, 1.2): -1.5
      object.width / image.width > 0.15: +0.4
      object.height / subject.height > 0.85: -1.4
      -0.3 < down(subject, object) < 4.5: +0.5
      subject.aspect < 0.4: -0.9
      abs(object.cx / image.width - 0.5) < 0.1: -0.4

  # 75 labels; validation AP 0.37 on 12
  - predicate: eat
    phrase: eating
    id: eat cake
    subject: person
    object: cake
    when:
      - object.width / subject.width <= 0.95
      - gap / subject.height <= 0.22
    base: -2
    evidence:
      object.width / subject.width > 0.4: -1.1
      min(abs(dx) / subject.width, 0.9): -1.1
      min(object.width / subject.width, 0.9): -2.2
      rank(iou, subject) == 1: +1
      rank(-distance, object) == 1: +0.9
      (subject.bottom - object.top) / object.height > 4: +0.6
      subject.aspect < 0.6: -0.7
      subject.aspect > 1: -0.4
      -0.2 < dx / (subject.width + object.width) < 0.2: +0.5
      subject.area / best(subject.area, object) < 0.86: +0.5

  # 50 labels; validation AP 0.35 on 10
  - predicate: eat
    phrase: eating
    id: eat apple
    subject: person
    object: apple
    correlated: [hold]
    when:
      - overlap_y / object.height > 0.68
    base: -3.3
    evidence:
      subject.width / image.width: +1.4
      0.2 < (object.top - subject.top) / subject.height < 0.6: +1.1
      log(rivals(subject)): -1.2
      abs(dx) / subject.width > 0.35: -0.9
      subject.height / image.height: +1.4
      abs(object.bottom - subject.bottom) / subject.height > 0.5: +0.4
      subject.aspect < 0.5: -0.9
      min(abs(dx) / subject.width, 1.05): -1.2
      iou > 0.18: -0.7
      object.top / image.height > 0.55: -0.5

  # 45 labels; validation AP 0.82 on 10
  - predicate: eat
    phrase: eating
    id: eat broccoli
    subject: person
    object: broccoli
    when:
      - gap / subject.height <= 0.14
    base: -1.1
    evidence:
      overlap_x / object.width: +1.2
      object.width / subject.width > 0.3: -1.2
      subject.aspect < 0.6: -1.2
      subject.top / image.height > 0.42: -1.3
      -0.4 < dx / (subject.width + object.width) < 0.2: +0.7

  # 38 labels; validation AP 0.32 on 11
  - predicate: eat
    phrase: eating
    id: eat carrot
    subject: person
    object: carrot
    when:
      - gap / subject.height <= 0
      - object.height / subject.height <= 0.65
    base: -3.6
    evidence:
      0.2 < (object.top - subject.top) / subject.height < 0.6: +1.1
      log(rivals(subject)): -1
      min(subject.width / image.width, 0.9): +1.5
      abs(dx) / subject.width < 0.15: +0.6
      1 < (subject.bottom - object.top) / object.height < 3: -0.5
      subject.aspect < 0.5: -1.1
      abs(dx) / subject.width > 0.75: +1.6
      inside(object, subject): +1
      overlap_y / subject.height > 0.35: -0.6

  # 3 labels; none in the validation split
  - predicate: eat
    phrase: eating
    id: eat orange
    subject: person
    object: orange
    base: -4.3
    evidence:
      distance / subject.height > 0.3: -1.6
      (subject.bottom - object.top) / object.height > 3: +1.2
      inside(object, subject): +1.6

  # 2,324 labels; validation AP 0.67 on 598
  - predicate: eat at
    phrase: eating at
    id: eat at dining table
    subject: person
    object: dining table
    correlated: [sit at]
    when:
      - gap / subject.height <= 3.1
      - down(subject, object) <= 1.15
    base: -4.5
    evidence:
      log(rivals(subject)): -0.4
      min(overlap_x / object.width, 0.3): +2.5
      0 < (subject.bottom - object.top) / object.height < 1.4: +0.4
      min(object.height / image.height, 0.65): +2
      rank(-distance, subject) == 1: +0.7
      0.5 < (object.top - subject.top) / subject.height < 1.5: +0.3
      log(rivals(object)): +0.2
      rank(-distance, subject) <= 2: +1.2
      object.width / image.width: +0.7

  # 55 labels; validation AP 0.05 on 7
  - predicate: exit
    phrase: exiting
    id: exit airplane
    subject: person
    object: airplane
    base: -1.8
    evidence:
      log(rivals(subject)): -2.5
      object.width / subject.width > 12: -0.9
      min(gap / subject.height, 3.5): +0.7
      0.5 < (object.bottom - subject.bottom) / subject.height < 2: +0.7
      iou / best(iou, object): +0.7
      dx / (subject.width + object.width) < -0.6: -1.4
      subject.aspect > 0.9: -0.6
      abs(subject.cx / image.width - 0.5) > 0.15: -0.4
      object.top / image.height < 0.05: -0.8
      min(object.aspect, 3.4): -0.5

  # 39 labels; validation AP 0.01 on 5
  - predicate: exit
    phrase: exiting
    id: exit boat
    subject: person
    object: boat
    when:
      - gap / subject.height <= 0.5
      - (object.top - subject.top) / subject.height > -3.4
    base: -4.7
    evidence:
      object.aspect < 1.5: +0.9
      log(rivals()): -1.3
      -0.4 < dx / (subject.width + object.width) < 0.4: -0.5
      log(rivals(object)): +1.2
      abs(object.cx / image.width - 0.5) > 0.1: +0.6
      subject.top / image.height > 0.4: -0.6
      abs(object.bottom - subject.bottom) / subject.height < 0.3: +0.7
      1.4 < down(object, subject) < 3.2: +0.7
      iou / best(iou, subject) < 0.7: -1.3
      overlap_x / subject.width < 0.8: +0.9

  # 33 labels; validation AP 0.29 on 7
  - predicate: exit
    phrase: exiting
    id: "exit (others)"
    subject: person
    object: [bus, train]
    when:
      - object.area / subject.area <= 65
      - gap / subject.height <= 0.32
    base: -3.9
    evidence:
      -0.4 < (object.bottom - subject.bottom) / subject.height < 0.8: +1.4
      object.label == "train": -1.3
      -1.2 < (object.top - subject.top) / subject.height < -0.2: +0.9
      min(distance / subject.height, 2.2): -0.7
      log(rivals()): -0.6
      subject.aspect > 0.7: -0.8
      object.height / image.height < 0.2: +1.7
      object.top / image.height > 0.1: -0.7
      subject.width / image.width > 0.26: -0.8
      0.9 < (subject.bottom - object.top) / object.height < 1: +0.5

  # 256 labels; validation AP 0.35 on 49
  - predicate: feed
    phrase: feeding
    id: feed bird
    subject: person
    object: bird
    when:
      - abs(dx) / subject.width <= 5.1
    base: -0.5
    evidence:
      subject.height / image.height < 0.5: -0.9
      subject.height / image.height > 0.7: -0.7
      overlap_y / subject.height > 0.15: +0.7
      subject.aspect < 0.4: -1
      subject.width / image.width > 0.8: -1.1
      object.height / subject.height < 0.1: -0.8
      inside(subject, object) > 0.14: -1
      object.area / subject.area > 0.1: +0.6
      subject.bottom / image.height < 0.6: -1.5
      subject.bottom / image.height < 0.65: +0.8

  # 156 labels; validation AP 0.43 on 25
  - predicate: feed
    phrase: feeding
    id: feed giraffe
    subject: person
    object: giraffe
    correlated: [watch]
    when:
      - gap / subject.height <= 1.06
      - object.width / subject.width <= 7.4
    base: -0.5
    evidence:
      log(rivals()): -0.7
      min(object.width / image.width, 0.55): +2.2
      min(object.width / subject.width, 4.5): -0.4
      overlap_x / object.width > 0.45: -0.4
      gap / subject.height > 0: -0.9
      overlap_x / object.width: -1.8
      0.8 < (subject.bottom - object.top) / object.height < 1.8: +0.6
      -0.8 < dx / (subject.width + object.width) < 0.6: +0.7
      object.width / image.width < 0.3: -0.9
      -0.4 < dx / (subject.width + object.width) < 0.1: -0.5

  # 92 labels; validation AP 0.35 on 18
  - predicate: feed
    phrase: feeding
    id: feed sheep
    subject: person
    object: sheep
    when:
      - distance / subject.height <= 3.4
      - (subject.bottom - object.top) / object.height <= 3
    base: 0.5
    evidence:
      log(rivals()): -1.4
      min(abs(dx) / object.width, 0.8): +1
      subject.width / image.width < 0.1: -1
      log(rivals(subject)): +1.2
      object.top / image.height: -2.6
      inside(subject, object) > 0.35: -1.4
      min(gap / subject.height, 2): -1
      log(subject.aspect): +0.8
      subject.bottom / image.height < 0.4: -1
      inside(object, subject): -1.2

  # 41 labels; validation AP 0.33 on 8
  - predicate: feed
    phrase: feeding
    id: feed elephant
    subject: person
    object: elephant
    correlated: [watch]
    when:
      - gap / subject.height <= 0.75
      - overlap_y / subject.height > 0.2
    base: -0.5
    evidence:
      subject.width / image.width < 0.2: -0.6
      log(rivals()): -0.6
      abs(dx) / object.width < 0.5: -0.6
      dy / (subject.height + object.height) > 0.1: -1
      subject.width / image.width < 0.1: -0.9
      object.width / image.width < 0.4: -0.6
      gap / subject.height > 0.14: -0.8
      abs(dx) / object.width < 0.3: -0.6
      log(subject.aspect): +0.4
      abs(subject.cx / image.width - 0.5) < 0.15: -0.4

  # 76 labels; validation AP 0.18 on 9
  - predicate: feed
    phrase: feeding
    id: "feed (others)"
    subject: person
    object: [horse, dog, cow, cat, bear, zebra]
    when:
      - abs(dx) / subject.width <= 3.2
    base: -5
    evidence:
      object.label in ["horse", "dog", "cow", "cat"]: -2
      log(rivals()): -1
      min(abs(dx) / object.width, 0.6): +1.1
      min(subject.width / image.width, 0.5): +3.2
      min(abs(dx) / subject.width, 0.8): +1.9
      -0.6 < dx / (subject.width + object.width) < 0.6: +1.2
      1 < (subject.bottom - object.top) / object.height < 3: +0.4
      object.label in ["dog", "cat", "zebra"]: -0.4
      overlap_x / subject.width: -1.1
      object.top / image.height < 0.05: +0.5
      -0.6 < (object.bottom - subject.bottom) / subject.height < 0.4: +0.7
      -0.2 < dy / (subject.height + object.height) < 0.3: -0.5

  # 51 labels; validation AP 0.16 on 9
  - predicate: fill
    phrase: filling
    id: fill cup
    subject: person
    object: cup
    when:
      - abs(dx) / object.width <= 5
    base: -4.5
    evidence:
      subject.top / image.height > 0.05: -0.8
      0.7 < (object.top - subject.top) / subject.height < 1.1: +0.6
      rank(-distance, object) == 1: +1.1
      -0.3 < dx / (subject.width + object.width) < 0.4: -0.7
      0.4 < (object.top - subject.top) / subject.height < 2.3: +0.9
      subject.width / image.width < 0.3: -0.9
      -4 < down(subject, object) < -0.6: +0.6
      rank(iou, object) == 1: +1.2
      abs(subject.cx / image.width - 0.5) < 0.05: -0.6
      0.1 < (object.bottom - subject.bottom) / subject.height < 2.4: +0.4

  # 28 labels; validation AP 0.17 on 1
  - predicate: fill
    phrase: filling
    id: fill wine glass
    subject: person
    object: wine glass
    when:
      - abs(dx) / subject.width <= 1.8
    base: -4.6
    evidence:
      subject.top / image.height < 0.05: +0.9
      0.8 < (object.top - subject.top) / subject.height < 1: +0.7
      subject.width / image.width < 0.4: -1.2
      -2 < down(subject, object) < 0: +1
      log(rivals(object)): -1.2
      inside(object, subject) > 0.8: -1.1
      object.area / subject.area > 0.7: -1.4
      -0.9 < dx / (subject.width + object.width) < 0.4: +1.1
      subject.width / image.width > 0.7: -0.8
      subject.aspect > 1: +0.5

  # 435 labels; validation AP 0.57 on 86
  - predicate: flip
    phrase: flipping
    id: flip skateboard
    subject: person
    object: skateboard
    correlated: [jump]
    when:
      - abs(dx) / subject.width <= 1.14
      - abs(dx) / subject.width <= 0.76
    base: -1.7
    evidence:
      0.2 < (object.bottom - subject.bottom) / subject.height < 0.7: +0.6
      log(rivals()): -0.8
      overlap_y / object.height: -2.6
      min(object.aspect, 3): -0.9
      rank(iou, subject) == 1: +1.4
      min(subject.aspect, 0.9): +2.2
      subject.height / image.height < 0.2: -0.8
      object.height / subject.height > 0.65: -0.6
      min(abs(dx) / object.width, 1.6): -0.5
      -0.5 < (subject.bottom - object.top) / object.height < 0.1: +0.5

  # 1 label; none in the validation split
  - predicate: flush
    phrase: flushing
    id: flush toilet
    subject: person
    object: toilet
    base: -6.4

  # 723 labels; validation AP 0.61 on 147
  - predicate: fly
    phrase: flying
    id: fly kite
    subject: person
    object: kite
    base: -1
    evidence:
      log(rivals(object)): -0.2
      down(object, subject) > 0.2: -0.8
      rank(-distance, subject) == 1: +0.8
      rank(-abs(dx), object) <= 2: +1
      inside(subject, object) > 0.12: -1.1
      object.top / image.height: -0.8
      abs(dx) / object.width > 10: -1
      iou / best(iou, object) < 0.1: -1
      log(rivals()): -0.4
      down(subject, object) < 0.4: -1.2

  # 181 labels; validation AP 0.47 on 33
  - predicate: fly
    phrase: flying
    id: fly airplane
    subject: person
    object: airplane
    when:
      - dx / (subject.width + object.width) <= 0.46
    base: -4.9
    evidence:
      0.1 < (subject.bottom - object.top) / object.height < 0.7: +0.4
      min(subject.aspect, 1): +2.7
      log(rivals()): -0.3
      object.bottom / image.height: -1.7
      abs(dx) / object.width > 0.35: -0.7
      (object.bottom - subject.bottom) / subject.height < 1: -0.6
      rank(iou, subject) == 1: +1.3
      iou / best(iou, object): +0.9
      min(abs(object.bottom - subject.bottom) / subject.height, 3): +0.4
      subject.top / image.height > 0.5: -0.6

  # 18 labels; validation AP 0.13 on 6
  - predicate: greet
    phrase: greeting
    id: greet person
    subject: person
    object: person
    when:
      - gap / subject.height <= 0
      - (subject.bottom - object.top) / object.height <= 1.4
    base: -4.5
    evidence:
      subject.height / image.height < 0.7: -0.9
      log(rivals()): -1.2
      subject.height / image.height < 0.4: -1.2
      -0.3 < dx / (subject.width + object.width) < 0.2: -0.8
      subject.width / image.width < 0.3: -0.7
      object.width / image.width < 0.2: -1
      -0.1 < (object.bottom - subject.bottom) / subject.height < 0.1: +0.7
      inside(object, subject) > 0.35: -0.6

  # 258 labels; validation AP 0.23 on 45
  - predicate: grind
    phrase: grinding
    id: grind skateboard
    subject: person
    object: skateboard
    correlated: [stand on, ride]
    when:
      - abs(dx) / subject.width <= 0.62
    base: -5.7
    evidence:
      0.8 < down(object, subject) < 1: +0.3
      subject.top / image.height: -2.2
      min(abs(object.bottom - subject.bottom) / subject.height, 0.3): -2.3
      min(subject.aspect, 0.7): +2.2
      0.8 < down(object, subject) < 1.05: +0.6
      subject.bottom / image.height > 0.85: -0.7
      log(rivals(object)): -0.8
      -0.2 < (object.bottom - subject.bottom) / subject.height < 0.1: +0.5
      iou / best(iou, object): +1.3
      -3 < down(subject, object) < -0.6: +0.3

  # 61 labels; validation AP 0.17 on 12
  - predicate: grind
    phrase: grinding
    id: grind snowboard
    subject: person
    object: snowboard
    correlated: [stand on, wear, ride]
    when:
      - abs(dx) / subject.width <= 0.85
      - abs(object.bottom - subject.bottom) / subject.height <= 0.52
    base: -4.9
    evidence:
      object.width / image.width > 0.2: +0.5
      0.75 < down(object, subject) < 1: +0.5
      subject.bottom / image.height > 0.75: -0.8
      down(subject, object) < -1: +0.8
      subject.height / image.height < 0.2: -0.5
      rank(-distance, object) == 1: +1.2
      0.4 < (object.top - subject.top) / subject.height < 0.9: +0.6
      subject.aspect < 0.6: -0.5
      subject.top / image.height > 0.25: -0.5
      subject.bottom / image.height < 0.35: -0.8

  # 36 labels; validation AP 0.16 on 10
  - predicate: groom
    phrase: grooming
    id: groom horse
    subject: person
    object: horse
    when:
      - overlap_y / subject.height > 0.88
      - gap / subject.height <= 0.36
    base: -2.3
    evidence:
      subject.bottom / image.height < 0.75: -0.9
      down(object, subject) > 0.6: -1.1
      -1 < (object.top - subject.top) / subject.height < -0.3: +0.5
      log(rivals(subject)): -1.3
      down(subject, object) < 0.3: -1.3
      inside(object, subject) > 0.4: -0.7

  # 11 labels; validation AP 0.01 on 1
  - predicate: groom
    phrase: grooming
    id: groom dog
    subject: person
    object: dog
    correlated: [hold]
    base: -5.3
    evidence:
      dy / (subject.height + object.height) > 0.15: -1.1
      iou / best(iou, subject): +1.3
      (object.bottom - subject.bottom) / subject.height < -0.5: +1.1
      subject.width / image.width > 0.6: -0.7

  # 567 labels; validation AP 0.70 on 55
  - predicate: herd
    phrase: herding
    id: herd sheep
    subject: person
    object: sheep
    when:
      - subject.aspect <= 1
    base: -3.8
    evidence:
      log(rivals(subject)): +1.3
      subject.top / image.height > 0.4: +1.2
      subject.aspect > 0.6: -1.8
      log(rivals(object)): -0.9
      subject.top / image.height < 0.1: -1.8
      (subject.bottom - object.top) / object.height > 4: -1.3
      subject.width / image.width > 0.1: +0.7
      subject.aspect < 0.3: -2.1
      rank(iou, object) == 1: +0.7
      1.2 < down(object, subject) < 2: +0.5

  # 240 labels; validation AP 0.65 on 42
  - predicate: herd
    phrase: herding
    id: herd cow
    subject: person
    object: cow
    base: 0
    evidence:
      log(rivals(object)): -2.3
      subject.height / image.height > 0.4: -0.9
      rank(iou, subject) == 1: -1.4
      dx / (subject.width + object.width) < -4: +2.1
      object.width / subject.width < 0.3: -2.6
      log(rivals(subject)): +0.6
      subject.aspect < 0.4: +0.8
      object.area / best(object.area, subject) < 0.2: -0.9
      1.5 < (subject.bottom - object.top) / object.height < 4: -0.9
      -0.8 < dy / (subject.height + object.height) < -0.3: +1.1

  # 234 labels; validation AP 0.37 on 48
  - predicate: hit
    phrase: hitting
    id: hit sports ball
    subject: person
    object: sports ball
    base: -2.6
    evidence:
      log(rivals(subject)): -1.7
      min(inside(object, subject), 0.8): -1.2
      log(object.area / subject.area): -0.4
      -0.1 < (object.top - subject.top) / subject.height < 0.4: -0.4
      rank(-distance, object) <= 2: +0.8
      subject.width / image.width > 0.3: -0.3
      subject.height / image.height > 0.8: -0.3
      dx / (subject.width + object.width) < -1.4: -0.9
      down(subject, object) < -3: +0.5
      object.bottom / image.height > 0.9: -0.4

  # 1,991 labels; validation AP 0.62 on 423
  - predicate: hold
    phrase: holding
    id: hold bicycle
    subject: person
    object: bicycle
    when:
      - abs(dx) / object.width <= 1.72
      - dx / (subject.width + object.width) <= 0.64
    base: -3.6
    evidence:
      min(iou, 0.4): +0.6
      iou / best(iou, subject): +1.3
      log(rivals()): -0.2
      rank(-abs(dx), object) == 1: +0.5
      rank(iou, object) == 1: +0.7
      overlap_x / object.width < 0.1: -1.6
      rank(iou, subject) == 1: +0.9
      abs(object.bottom - subject.bottom) / subject.height < 0.1: +0.3
      object.area / best(object.area, subject): +0.4
      object.area / subject.area > 5.8: -1

  # 1,475 labels; validation AP 0.81 on 288
  - predicate: hold
    phrase: holding
    id: hold umbrella
    subject: person
    object: umbrella
    correlated: [stand under]
    when:
      - abs(dx) / subject.width <= 2.3
      - dy / (subject.height + object.height) > -1
    base: -4.1
    evidence:
      rank(-abs(dx), object) == 1: +0.5
      iou / best(iou, subject): +1
      log(rivals()): -0.4
      min(overlap_x / object.width, 0.5): +3
      rank(-abs(dx), subject) == 1: +1
      rank(iou, object) == 1: +0.7
      -0.65 < dy / (subject.height + object.height) < -0.45: +0.5
      distance / subject.height > 1.2: -0.7
      subject.area / best(subject.area, object): +0.5
      rank(-abs(dx), object) <= 2: +0.7

  # 975 labels; validation AP 0.43 on 187
  - predicate: hold
    phrase: holding
    id: hold motorcycle
    subject: person
    object: motorcycle
    correlated: [straddle, sit on]
    when:
      - abs(dx) / object.width <= 1.04
      - abs(dx) / subject.width <= 2.5
    base: -3.8
    evidence:
      iou / best(iou, object): +0.6
      iou / best(iou, subject): +1.8
      min(subject.height / image.height, 0.7): +1.5
      log(rivals()): -0.2
      min(abs(dx) / subject.width, 1.6): -0.3
      (subject.bottom - object.top) / object.height > 1.3: -1.2
      object.top / image.height < 0.1: -0.7
      rank(-abs(dx), subject) == 1: +0.5
      overlap_x / object.width < 0.2: -0.6
      distance / subject.height < 0.2: +0.2

  # 824 labels; validation AP 0.50 on 172
  - predicate: hold
    phrase: holding
    id: hold horse
    subject: person
    object: horse
    when:
      - gap / subject.height <= 1.84
      - dx / (subject.width + object.width) <= 1
    base: -5.5
    evidence:
      rank(-abs(dx), subject) == 1: +0.8
      log(rivals()): -0.1
      min(iou / best(iou, object), 0.6): +1
      0.8 < (subject.bottom - object.top) / object.height < 1.3: +0.5
      rank(-abs(dx), object) <= 2: +0.8
      min(object.height / image.height, 0.6): +1.4
      rank(iou, subject) == 1: +0.6
      rank(-abs(dx), subject) <= 2: +1.1
      0.3 < down(object, subject) < 0.6: +0.6
      rank(iou, object) == 1: +0.4

  # 822 labels; validation AP 0.87 on 172
  - predicate: hold
    phrase: holding
    id: hold book
    subject: person
    object: book
    correlated: [read, open]
    when:
      - abs(dx) / subject.width <= 1.8
      - dx / (subject.width + object.width) > -0.6
    base: -2.8
    evidence:
      iou / best(iou, subject): +1.1
      log(rivals()): -0.1
      inside(object, subject): +1.2
      rank(-distance, subject) == 1: +0.7
      rank(iou, object) == 1: +1.2
      min(overlap_x / subject.width, 0.4): +2.2
      down(subject, object) < -0.6: -0.6
      subject.width / image.width < 0.2: -0.6
      abs(object.cx / image.width - 0.5) > 0.2: -0.4
      log(rivals(subject)): -0.6

  # 719 labels; validation AP 0.93 on 148
  - predicate: hold
    phrase: holding
    id: hold baseball bat
    subject: person
    object: baseball bat
    correlated: [wield]
    when:
      - gap / subject.height <= 1.12
      - gap / subject.height <= 0.47
    base: -0.9
    evidence:
      log(rivals(subject)): -1.7
      rank(iou, object) == 1: +1.5
      iou / best(iou, subject): +0.4
      min(subject.height / image.height, 0.9): +1.2
      object.top / image.height: -0.8
      rank(-abs(dx), subject) == 1: +0.4
      (object.top - subject.top) / subject.height > 0.6: -0.9
      subject.aspect > 1.1: +0.9
      gap / subject.height > 0: -1
      rank(iou, subject) == 1: +0.6

  # 567 labels; validation AP 0.77 on 103
  - predicate: hold
    phrase: holding
    id: hold knife
    subject: person
    object: knife
    correlated: [wield]
    base: -0.7
    evidence:
      log(rivals()): -0.7
      iou / best(iou, subject): +0.8
      rank(-distance, object) == 1: +0.5
      inside(object, subject) < 0.1: -0.7
      rank(-distance, subject) == 1: +0.6
      subject.top / image.height > 0.3: -0.4
      gap / subject.height > 0.352: -0.9
      object.bottom / image.height > 0.85: +0.3
      rank(-abs(dx), object) == 1: +0.5

  # 539 labels; validation AP 0.45 on 96
  - predicate: hold
    phrase: holding
    id: hold kite
    subject: person
    object: kite
    base: -2.8
    evidence:
      iou / best(iou, object): +1.1
      log(rivals()): -0.3
      rank(-abs(dx), object) <= 2: +0.7
      inside(subject, object) > 0.2: +0.8
      min(abs(dx) / subject.width, 14): -0.1
      rank(iou, subject) == 1: +0.5
      min(subject.aspect, 1.2): -0.8
      0.6 < (subject.bottom - object.top) / object.height < 20: +0.6
      object.width / image.width > 0.3: +0.4
      rank(iou, object) == 1: +0.5

  # 538 labels; validation AP 0.86 on 103
  - predicate: hold
    phrase: holding
    id: hold cell phone
    subject: person
    object: cell phone
    when:
      - gap / subject.height <= 0.62
      - gap / subject.height <= 0.39
    base: -3.3
    evidence:
      log(rivals(subject)): -1.3
      iou / best(iou, object): +1.5
      rank(iou, subject) == 1: +0.6
      overlap_x / object.width: +0.9
      rank(-abs(dx), object) == 1: +0.6
      min(subject.aspect, 1.3): +0.3
      subject.bottom / image.height < 0.5: -0.6
      rank(-abs(dx), subject) == 1: +0.3
      min(object.height / subject.height, 0.9): +1
      min(subject.area / best(subject.area, object), 0.7): +1

  # 536 labels; validation AP 0.79 on 116
  - predicate: hold
    phrase: holding
    id: hold bottle
    subject: person
    object: bottle
    when:
      - abs(dx) / object.width <= 5.3
      - overlap_y / object.height > 0.04
    base: -2.1
    evidence:
      inside(object, subject): +1.5
      rank(iou, subject) == 1: +0.8
      min(subject.width / image.width, 0.9): +1.5
      (object.top - subject.top) / subject.height > 0.6: -0.7
      iou / best(iou, object): +1.2
      (object.bottom - subject.bottom) / subject.height > 0: -0.8
      min(abs(dx) / object.width, 2.5): -0.4
      log(rivals(subject)): -0.5
      0.1 < (object.top - subject.top) / subject.height < 0.8: +0.4
      distance / subject.height > 0.95: -1

  # 441 labels; validation AP 0.89 on 97
  - predicate: hold
    phrase: holding
    id: hold frisbee
    subject: person
    object: frisbee
    when:
      - gap / subject.height <= 0.46
      - gap / subject.height <= 0.25
    base: -1.5
    evidence:
      iou / best(iou, object): +1.3
      iou < 0.02: -0.2
      min(object.aspect, 2.6): -0.7
      log(rivals(object)): -1
      min(abs(object.bottom - subject.bottom) / subject.height, 0.9): -0.8
      iou / best(iou, subject): +1.1
      min(inside(object, subject), 0.9): +1.4
      min(object.width / subject.width, 0.6): +1.5
      -0.3 < dy / (subject.height + object.height) < 0.3: +0.4
      log(rivals(subject)): -0.3

  # 410 labels; validation AP 0.65 on 73
  - predicate: hold
    phrase: holding
    id: hold skateboard
    subject: person
    object: skateboard
    when:
      - abs(dx) / object.width <= 3.2
    base: -3.8
    evidence:
      distance / subject.height < 0.3: +0.8
      min(inside(subject, object), 0.25): +3.6
      (object.top - subject.top) / subject.height > 0.6: -0.8
      iou / best(iou, subject): +2
      -0.6 < (subject.bottom - object.top) / object.height < 1: -0.5
      object.aspect < 0.5: +0.7
      rank(-abs(dx), subject) == 1: +1
      down(subject, object) < -1: -0.8
      subject.bottom / image.height > 0.9: +0.6
      0 < (object.top - subject.top) / subject.height < 1.2: -0.8

  # 408 labels; validation AP 0.88 on 79
  - predicate: hold
    phrase: holding
    id: hold wine glass
    subject: person
    object: wine glass
    when:
      - gap / subject.height <= 0.29
    base: -1.9
    evidence:
      iou / best(iou, subject): +1.7
      (object.bottom - subject.bottom) / subject.height > 0: -0.5
      log(rivals(subject)): -1.2
      overlap_x / object.width: +1.8
      down(object, subject) > 0.7: -0.6
      down(object, subject) > 0.9: -1.1
      subject.bottom / image.height < 0.85: -0.5
      overlap_x / subject.width < 0.1: -0.7
      -0.4 < dy / (subject.height + object.height) < 0: +0.4
      rank(iou, object) == 1: +0.4

  # 370 labels; validation AP 0.22 on 54
  - predicate: hold
    phrase: holding
    id: hold person
    subject: person
    object: person
    when:
      - abs(dx) / subject.width <= 1.28
      - overlap_y / subject.height > 0.08
    base: -10.6
    evidence:
      subject.width / image.width: +2.4
      object.height / image.height: +0.3
      min(distance / subject.height, 0.8): -1.7
      object.bottom / image.height: +4.3
      min(subject.height / image.height, 0.8): +3.8
      iou / best(iou, subject): +1.6
      abs(dx) / object.width > 1.2: -1.5
      log(rivals()): -0.4
      subject.bottom / image.height < 0.95: -0.4
      object.area / best(object.area, subject): -1.1

  # 338 labels; validation AP 0.66 on 76
  - predicate: hold
    phrase: holding
    id: hold sports ball
    subject: person
    object: sports ball
    when:
      - abs(object.bottom - subject.bottom) / subject.height <= 1.12
      - abs(dx) / object.width <= 8.1
    base: -5.6
    evidence:
      -0.5 < dy / (subject.height + object.height) < 0.1: +1
      min(inside(object, subject), 0.5): +2.2
      -0.5 < dy / (subject.height + object.height) < 0.3: +1.5
      iou / best(iou, subject): +0.6
      overlap_x / subject.width: +1.4
      log(rivals(subject)): -0.8
      dx / (subject.width + object.width) > 0.4: -0.7
      -1 < (object.bottom - subject.bottom) / subject.height < 0: +0.8
      object.area / subject.area > 0.5: +1.3
      iou / best(iou, object): +0.9

  # 326 labels; validation AP 0.79 on 71
  - predicate: hold
    phrase: holding
    id: hold dog
    subject: person
    object: dog
    when:
      - abs(dx) / object.width <= 2.02
      - down(object, subject) <= 1.8
    base: -1.2
    evidence:
      min(inside(object, subject), 0.7): +2.6
      min(object.height / image.height, 0.6): +2.1
      log(rivals()): -0.7
      0.7 < down(object, subject) < 1.3: -0.4
      min(abs(dx) / subject.width, 1.7): -1
      (subject.bottom - object.top) / object.height < 0.9: -0.7
      min(subject.area / best(subject.area, object), 0.88): -1.3
      min(subject.aspect, 0.8): +1.4
      subject.aspect > 1.3: -0.4
      object.top / image.height > 0.55: -0.5

  # 320 labels; validation AP 0.91 on 74
  - predicate: hold
    phrase: holding
    id: hold toothbrush
    subject: person
    object: toothbrush
    when:
      - dx / (subject.width + object.width) <= 0.54
    base: -3.1
    evidence:
      iou / best(iou, subject): +1.6
      log(rivals()): -0.3
      inside(object, subject): +1.7
      rank(-distance, subject) == 1: +0.7
      0.8 < (subject.bottom - object.top) / object.height < 9: +0.5
      rank(-distance, object) == 1: +0.7
      iou > 0.16: -0.8
      (object.top - subject.top) / subject.height < 0.1: +0.8
      log(rivals(subject)): -0.6
      object.bottom / image.height > 0.7: +0.3

  # 317 labels; validation AP 0.91 on 69
  - predicate: hold
    phrase: holding
    id: hold banana
    subject: person
    object: banana
    when:
      - dx / (subject.width + object.width) > -0.56
      - dy / (subject.height + object.height) <= 0.54
    base: -0.2
    evidence:
      iou / best(iou, subject): +1.3
      log(rivals()): -0.5
      inside(object, subject): +1.2
      -0.1 < down(subject, object) < 2.5: +0.5
      min(abs(dx) / subject.width, 1.3): -2.1
      (object.top - subject.top) / subject.height > 0.7: -1
      log(rivals(subject)): -0.8
      object.aspect > 1.8: -0.7
      abs(dx) / object.width < 0.1: -0.6
      inside(object, subject) < 0.1: -0.7

  # 314 labels; validation AP 0.80 on 69
  - predicate: hold
    phrase: holding
    id: hold surfboard
    subject: person
    object: surfboard
    correlated: [carry]
    when:
      - distance / subject.height <= 1.56
      - down(subject, object) > -1.4
    base: -4
    evidence:
      min(distance / subject.height, 0.8): -0.2
      rank(iou, subject) == 1: +1.3
      -0.4 < dy / (subject.height + object.height) < 0.1: +1.2
      iou / best(iou, object): +2.2
      min(subject.height / image.height, 0.7): +1.6
      (object.top - subject.top) / subject.height > 0.6: -1.4
      log(subject.aspect): -1.3
      min(abs(dx) / subject.width, 2.2): -1.1
      log(rivals(subject)): -0.7
      0.9 < down(object, subject) < 1.1: -0.9

  # 312 labels; validation AP 0.84 on 57
  - predicate: hold
    phrase: holding
    id: hold cup
    subject: person
    object: cup
    when:
      - gap / subject.height <= 0.19
    base: -2.6
    evidence:
      iou / best(iou, subject): +1.1
      down(object, subject) > 0.9: -0.9
      log(rivals()): -0.7
      inside(object, subject): +1.6
      rank(-abs(dx), subject) == 1: +0.9
      subject.height / image.height < 0.6: -0.8
      -0.3 < down(subject, object) < 2: +0.4
      (object.top - subject.top) / subject.height < -0.2: +1.3
      rank(iou, object) == 1: +0.8
      -2.5 < down(subject, object) < -1: -0.6

  # 276 labels; validation AP 0.90 on 49
  - predicate: hold
    phrase: holding
    id: hold teddy bear
    subject: person
    object: teddy bear
    when:
      - abs(dx) / object.width <= 1.74
      - overlap_y / subject.height > 0.04
    base: -3.5
    evidence:
      iou / best(iou, subject): +1.4
      rank(iou, object) == 1: +1.3
      iou < 0.1: -0.6
      subject.height / image.height: +1.2
      rank(-distance, subject) == 1: +1.2
      iou < 0.05: -0.7
      min(overlap_x / object.width, 0.9): +1.2
      object.height / image.height > 0.5: +0.8
      subject.top / image.height < 0.05: -0.6
      iou / best(iou, object) < 0.3: -1

  # 273 labels; validation AP 0.86 on 52
  - predicate: hold
    phrase: holding
    id: hold donut
    subject: person
    object: donut
    when:
      - dy / (subject.height + object.height) <= 0.66
      - dx / (subject.width + object.width) > -1.25
    base: -4.3
    evidence:
      inside(object, subject): +2.4
      log(rivals()): -0.4
      min(object.height / subject.height, 0.8): +2.2
      rank(iou, object) == 1: +1.4
      dy / (subject.height + object.height) > 0.2: -0.8
      overlap_x / subject.width > 0.4: -0.8
      object.height / image.height < 0.05: -0.8
      rank(-distance, object) <= 2: +1.4
      rank(iou, subject) == 1: +0.5
      subject.aspect > 0.8: +0.4

  # 247 labels; validation AP 0.87 on 47
  - predicate: hold
    phrase: holding
    id: hold scissors
    subject: person
    object: scissors
    when:
      - abs(dx) / object.width <= 4.35
      - overlap_y / object.height > 0.24
    base: -1.8
    evidence:
      iou / best(iou, subject): +1.8
      rank(-distance, object) == 1: +0.8
      log(rivals(subject)): -1
      overlap_x / object.width: +0.7
      rank(-abs(dx), subject) == 1: +0.6
      4 < (subject.bottom - object.top) / object.height < 7: -0.5
      object.area / best(object.area, subject) < 0.4: +0.5
      iou / best(iou, object) < 0.6: -0.6

  # 244 labels; validation AP 0.93 on 51
  - predicate: hold
    phrase: holding
    id: hold spoon
    subject: person
    object: spoon
    when:
      - overlap_y / subject.height > 0
      - dx / (subject.width + object.width) <= 0.56
    base: -2
    evidence:
      rank(iou, object) == 1: +1.5
      log(rivals()): -1
      iou / best(iou, subject): +1.6
      -0.6 < (object.bottom - subject.bottom) / subject.height < 0.2: +0.7
      (object.top - subject.top) / subject.height > 0.7: -0.7
      rank(-abs(dx), subject) == 1: +0.6
      -0.3 < dx / (subject.width + object.width) < 0.4: +0.5

  # 242 labels; validation AP 0.88 on 43
  - predicate: hold
    phrase: holding
    id: hold tennis racket
    subject: person
    object: tennis racket
    correlated: [carry]
    when:
      - inside(object, subject) > 0
    base: -2.7
    evidence:
      iou / best(iou, object): +1.9
      log(rivals()): -0.2
      iou / best(iou, subject): +1.2
      (object.top - subject.top) / subject.height > 0.6: -0.4
      distance / subject.height > 0.7: -1.2
      rank(-distance, object) == 1: +0.8
      rank(-abs(dx), subject) == 1: +0.5
      down(subject, object) < 0.1: -0.7
      overlap_y / subject.height > 0.3: +0.4
      log(rivals(subject)): -0.5

  # 238 labels; validation AP 0.59 on 43
  - predicate: hold
    phrase: holding
    id: hold suitcase
    subject: person
    object: suitcase
    correlated: [carry]
    when:
      - gap / subject.height <= 0.76
      - dx / (subject.width + object.width) > -0.86
    base: -1.7
    evidence:
      min(inside(object, subject), 0.7): +1
      iou / best(iou, object): +1.1
      log(rivals()): -0.2
      min(distance / subject.height, 0.9): -1.9
      abs(dx) / subject.width > 1.2: -0.9
      rank(iou, subject) == 1: +0.6
      min(object.height / image.height, 0.55): +1.1
      rank(-abs(dx), object) == 1: +0.5
      object.top / image.height < 0.3: -0.4
      gap / subject.height > 0.1: -0.7

  # 228 labels; validation AP 0.38 on 50
  - predicate: hold
    phrase: holding
    id: hold laptop
    subject: person
    object: laptop
    correlated: [read]
    when:
      - dx / (subject.width + object.width) <= 0.54
      - abs(dx) / object.width <= 2.45
    base: -2.3
    evidence:
      inside(object, subject): +0.5
      iou / best(iou, subject): +1.4
      log(rivals(object)): -0.3
      min(distance / subject.height, 0.6): -1.5
      log(rivals(subject)): -0.7
      rank(iou, object) == 1: +0.8
      -0.7 < (object.bottom - subject.bottom) / subject.height < 0: +0.2
      min(object.aspect, 2): -0.4
      -0.7 < (object.bottom - subject.bottom) / subject.height < 2.1: +0.9
      object.bottom / image.height: -0.7

  # 223 labels; validation AP 0.91 on 42
  - predicate: hold
    phrase: holding
    id: hold apple
    subject: person
    object: apple
    when:
      - inside(object, subject) > 0.24
    base: 0.7
    evidence:
      log(rivals()): -1.1
      -2 < down(subject, object) < 4.5: +1
      overlap_x / object.width < 0.95: -1.1
      iou / best(iou, subject) < 0.65: -1.1
      down(object, subject) > 0.9: -1
      min(subject.width / image.width, 0.7): +1.2
      0.2 < down(object, subject) < 0.5: +0.4

  # 219 labels; validation AP 0.71 on 45
  - predicate: hold
    phrase: holding
    id: hold hot dog
    subject: person
    object: hot dog
    when:
      - overlap_y / object.height > 0.1
      - dx / (subject.width + object.width) > -0.95
    base: -3.8
    evidence:
      iou / best(iou, subject): +0.2
      log(rivals(subject)): -0.9
      overlap_x / object.width: +2.3
      -0.3 < dy / (subject.height + object.height) < 0.25: +0.4
      min(object.height / image.height, 0.6): +2.7
      subject.bottom / image.height < 0.7: -0.9
      rank(-abs(dx), subject) == 1: +0.6
      -0.3 < dy / (subject.height + object.height) < 0.35: +1
      down(subject, object) < -1.5: -0.9
      rank(iou, object) == 1: +0.7

  # 198 labels; validation AP 0.86 on 57
  - predicate: hold
    phrase: holding
    id: hold baseball glove
    subject: person
    object: baseball glove
    correlated: [wear]
    when:
      - abs(dx) / object.width <= 3.9
      - overlap_y / object.height > 0.04
    base: -1
    evidence:
      rank(iou, object) == 1: +1.1
      rank(-distance, subject) == 1: +0.5
      iou / best(iou, object) < 0.3: -1.3
      log(rivals()): -0.2
      rank(iou, subject) == 1: +1
      abs(dx) / subject.width > 0.7: -1
      (object.bottom - subject.bottom) / subject.height > 0.2: -1.1
      subject.bottom / image.height < 0.75: -0.5
      rank(-abs(dx), subject) == 1: +0.7
      object.height / subject.height > 0.3: -0.5

  # 197 labels; validation AP 0.84 on 49
  - predicate: hold
    phrase: holding
    id: hold sandwich
    subject: person
    object: sandwich
    when:
      - abs(dx) / object.width <= 4.7
      - dx / (subject.width + object.width) <= 0.5
    base: -0.3
    evidence:
      inside(object, subject) < 0.1: -1
      down(object, subject) > 0.9: -1.9
      log(rivals(subject)): -1.2
      iou / best(iou, subject): +1.3
      rank(-abs(dx), object) == 1: +0.9
      subject.bottom / image.height < 0.55: -1.1
      subject.width / image.width > 0.6: +0.7
      down(object, subject) > 0.7: -0.8
      overlap_x / subject.width < 0.2: -0.7
      -1.5 < down(subject, object) < 2: +0.5

  # 195 labels; validation AP 0.76 on 39
  - predicate: hold
    phrase: holding
    id: hold carrot
    subject: person
    object: carrot
    when:
      - dx / (subject.width + object.width) > -0.65
      - dy / (subject.height + object.height) <= 0.6
    base: -1.3
    evidence:
      iou / best(iou, object): +1
      log(rivals()): -0.5
      overlap_x / object.width: +1
      min(object.aspect, 2.2): -0.5
      subject.aspect > 0.8: +0.6
      down(object, subject) > 1.1: -1.1
      rank(iou, subject) == 1: +0.5
      rank(-distance, object) == 1: +0.7
      gap / subject.height > 0.1286: -1.1
      down(object, subject) > 0.7: -0.3

  # 185 labels; validation AP 0.95 on 42
  - predicate: hold
    phrase: holding
    id: hold remote
    subject: person
    object: remote
    when:
      - dx / (subject.width + object.width) <= 0.56
      - dx / (subject.width + object.width) > -0.5
    base: 0.7
    evidence:
      iou / best(iou, subject): +0.7
      down(object, subject) > 0.9: -1.2
      log(rivals()): -1.5
      1 < (subject.bottom - object.top) / object.height < 9: +0.9
      -0.1 < down(subject, object) < 3: +0.7
      subject.width / image.width > 0.8: +0.9

  # 183 labels; validation AP 0.49 on 36
  - predicate: hold
    phrase: holding
    id: hold pizza
    subject: person
    object: pizza
    when:
      - dx / (subject.width + object.width) > -0.85
      - dx / (subject.width + object.width) <= 1.55
    base: -5
    evidence:
      iou / best(iou, subject): +1
      inside(object, subject): +1
      log(rivals(subject)): -0.4
      0.3 < dy / (subject.height + object.height) < 0.9: -0.7
      rank(iou, object) == 1: +0.7
      subject.bottom / image.height: +2.1
      min(object.height / subject.height, 1.4): +0.8
      rank(-distance, subject) <= 2: +1.3
      object.width / subject.width < 0.6: -0.5
      min(abs(dx) / subject.width, 1.2): -0.6

  # 175 labels; validation AP 0.61 on 48
  - predicate: hold
    phrase: holding
    id: hold sheep
    subject: person
    object: sheep
    when:
      - abs(dx) / object.width <= 2.3
      - (object.top - subject.top) / subject.height <= 1.1
    base: -2.7
    evidence:
      min(iou, 0.5): +0.7
      log(rivals(subject)): -0.7
      inside(object, subject) < 0.1: -0.2
      min(overlap_y / subject.height, 0.8): +1.3
      inside(object, subject): +0.8
      abs(dx) / object.width > 1.2: -1
      rank(-distance, subject) == 1: +0.6
      subject.aspect > 1.1: +0.8
      overlap_y / object.height: +1.1
      overlap_x / object.width < 0.2: -0.8

  # 157 labels; validation AP 0.40 on 25
  - predicate: hold
    phrase: holding
    id: hold snowboard
    subject: person
    object: snowboard
    when:
      - gap / subject.height <= 0.08
    base: -4
    evidence:
      min(object.height / image.height, 0.8): +2.4
      min(distance / subject.height, 0.5): -1.8
      log(rivals()): -0.5
      down(object, subject) < 0.7: +0.9
      rank(iou, subject) == 1: +1.4
      log(subject.aspect): -1
      dy / (subject.height + object.height) > 0.3: -0.8
      rank(-abs(dx), object) == 1: +1.2
      subject.bottom / image.height > 0.9: +0.7
      object.top / image.height > 0.7: -0.9

  # 157 labels; validation AP 0.83 on 34
  - predicate: hold
    phrase: holding
    id: hold cat
    subject: person
    object: cat
    when:
      - gap / subject.height <= 0
      - abs(object.bottom - subject.bottom) / subject.height <= 1.1
    base: -0.6
    evidence:
      inside(object, subject): +2.4
      log(rivals()): -1.5
      iou < 0.1: -0.8
      rank(iou, subject) == 1: +0.9
      min(object.aspect, 1.6): -0.6
      subject.height / image.height < 0.8: -0.5

  # 156 labels; validation AP 0.76 on 51
  - predicate: hold
    phrase: holding
    id: hold handbag
    subject: person
    object: handbag
    when:
      - abs(dx) / object.width <= 3.5
      - dx / (subject.width + object.width) <= 0.75
    base: -1.6
    evidence:
      iou / best(iou, object): +1.2
      dy / (subject.height + object.height) > 0.25: -0.8
      min(object.width / image.width, 0.9): +1.6
      rank(-distance, object) == 1: +1.4
      distance / subject.height > 0.3: -0.5
      subject.area / best(subject.area, object) < 0.91: -0.8
      abs(object.cx / image.width - 0.5) > 0.15: -0.5
      subject.height / image.height < 0.5: -0.5
      -0.3 < dx / (subject.width + object.width) < 0.2: +0.4

  # 143 labels; validation AP 0.52 on 24
  - predicate: hold
    phrase: holding
    id: hold cake
    subject: person
    object: cake
    when:
      - dx / (subject.width + object.width) > -0.55
    base: -0.7
    evidence:
      inside(object, subject): +2.3
      (object.top - subject.top) / subject.height > 0.7: -0.7
      log(rivals()): -0.6
      (object.bottom - subject.bottom) / subject.height > -0.1: -1.4
      object.width / subject.width < 0.4: -0.5
      overlap_x / subject.width < 0.1: -1
      abs(object.bottom - subject.bottom) / subject.height < 0.1: +0.6
      abs(object.cx / image.width - 0.5) > 0.08: -0.4
      min(subject.aspect, 1.2): -0.7
      subject.height / image.height < 0.8: -0.3

  # 140 labels; validation AP 0.88 on 24
  - predicate: hold
    phrase: holding
    id: hold fork
    subject: person
    object: fork
    correlated: [lift]
    when:
      - dx / (subject.width + object.width) > -0.55
      - dx / (subject.width + object.width) <= 0.95
    base: -0.7
    evidence:
      iou / best(iou, subject): +1.2
      log(rivals()): -0.7
      dy / (subject.height + object.height) > 0.3: -1.2
      inside(object, subject) < 0.2: -0.9
      0.2 < down(subject, object) < 2: +0.6
      distance / subject.height > 0.35: -0.5
      0.3 < (subject.bottom - object.top) / object.height < 10: +1
      rank(-distance, subject) == 1: +0.5
      overlap_x / subject.width < 0.05: -1.1

  # 125 labels; validation AP 0.79 on 23
  - predicate: hold
    phrase: holding
    id: hold bird
    subject: person
    object: bird
    when:
      - gap / subject.height <= 0.08
      - dy / (subject.height + object.height) <= 0.34
    base: -3.4
    evidence:
      min(object.height / image.height, 0.6): +0.9
      -0.5 < dy / (subject.height + object.height) < 0.1: +1
      min(overlap_x / object.width, 0.8): +1.4
      log(rivals()): -0.6
      subject.width / image.width: +2
      -0.4 < dy / (subject.height + object.height) < -0.1: +0.7
      -0.5 < dx / (subject.width + object.width) < 0.3: +0.9
      (object.top - subject.top) / subject.height > 0.6: -1.1
      abs(object.cx / image.width - 0.5) > 0.2: -0.5
      object.width / image.width > 0.3: +0.6

  # 111 labels; validation AP 0.25 on 22
  - predicate: hold
    phrase: holding
    id: hold chair
    subject: person
    object: chair
    when:
      - gap / subject.height <= 0.52
    base: -3.2
    evidence:
      subject.height / image.height < 0.6: -0.9
      down(object, subject) < 0.1: +1.6
      iou / best(iou, object): +1.3
      subject.aspect < 0.4: +0.7
      down(subject, object) > 0.6: +0.9
      object.width / image.width < 0.2: -0.8
      min(subject.aspect, 1.1): -1.6
      abs(subject.cx / image.width - 0.5): -2.4
      iou / best(iou, subject): +1.1

  # 107 labels; validation AP 0.27 on 21
  - predicate: hold
    phrase: holding
    id: hold elephant
    subject: person
    object: elephant
    when:
      - gap / subject.height <= 0
    base: -1.7
    evidence:
      subject.height / image.height: +1.8
      log(rivals()): -0.5
      overlap_x / object.width > 0.3: +0.4
      object.height / subject.height < 0.8: -0.7
      abs(dx) / subject.width > 1.8: -0.6
      min(distance / subject.height, 0.8): -0.9
      object.height / image.height < 0.2: -0.9
      object.width / subject.width > 5.5: -0.6
      subject.height / image.height > 0.6: +0.4
      abs(object.cx / image.width - 0.5) > 0.16: -0.3

  # 96 labels; validation AP 0.47 on 22
  - predicate: hold
    phrase: holding
    id: hold cow
    subject: person
    object: cow
    when:
      - overlap_y / subject.height > 0.05
      - abs(dx) / object.width <= 3.2
    base: -1.8
    evidence:
      iou > 0.1: +0.4
      log(rivals(subject)): -1.9
      overlap_y / object.height: +2.3
      min(abs(dx) / object.width, 1.6): -1.1
      object.height / image.height < 0.3: -0.7
      0.4 < (subject.bottom - object.top) / object.height < 1.4: +0.7
      inside(subject, object) > 0.5: -0.6
      abs(object.cx / image.width - 0.5) < 0.1: +0.4
      subject.area / best(subject.area, object): -0.8
      object.height / image.height > 0.7: -0.4

  # 90 labels; validation AP 0.67 on 24
  - predicate: hold
    phrase: holding
    id: hold skis
    subject: person
    object: skis
    when:
      - gap / subject.height <= 0.12
    base: -3.6
    evidence:
      object.height / image.height: +2.4
      distance / subject.height < 0.35: +0.9
      0.6 < down(subject, object) < 1.5: +0.6
      rank(iou, object) == 1: +1.3
      dy / (subject.height + object.height) > 0.3: -1.5
      down(object, subject) > 0.6: -1.3
      log(rivals()): -0.4
      log(subject.aspect): -1
      iou / best(iou, object) < 0.4: -1.6
      object.height / subject.height < 0.3: -0.7

  # 83 labels; validation AP 0.17 on 12
  - predicate: hold
    phrase: holding
    id: hold tie
    subject: person
    object: tie
    correlated: [wear]
    when:
      - inside(object, subject) > 0
      - down(subject, object) <= 2.4
    base: -4.1
    evidence:
      object.height / image.height: +0.9
      min(subject.width / image.width, 0.9): +0.9
      log(rivals(subject)): +1.2
      log(rivals()): -0.4
      0.35 < down(object, subject) < 0.75: +0.4
      -0.15 < dx / (subject.width + object.width) < 0.25: +0.6
      subject.width / image.width < 0.1: -1.1
      log(object.area / subject.area): +0.3
      subject.bottom / image.height: +1.3
      log(subject.aspect): +0.4

  # 80 labels; validation AP 0.19 on 27
  - predicate: hold
    phrase: holding
    id: hold backpack
    subject: person
    object: backpack
    when:
      - abs(dx) / object.width <= 1.55
    base: -4.1
    evidence:
      rank(iou, object) == 1: +0.9
      -0.4 < dy / (subject.height + object.height) < 0.1: -0.3
      log(rivals()): +0.4
      subject.width / image.width < 0.2: -0.5
      iou / best(iou, object) < 0.2: -1
      -0.4 < dy / (subject.height + object.height) < -0.05: -0.6
      distance / subject.height > 1: -1.4
      overlap_y / object.height < 0.9: +0.5
      rank(-abs(dx), object) == 1: +0.7
      subject.height / image.height < 0.2: -0.7

  # 75 labels; validation AP 0.91 on 14
  - predicate: hold
    phrase: holding
    id: hold bowl
    subject: person
    object: bowl
    when:
      - gap / subject.height <= 0
      - distance / subject.height <= 1.8
    base: -0.7
    evidence:
      down(object, subject) > 0.8: -1
      rank(iou, subject) == 1: +1
      inside(object, subject): +1.8
      overlap_y / subject.height > 0.5: +1
      -0.25 < dy / (subject.height + object.height) < -0.05: +1.1
      log(rivals(subject)): -1.3
      object.area / subject.area > 0.2: -0.7
      inside(object, subject) < 0.1: -1

  # 56 labels; validation AP 0.93 on 9
  - predicate: hold
    phrase: holding
    id: hold mouse
    subject: person
    object: mouse
    correlated: [control]
    when:
      - gap / subject.height <= 0.03
    base: -0.2
    evidence:
      rank(iou, object) == 1: +1.1
      log(rivals(subject)): -1.1
      overlap_x / subject.width < 0.1: -1.1
      -0.2 < dy / (subject.height + object.height) < 0.2: +0.8

  # 48 labels; validation AP 0.55 on 12
  - predicate: hold
    phrase: holding
    id: hold keyboard
    subject: person
    object: keyboard
    correlated: [carry]
    when:
      - gap / subject.height <= 0
      - abs(dx) / object.width <= 1.1
    base: -2.9
    evidence:
      distance / subject.height < 0.3: +0.5
      subject.height / image.height < 0.8: -0.4
      log(subject.aspect): -1.3
      log(rivals()): -1
      inside(object, subject): +1.2
      -0.6 < down(subject, object) < 1.4: +0.9
      iou > 0.55: -0.7
      subject.bottom / image.height < 0.85: -0.6
      abs(subject.cx / image.width - 0.5) < 0.1: +0.5

  # 48 labels; validation AP 0.83 on 11
  - predicate: hold
    phrase: holding
    id: hold hair drier
    subject: person
    object: hair drier
    correlated: [operate]
    base: 3.2
    evidence:
      log(rivals()): -2
      min(object.aspect, 1.6): -1.2
      dx / (subject.width + object.width) < -0.3: -1

  # 45 labels; validation AP 0.65 on 10
  - predicate: hold
    phrase: holding
    id: hold broccoli
    subject: person
    object: broccoli
    when:
      - overlap_y / object.height > 0.2
      - down(subject, object) > -4
    base: 1.4
    evidence:
      iou / best(iou, subject): +1.4
      down(subject, object) < -0.8: -0.8
      iou < 0.02: -1.2
      object.aspect > 1.7: -1.3
      log(rivals(subject)): -1.2
      inside(object, subject) < 0.8: -1.4
      object.width / subject.width < 0.1: -1

  # 44 labels; validation AP 0.55 on 8
  - predicate: hold
    phrase: holding
    id: hold clock
    subject: person
    object: clock
    when:
      - gap / subject.height <= 0.12
      - (subject.bottom - object.top) / object.height <= 4
    base: -3.6
    evidence:
      inside(object, subject): +1.9
      -0.1 < down(object, subject) < 0.8: +0.8
      min(object.width / subject.width, 1): +1.6
      subject.height / image.height: +1.6
      object.top / image.height < 0.2: -0.6
      abs(object.cx / image.width - 0.5) > 0.16: -0.6

  # 38 labels; validation AP 0.61 on 8
  - predicate: hold
    phrase: holding
    id: hold refrigerator
    subject: person
    object: refrigerator
    when:
      - gap / subject.height <= 0
    base: 1.3
    evidence:
      log(rivals()): -1.4
      abs(dx) / object.width > 0.7: -1.2
      iou < 0.3: -0.8
      object.aspect > 1.6: -1.3

  # 37 labels; validation AP 0.98 on 9
  - predicate: hold
    phrase: holding
    id: hold orange
    subject: person
    object: orange
    when:
      - inside(object, subject) > 0.3
      - down(subject, object) > -5
    base: 1.1
    evidence:
      log(rivals()): -1.5
      -0.4 < dy / (subject.height + object.height) < 0.3: +1.6
      overlap_x / subject.width < 0.3: -1

  # 63 labels; validation AP 0.27 on 10
  - predicate: hold
    phrase: holding
    id: "hold (others)"
    subject: person
    object: [potted plant, oven, vase, stop sign, zebra, toaster]
    when:
      - gap / subject.height <= 0.12
      - object.area / subject.area <= 3
    base: -2.3
    evidence:
      object.label == "stop sign": +1.9
      inside(object, subject): +1
      log(rivals(subject)): -1.2
      inside(subject, object) < 0.1: -0.6
      object.label in ["potted plant", "vase", "stop sign", "toaster"]: +0.9
      subject.height / image.height < 0.3: -1.4
      inside(object, subject) < 0.2: -0.7
      object.top / image.height > 0.6: -0.7
      abs(subject.cx / image.width - 0.5) > 0.2: -0.6
      -0.5 < dx / (subject.width + object.width) < 0.4: +0.9
      object.aspect > 1.4: -0.6

  # 52 labels; validation AP 0.04 on 10
  - predicate: hop on
    phrase: hopping on
    id: "hop on (others)"
    subject: person
    object: [bicycle, motorcycle, horse, elephant]
    correlated: [hold]
    when:
      - overlap_x / subject.width > 0.1
      - down(object, subject) <= 1.8
    base: -8.6
    evidence:
      object.label == "elephant": +1.6
      iou > 0.3: +0.5
      object.width / image.width: +1.1
      object.label == "motorcycle": -1.2
      0.5 < down(object, subject) < 0.8: +0.5
      rank(iou, subject) == 1: +1.4
      subject.width / image.width < 0.15: -0.6
      -0.35 < dx / (subject.width + object.width) < -0.1: +0.6
      0.5 < down(object, subject) < 1.6: +0.9
      -0.5 < (object.top - subject.top) / subject.height < 0.2: +0.6
      inside(object, subject) > 0.6: +0.4
      object.label in ["motorcycle", "horse"]: -0.5
      0.05 < dx / (subject.width + object.width) < 0.35: +0.4

  # 60 labels; validation AP 0.41 on 13
  - predicate: hose
    phrase: hosing
    id: hose car
    subject: person
    object: car
    correlated: [wash]
    when:
      - object.height / subject.height <= 3.4
      - distance / subject.height <= 4.2
    base: -1.9
    evidence:
      subject.height / image.height: +0.7
      0.6 < (subject.bottom - object.top) / object.height < 1.4: +1
      -1 < dx / (subject.width + object.width) < -0.5: +0.7
      log(rivals()): -0.6
      inside(subject, object): -1.6
      distance / subject.height > 1.4: -0.9
      object.bottom / image.height < 0.55: -1.5
      object.width / subject.width > 8: -1.1
      subject.aspect > 0.8: -0.9
      object.bottom / image.height < 0.7: -0.6

  # 37 labels; validation AP 0.08 on 7
  - predicate: hose
    phrase: hosing
    id: "hose (others)"
    subject: person
    object: [dog, elephant, potted plant]
    when:
      - distance / subject.height <= 2.8
      - object.area / subject.area <= 12
    base: -3.1
    evidence:
      object.label == "elephant": -1.9
      iou > 0.15: -1.4
      log(rivals(object)): -0.9
      subject.top / image.height < 0.05: +0.6
      abs(subject.cx / image.width - 0.5) < 0.05: -1.4
      0.2 < (subject.bottom - object.top) / object.height < 1.4: +0.8
      object.label in ["dog", "elephant"]: -0.9
      subject.top / image.height > 0.25: -0.8
      0.1 < (object.bottom - subject.bottom) / subject.height < 0.6: +0.5
      subject.aspect < 0.3: +0.8
      object.area / best(object.area, subject) < 0.4: -0.9
      dx / (subject.width + object.width) > 1: -1.2

  # 176 labels; validation AP 0.46 on 40
  - predicate: hug
    phrase: hugging
    id: hug dog
    subject: person
    object: dog
    correlated: [hold]
    when:
      - abs(dx) / subject.width <= 1.65
    base: -3
    evidence:
      subject.width / image.width: +1.1
      min(inside(object, subject), 0.8): +2.3
      min(object.height / image.height, 0.6): +2
      log(rivals()): -0.6
      0.25 < down(object, subject) < 0.7: +0.6
      subject.aspect < 0.6: -0.5
      inside(subject, object) < 0.1: -1
      object.top / image.height < 0.15: -0.4
      subject.area / best(subject.area, object): -1.2
      iou / best(iou, subject) < 0.75: +0.5

  # 132 labels; validation AP 0.19 on 30
  - predicate: hug
    phrase: hugging
    id: hug person
    subject: person
    object: person
    correlated: [hold]
    when:
      - gap / subject.height <= 0
      - object.width / subject.width <= 2.15
    base: -10.5
    evidence:
      subject.width / image.width: +1.8
      object.bottom / image.height: +4.3
      iou: +3.4
      subject.height / image.height: +2.3
      0.1 < (object.top - subject.top) / subject.height < 0.5: +0.6
      log(rivals()): -0.4
      abs(dx) / object.width > 0.7: -0.7
      min(object.area / subject.area, 1.8): -0.9
      object.width / image.width < 0.2: -1
      abs(object.cx / image.width - 0.5) > 0.3: -0.8

  # 76 labels; validation AP 0.43 on 15
  - predicate: hug
    phrase: hugging
    id: hug cat
    subject: person
    object: cat
    correlated: [hold]
    when:
      - overlap_x / object.width > 0.15
      - (object.top - subject.top) / subject.height > -0.25
    base: -1.9
    evidence:
      inside(object, subject): +0.7
      log(rivals()): -0.7
      abs(dx) / subject.width > 0.4: -1.1
      0.1 < (object.top - subject.top) / subject.height < 0.5: +0.5
      min(object.width / image.width, 0.9): +0.9
      object.area / subject.area > 1.1: -0.7

  # 56 labels; validation AP 0.38 on 17
  - predicate: hug
    phrase: hugging
    id: hug teddy bear
    subject: person
    object: teddy bear
    correlated: [hold]
    when:
      - gap / subject.height <= 0
    base: -2.7
    evidence:
      subject.width / image.width: +0.8
      iou < 0.2: -0.6
      inside(object, subject): +1.7
      object.width / image.width < 0.1: -0.9
      inside(subject, object) < 0.1: -0.7
      abs(subject.cx / image.width - 0.5) > 0.2: -0.5
      subject.height / image.height < 0.4: -0.7
      object.area / subject.area > 0.9: +0.6

  # 32 labels; validation AP 0.16 on 6
  - predicate: hug
    phrase: hugging
    id: hug sheep
    subject: person
    object: sheep
    correlated: [hold]
    when:
      - distance / subject.height <= 0.55
      - abs(dx) / object.width <= 1
    base: -2.7
    evidence:
      iou < 0.25: -0.7
      subject.bottom / image.height < 0.8: -0.8
      0 < (object.top - subject.top) / subject.height < 0.4: +0.8
      object.height / image.height < 0.2: -1.1
      -0.35 < dx / (subject.width + object.width) < 0.2: +0.8

  # 46 labels; validation AP 0.27 on 13
  - predicate: hug
    phrase: hugging
    id: "hug (others)"
    subject: person
    object: [horse, cow, suitcase, elephant, fire hydrant]
    correlated: [hold]
    when:
      - gap / subject.height <= 0
      - object.area / subject.area <= 7
    base: -3.7
    evidence:
      subject.width / image.width: +1.8
      0.4 < down(subject, object) < 0.9: +0.2
      iou < 0.15: -0.9
      object.width / image.width < 0.3: -0.7
      dy / (subject.height + object.height) > 0.15: -0.8
      abs(object.bottom - subject.bottom) / subject.height > 0.1: -0.6
      subject.width / image.width < 0.2: -0.7
      object.label in ["horse", "elephant"]: +0.8
      log(rivals()): -0.5
      (object.top - subject.top) / subject.height > 0.1: -0.7
      distance / subject.height < 0.2: +0.5
      object.label in ["horse", "suitcase"]: -0.4

  # 61 labels; validation AP 0.61 on 8
  - predicate: hunt
    phrase: hunting
    id: hunt bear
    subject: person
    object: bear
    when:
      - abs(dx) / object.width <= 2.1
      - gap / subject.height <= 1.05
    base: -2.2
    evidence:
      min(object.aspect, 2.6): +1
      0 < (object.bottom - subject.bottom) / subject.height < 2: +1.1
      log(rivals()): +0.7
      inside(object, subject) < 0.1: -0.9
      -0.6 < (object.bottom - subject.bottom) / subject.height < 0.2: -0.8
      gap / subject.height > 0.22: -1.1
      subject.bottom / image.height < 0.7: +0.7
      object.area / subject.area > 4: -0.7

  # 202 labels; validation AP 0.17 on 20
  - predicate: inspect
    phrase: inspecting
    id: inspect banana
    subject: person
    object: banana
    when:
      - abs(dx) / subject.width <= 2.25
    base: -4
    evidence:
      subject.top / image.height > 0.4: +1.2
      log(rivals(object)): -1.7
      -0.1 < (object.top - subject.top) / subject.height < 0.9: +0.6
      object.area / best(object.area, subject) < 0.1: -1.8
      log(rivals(subject)): +0.9
      iou / best(iou, subject): +1.9
      subject.height / image.height > 0.6: -0.8
      object.height / image.height > 0.8: +1.5
      abs(subject.cx / image.width - 0.5) < 0.02: -0.8
      object.aspect > 2: +0.7

  # 197 labels; validation AP 0.56 on 35
  - predicate: inspect
    phrase: inspecting
    id: inspect airplane
    subject: person
    object: airplane
    when:
      - abs(dx) / subject.width <= 14.4
    base: 0.7
    evidence:
      min(abs(object.bottom - subject.bottom) / subject.height, 1.2): -0.7
      log(rivals(subject)): -1.7
      min(abs(object.bottom - subject.bottom) / subject.height, 7): -0.5
      subject.width / image.width > 0.2: -0.9
      object.width / image.width < 0.75: -0.5
      object.top / image.height > 0.65: +1.4
      abs(dx) / subject.width > 5: -0.4
      object.aspect < 1.4: -0.9
      min(object.aspect, 3.4): -0.4
      subject.top / image.height < 0.4: -0.5

  # 137 labels; validation AP 0.34 on 21
  - predicate: inspect
    phrase: inspecting
    id: inspect bicycle
    subject: person
    object: bicycle
    when:
      - gap / subject.height <= 1.3
      - (subject.bottom - object.top) / object.height <= 1.9
    base: -6.2
    evidence:
      log(rivals(subject)): -1.7
      (object.top - subject.top) / subject.height < 0.2: +0.9
      down(object, subject) < 0.7: +0.8
      iou / best(iou, subject) < 0.4: -1.5
      min(abs(dx) / subject.width, 0.6): +2.1
      iou / best(iou, subject): +1.7
      subject.width / image.width < 0.1: -0.8
      log(rivals(object)): +0.5
      -0.2 < (object.bottom - subject.bottom) / subject.height < 0.1: +0.4
      abs(dx) / object.width > 0.4: +0.5

  # 117 labels; validation AP 0.14 on 10
  - predicate: inspect
    phrase: inspecting
    id: inspect boat
    subject: person
    object: boat
    when:
      - abs(dx) / object.width <= 0.92
    base: -2.5
    evidence:
      min(subject.height / image.height, 0.75): -0.9
      log(rivals()): -0.5
      object.height / image.height: +1.7
      min(object.height / subject.height, 10): -0.2
      1.1 < (subject.bottom - object.top) / object.height < 1.9: +0.8
      object.width / image.width < 0.5: -1.1
      min(subject.aspect, 1.1): -0.8
      -1 < down(object, subject) < 3.5: +1
      0.2 < (object.bottom - subject.bottom) / subject.height < 4.5: -0.6
      log(object.aspect): -0.5

  # 111 labels; validation AP 0.31 on 21
  - predicate: inspect
    phrase: inspecting
    id: inspect sports ball
    subject: person
    object: sports ball
    base: -2.1
    evidence:
      object.bottom / image.height < 0.8: -0.9
      -0.1 < down(object, subject) < 0.8: -0.6
      log(rivals(subject)): -1.5
      log(rivals(object)): +1
      subject.top / image.height: -1.9
      0.3 < (object.top - subject.top) / subject.height < 1: +0.7
      object.width / subject.width < 0.25: -0.4
      -0.8 < dx / (subject.width + object.width) < 0.4: -0.4
      -3 < down(subject, object) < 7: +0.6
      -0.5 < dy / (subject.height + object.height) < 0.3: -0.5

  # 111 labels; validation AP 0.40 on 25
  - predicate: inspect
    phrase: inspecting
    id: inspect kite
    subject: person
    object: kite
    when:
      - gap / subject.height <= 5.6
      - (subject.bottom - object.top) / object.height <= 7.8
    base: -2.7
    evidence:
      object.width / image.width: +1
      min(abs(object.bottom - subject.bottom) / subject.height, 1): -1.6
      log(rivals(subject)): -1.7
      subject.top / image.height > 0.6: -0.9
      log(rivals(object)): +0.7
      min(gap / subject.height, 0.8): -1.7
      down(object, subject) > 0.3: +0.9
      min(object.aspect, 2.4): +0.6
      object.top / image.height < 0.1: +0.7
      subject.width / image.width < 0.05: -0.9

  # 94 labels; validation AP 0.16 on 25
  - predicate: inspect
    phrase: inspecting
    id: inspect car
    subject: person
    object: car
    when:
      - gap / subject.height <= 0.95
    base: -3.4
    evidence:
      min(subject.height / image.height, 0.5): +1.9
      0.6 < (subject.bottom - object.top) / object.height < 1.2: +0.4
      subject.area / best(subject.area, object) < 0.2: +1.1
      log(rivals()): -1.3
      object.height / subject.height > 3.5: -0.9
      subject.area / best(subject.area, object): -1.5
      log(rivals(object)): +0.9
      subject.width / image.width < 0.05: -0.8
      min(object.area / subject.area, 2): +0.8

  # 81 labels; validation AP 0.53 on 20
  - predicate: inspect
    phrase: inspecting
    id: inspect oven
    subject: person
    object: oven
    base: -1.8
    evidence:
      object.height / image.height > 0.6: +1.1
      object.aspect > 1.4: +0.9
      inside(object, subject) < 0.2: -0.3
      object.area / subject.area < 0.3: -1
      -0.8 < (object.top - subject.top) / subject.height < 0.8: +1.2
      abs(object.cx / image.width - 0.5) > 0.2: -0.6
      log(rivals(subject)): +0.5
      object.bottom / image.height < 0.5: -0.9
      iou > 0.5: -1.1
      abs(dx) / subject.width > 0.8: -0.5

  # 69 labels; validation AP 0.18 on 9
  - predicate: inspect
    phrase: inspecting
    id: inspect motorcycle
    subject: person
    object: motorcycle
    when:
      - distance / subject.height <= 2.8
      - abs(dx) / object.width <= 3.1
    base: -6.9
    evidence:
      log(rivals(subject)): -0.8
      0.5 < down(subject, object) < 0.9: +1.3
      abs(dx) / subject.width < 0.3: -1.2
      rank(iou, subject) == 1: +2.2
      0.9 < (subject.bottom - object.top) / object.height < 1.2: +0.8
      overlap_x / subject.width < 0.6: +1.3
      object.aspect > 2: +1.1
      -0.5 < dx / (subject.width + object.width) < 0.5: +1.1
      subject.top / image.height > 0.6: +1.7
      log(rivals()): -0.4

  # 51 labels; validation AP 0.05 on 12
  - predicate: inspect
    phrase: inspecting
    id: inspect bottle
    subject: person
    object: bottle
    when:
      - overlap_y / object.height > 0.1
    base: -2.2
    evidence:
      min(abs(dx) / object.width, 5): -0.4
      subject.bottom / image.height < 0.3: +1.9
      log(rivals()): -0.3
      -0.5 < (object.bottom - subject.bottom) / subject.height < 0.5: +0.5
      object.width / image.width > 0.25: -0.6
      abs(dx) / subject.width < 0.3: -0.6
      log(subject.aspect): +0.5
      abs(object.cx / image.width - 0.5) > 0.3: -0.7

  # 48 labels; validation AP 0.15 on 8
  - predicate: inspect
    phrase: inspecting
    id: inspect truck
    subject: person
    object: truck
    when:
      - object.height / subject.height <= 4.2
      - gap / subject.height <= 0.5
    base: 0.1
    evidence:
      down(object, subject) > 0.6: -0.7
      subject.height / image.height < 0.2: -1
      object.top / image.height > 0.3: -0.7
      -0.2 < (object.bottom - subject.bottom) / subject.height < 0.6: +0.5
      object.width / image.width > 0.7: -0.7
      log(rivals()): -0.4
      overlap_x / object.width > 0.2: -0.5
      min(object.aspect, 0.8): -1.9
      (object.top - subject.top) / subject.height < -1.6: +0.8
      object.width / image.width < 0.4: -0.7

  # 207 labels; validation AP 0.15 on 44
  - predicate: inspect
    phrase: inspecting
    id: "inspect (others)"
    subject: person
    object: inspect_objects
    when:
      - abs(dx) / object.width <= 3.4
      - abs(object.bottom - subject.bottom) / subject.height <= 2.05
    base: -4.8
    evidence:
      object.label in ["apple", "fire hydrant"]: +2.1
      log(rivals()): -0.4
      object.label in ["bus", "cup", "fire hydrant"]: +1.2
      (object.bottom - subject.bottom) / subject.height > 0.4: -1.1
      object.label in ["bench", "tennis racket"]: -1.6
      gap / subject.height > 0: -1.2
      subject.width / image.width < 0.1: -0.8
      min(object.area / subject.area, 1.2): +0.6
      min(abs(dx) / subject.width, 0.4): +1.5
      object.height / subject.height > 2.4: -1
      abs(object.cx / image.width - 0.5) > 0.2: -0.5
      object.label in ["bench", "bus", "dog", "cup", "tennis racket", "apple"]: -0.4
      abs(subject.cx / image.width - 0.5) > 0.25: +0.4
      min(subject.width / image.width, 0.5): +1.2

  # 13 labels; validation AP 0.34 on 5
  - predicate: install
    phrase: installing
    id: install traffic light
    subject: person
    object: traffic light
    base: -2.8
    evidence:
      inside(object, subject) > 0.05: +1.2
      log(rivals()): -0.8
      down(subject, object) > 0.8: -0.8
      min(abs(dx) / object.width, 7): -0.6
      abs(dx) / subject.width < 0.3: -1
      -1 < (object.bottom - subject.bottom) / subject.height < 6: +1.2

  # 982 labels; validation AP 0.63 on 193
  - predicate: jump
    phrase: jumping
    id: jump skateboard
    subject: person
    object: skateboard
    correlated: [ride]
    when:
      - abs(dx) / subject.width <= 0.94
    base: -4.8
    evidence:
      min(subject.aspect, 0.8): +2.3
      log(rivals(subject)): -0.7
      0.1 < (object.bottom - subject.bottom) / subject.height < 0.6: +0.5
      overlap_x / object.width: +1.9
      subject.bottom / image.height: -2.3
      object.width / image.width < 0.05: -0.8
      min(object.height / subject.height, 0.35): +3.5
      rank(iou, object) == 1: +0.9
      subject.width / image.width < 0.1: -0.8
      0.75 < down(object, subject) < 1.3: +0.5

  # 355 labels; validation AP 0.70 on 92
  - predicate: jump
    phrase: jumping
    id: jump snowboard
    subject: person
    object: snowboard
    correlated: [ride, wear, stand on]
    when:
      - overlap_x / object.width > 0.2
    base: -2.2
    evidence:
      min(inside(subject, object), 0.55): +2
      min(subject.aspect, 0.8): +1.5
      log(rivals(subject)): -1.2
      subject.bottom / image.height > 0.7: -0.9
      rank(iou, object) == 1: +1.1
      -0.6 < (object.bottom - subject.bottom) / subject.height < 0.1: -0.5
      object.height / image.height < 0.05: -0.8
      subject.bottom / image.height > 0.85: -0.7
      overlap_x / object.width < 0.5: -0.7
      subject.aspect < 0.5: -0.9

  # 141 labels; validation AP 0.33 on 22
  - predicate: jump
    phrase: jumping
    id: jump horse
    subject: person
    object: horse
    correlated: [ride, straddle]
    when:
      - abs(dx) / object.width <= 1.4
      - distance / subject.height <= 1.75
    base: -1.5
    evidence:
      log(rivals()): -1
      subject.bottom / image.height > 0.6: -0.6
      abs(dx) / subject.width > 0.4: -1
      subject.aspect < 0.6: -0.8
      0.7 < down(object, subject) < 1.3: +0.8
      subject.aspect < 0.5: -1.1
      min(inside(subject, object), 0.9): +1.8
      abs(object.cx / image.width - 0.5) > 0.1: -0.5
      subject.bottom / image.height: -2.4
      0.2 < (object.bottom - subject.bottom) / subject.height < 0.9: +0.6

  # 124 labels; validation AP 0.32 on 27
  - predicate: jump
    phrase: jumping
    id: jump motorcycle
    subject: person
    object: motorcycle
    correlated: [ride, straddle]
    when:
      - abs(dx) / object.width <= 1
      - abs(object.bottom - subject.bottom) / subject.height <= 1.65
    base: -2
    evidence:
      log(rivals(object)): -0.1
      subject.bottom / image.height > 0.7: -0.9
      log(rivals()): -1
      object.width / image.width > 0.5: -0.7
      overlap_y / object.height > 0.8: -1.1
      iou / best(iou, object): +2
      overlap_x / object.width < 0.3: -1.1
      object.bottom / image.height > 0.9: -0.9
      overlap_y / object.height: -1.1
      inside(subject, object) > 0.7: -0.4

  # 124 labels; validation AP 0.31 on 20
  - predicate: jump
    phrase: jumping
    id: jump skis
    subject: person
    object: skis
    correlated: [wear, ride]
    when:
      - abs(dx) / object.width <= 1.85
      - overlap_y / object.height > 0.28
    base: -5.3
    evidence:
      min(inside(subject, object), 0.9): +2.2
      min(subject.aspect, 1.1): +0.8
      subject.bottom / image.height > 0.8: -1.5
      log(rivals()): -0.5
      subject.bottom / image.height < 0.6: +0.9
      0.1 < (object.bottom - subject.bottom) / subject.height < 0.6: +0.7
      iou > 0.2: +0.8
      object.height / image.height < 0.05: -1.2
      iou / best(iou, object): +2
      subject.aspect < 0.5: -1

  # 121 labels; validation AP 0.49 on 29
  - predicate: jump
    phrase: jumping
    id: jump bicycle
    subject: person
    object: bicycle
    correlated: [ride, straddle]
    when:
      - abs(dx) / object.width <= 0.78
      - distance / subject.height <= 1.18
    base: -3.6
    evidence:
      log(rivals()): -1
      subject.bottom / image.height: -2.6
      0.4 < (subject.bottom - object.top) / object.height < 0.8: +0.9
      min(subject.aspect, 0.9): +1.1
      min(overlap_x / object.width, 0.7): +2.7
      object.width / image.width < 0.1: -1.1
      object.top / image.height > 0.4: -0.6
      subject.bottom / image.height > 0.75: -0.8
      rank(iou, object) == 1: +1.2
      subject.aspect < 0.5: -0.6

  # 15 labels; validation AP 0.00 on 2
  - predicate: jump
    phrase: jumping
    id: "jump (others)"
    subject: person
    object: [boat, car, surfboard]
    correlated: [ride]
    when:
      - distance / subject.height <= 2.6
      - dy / (subject.height + object.height) > -0.1
    base: -6.6
    evidence:
      min(overlap_x / object.width, 0.9): +1.3
      -0.5 < down(subject, object) < 0.3: +0.9
      0.35 < dy / (subject.height + object.height) < 0.4: +1
      object.bottom / image.height < 0.55: +1
      subject.aspect < 0.6: -1.1
      log(rivals()): -0.4
      object.width / image.width > 0.6: -0.9
      0.1 < (object.bottom - subject.bottom) / subject.height < 2.4: +0.9
      object.aspect < 0.8: +0.8
      object.height / image.height < 0.1: -0.7
      object.label == "car": -0.9

  # 298 labels; validation AP 0.73 on 51
  - predicate: kick
    phrase: kicking
    id: kick sports ball
    subject: person
    object: sports ball
    when:
      - object.height / subject.height > 0.08
    base: -1.8
    evidence:
      min(abs(object.bottom - subject.bottom) / subject.height, 0.9): -2.6
      log(rivals(subject)): -0.4
      -0.4 < dy / (subject.height + object.height) < 0.3: -0.5
      -3 < down(subject, object) < 0.8: +0.8
      -1.4 < dx / (subject.width + object.width) < 1.6: +1.2
      iou > 0.1: -0.8
      rank(iou, subject) == 1: +1
      distance / subject.height < 0.3: -0.5
      object.height / image.height < 0.08: -0.5
      object.width / image.width: -1.8

  # 47 labels; validation AP 0.04 on 6
  - predicate: kiss
    phrase: kissing
    id: kiss person
    subject: person
    object: person
    when:
      - gap / subject.height <= 0
    base: -8.4
    evidence:
      subject.width / image.width < 0.4: -0.9
      object.height / image.height: +2.5
      subject.height / image.height: +2.2
      subject.aspect < 0.8: -0.8
      object.width / image.width > 0.4: +0.8
      abs(object.bottom - subject.bottom) / subject.height > 0.2: -1
      subject.width / image.width < 0.2: -1.6
      -0.4 < dx / (subject.width + object.width) < -0.3: +0.5
      abs(object.cx / image.width - 0.5) > 0.25: -0.7
      object.width / subject.width > 1: -0.6

  # 61 labels; validation AP 0.04 on 11
  - predicate: kiss
    phrase: kissing
    id: "kiss (others)"
    subject: person
    object: [horse, sheep, dog, cow, elephant, teddy bear, giraffe, cat]
    when:
      - gap / subject.height <= 0.05
      - down(object, subject) <= 1.3
    base: -7.1
    evidence:
      min(subject.width / image.width, 0.6): +1.9
      min(abs(dx) / subject.width, 1.4): +1.4
      log(rivals()): -0.8
      down(object, subject) > 0.7: -0.9
      object.label in ["horse", "sheep", "cow", "elephant", "teddy bear", "cat"]: -0.7
      min(subject.aspect, 0.7): +2.3
      subject.width / image.width < 0.2: -1
      object.label in ["sheep", "elephant", "teddy bear", "giraffe"]: -0.6
      subject.bottom / image.height: +1.7
      overlap_x / object.width > 0.7: -0.6
      subject.width / image.width < 0.4: -0.6
      abs(dx) / object.width > 1.1: -1

  # 52 labels; validation AP 0.43 on 9
  - predicate: lasso
    phrase: lassoing
    id: lasso cow
    subject: person
    object: cow
    when:
      - abs(object.bottom - subject.bottom) / subject.height <= 1.7
      - (subject.bottom - object.top) / object.height <= 2.1
    base: -1.4
    evidence:
      log(rivals(subject)): -2.2
      0.5 < (object.top - subject.top) / subject.height < 1.3: +0.7
      0.3 < (object.bottom - subject.bottom) / subject.height < 0.6: +0.8
      iou > 0.12: -1.2
      0.6 < down(object, subject) < 1.8: +0.7
      object.width / image.width > 0.4: -0.8
      subject.height / image.height < 0.2: -1.2
      log(rivals()): -0.6
      subject.bottom / image.height > 0.8: -0.9
      object.top / image.height < 0.4: -0.6

  # 176 labels; validation AP 0.06 on 30
  - predicate: launch
    phrase: launching
    id: launch boat
    subject: person
    object: boat
    when:
      - abs(dx) / object.width <= 1.42
      - (object.top - subject.top) / subject.height > -6.8
    base: -3.4
    evidence:
      0.8 < (subject.bottom - object.top) / object.height < 2.2: +1.3
      log(rivals(subject)): -1.4
      -1 < (object.bottom - subject.bottom) / subject.height < 0: +0.6
      min(distance / subject.height, 4.5): -0.2
      abs(dx) / object.width > 0.4: +0.6
      min(subject.aspect, 1.3): -1.6
      rank(iou, subject) == 1: +1.2
      object.width / image.width > 0.9: -1
      object.width / subject.width > 12: -0.8
      down(object, subject) < -0.4: -0.9

  # 152 labels; validation AP 0.13 on 31
  - predicate: launch
    phrase: launching
    id: launch kite
    subject: person
    object: kite
    when:
      - abs(dx) / subject.width <= 21.5
    base: -4.7
    evidence:
      log(rivals()): -0.1
      -0.6 < dy / (subject.height + object.height) < -0.1: +0.7
      min(abs(dx) / subject.width, 10): -0.1
      rank(-abs(dx), subject) <= 2: +0.8
      0.6 < down(subject, object) < 5: +0.5
      subject.top / image.height > 0.8: +0.4
      rank(-distance, object) <= 2: +0.7
      subject.area / best(subject.area, object) < 0.4: -0.7
      min(object.width / subject.width, 1.5): +0.6
      object.height / image.height: -0.9

  # 93 labels; validation AP 0.38 on 19
  - predicate: lick
    phrase: licking
    id: lick spoon
    subject: person
    object: spoon
    correlated: [hold]
    when:
      - inside(object, subject) > 0.1
      - object.area / subject.area <= 0.46
    base: -1.6
    evidence:
      -0.3 < dx / (subject.width + object.width) < 0.3: +0.9
      0.2 < (object.top - subject.top) / subject.height < 0.5: +0.5
      subject.bottom / image.height < 0.94: -0.4
      down(subject, object) < -0.8: -0.6
      subject.aspect > 1.5: -0.9
      dx / (subject.width + object.width) < -0.2: -0.4

  # 27 labels; validation AP 0.34 on 3
  - predicate: lick
    phrase: licking
    id: "lick (others)"
    subject: person
    object: [person, bottle, knife, wine glass, fork, bowl]
    correlated: [hold]
    when:
      - gap / subject.height <= 0
      - object.area / subject.area <= 1.8
    base: -7.2
    evidence:
      object.label in ["person", "wine glass"]: -2.2
      min(subject.width / image.width, 0.9): +0.9
      object.label in ["wine glass", "fork"]: +0.9
      subject.width / image.width < 0.3: -1.6
      0 < (object.top - subject.top) / subject.height < 0.4: +0.8
      object.bottom / image.height > 0.9: +0.9
      object.label in ["person", "knife"]: -0.9
      min(object.aspect, 2): +0.6
      0 < dy / (subject.height + object.height) < 0.1: +0.6
      -0.2 < dx / (subject.width + object.width) < 0.4: +0.7
      inside(subject, object) > 0.45: -1

  # 326 labels; validation AP 0.93 on 61
  - predicate: lie on
    phrase: lying on
    id: lie on bed
    subject: person
    object: bed
    when:
      - overlap_x / object.width > 0.06
    base: -4.8
    evidence:
      min(subject.aspect, 1.8): +2
      inside(subject, object): +3
      subject.width / image.width: +1.8
      rank(iou, subject) == 1: +1.5
      -0.2 < (object.bottom - subject.bottom) / subject.height < 0.2: -0.7
      -0.5 < down(subject, object) < 0.4: -0.3
      subject.aspect < 0.8: -0.5
      abs(dx) / object.width < 0.05: -0.3
      log(rivals(subject)): -0.9
      object.width / subject.width > 2.5: -0.5

  # 224 labels; validation AP 0.80 on 45
  - predicate: lie on
    phrase: lying on
    id: lie on couch
    subject: person
    object: couch
    base: -5.6
    evidence:
      min(subject.aspect, 2.4): +1.7
      min(object.top / image.height, 0.35): -1.1
      log(rivals(object)): -1.3
      inside(subject, object) > 0.95: +0.3
      (object.top - subject.top) / subject.height > 0.1: -0.6
      overlap_x / object.width: +2.1
      min(object.height / subject.height, 2): +1.1
      down(subject, object) < 0.25: -0.7
      -0.9 < (object.top - subject.top) / subject.height < -0.1: +0.4
      object.height / image.height: +1

  # 87 labels; validation AP 0.95 on 17
  - predicate: lie on
    phrase: lying on
    id: lie on bench
    subject: person
    object: bench
    when:
      - overlap_x / object.width > 0.22
      - object.width / subject.width <= 3.5
    base: -9.7
    evidence:
      min(subject.aspect, 3.5): +1.1
      inside(subject, object) > 0.8: +1.1
      subject.width / image.width: +1.8
      min(subject.aspect, 1.5): +1.8
      log(rivals()): -1.3
      min(object.height / subject.height, 1): +2
      (object.bottom - subject.bottom) / subject.height < -0.1: +1.1
      inside(subject, object): +1.7
      abs(subject.cx / image.width - 0.5) > 0.16: -0.7
      log(subject.aspect): +1.8

  # 80 labels; validation AP 0.27 on 11
  - predicate: lie on
    phrase: lying on
    id: lie on chair
    subject: person
    object: chair
    correlated: [sit on]
    when:
      - gap / subject.height <= 0
    base: -6.5
    evidence:
      min(subject.aspect, 2.8): +0.5
      inside(subject, object): +1.7
      subject.width / image.width: +1.3
      0.2 < down(subject, object) < 0.9: +0.7
      rank(iou, object) == 1: +1
      log(subject.aspect): +1.6
      log(rivals(subject)): +0.6
      rank(-distance, subject) == 1: +0.7
      (object.top - subject.top) / subject.height > 0.2: -0.4
      abs(dx) / object.width > 0.6: -0.7

  # 29 labels; validation AP 0.54 on 9
  - predicate: lie on
    phrase: lying on
    id: lie on surfboard
    subject: person
    object: surfboard
    when:
      - gap / subject.height <= 0.04
    base: -6.9
    evidence:
      min(subject.aspect, 2.8): +0.2
      0.05 < dy / (subject.height + object.height) < 0.3: +0.6
      min(subject.aspect, 1.2): +2
      object.width / image.width > 0.3: +0.7
      inside(object, subject) > 0.5: +0.7
      -0.8 < down(subject, object) < 0.6: +1.1
      log(subject.aspect): +1.9
      subject.bottom / image.height < 0.5: -0.8

  # 110 labels; validation AP 0.88 on 20
  - predicate: lift
    phrase: lifting
    id: lift fork
    subject: person
    object: fork
    correlated: [hold]
    when:
      - dx / (subject.width + object.width) > -0.55
      - dx / (subject.width + object.width) <= 0.6
    base: -1.9
    evidence:
      inside(object, subject): +1.7
      log(rivals(subject)): -0.9
      dy / (subject.height + object.height) > 0.3: -1
      -0.1 < (object.bottom - subject.bottom) / subject.height < 0.6: -0.7
      iou / best(iou, object): +0.9
      min(subject.width / image.width, 0.8): +0.8

  # 30 labels; validation AP 0.07 on 3
  - predicate: light
    phrase: lighting
    id: light cake
    subject: person
    object: cake
    when:
      - (subject.bottom - object.top) / object.height <= 2.6
    base: -3.4
    evidence:
      min(object.height / subject.height, 1.6): +1.1
      log(rivals()): -0.9
      1.1 < down(object, subject) < 2: +0.5
      abs(subject.cx / image.width - 0.5) < 0.15: -0.5
      abs(object.cx / image.width - 0.5) > 0.16: -0.5

  # 109 labels; validation AP 0.35 on 20
  - predicate: load
    phrase: loading
    id: load truck
    subject: person
    object: truck
    when:
      - abs(dx) / object.width <= 1.25
      - object.area / subject.area <= 114
    base: -0.7
    evidence:
      subject.height / image.height < 0.25: -0.1
      -0.2 < down(subject, object) < 0.5: -1
      -2.5 < (object.top - subject.top) / subject.height < 0: -0.6
      subject.height / image.height < 0.15: -0.3
      object.height / image.height < 0.4: -1.1
      abs(subject.cx / image.width - 0.5) > 0.25: -0.5
      iou / best(iou, subject) < 0.199: -1.7
      subject.area / best(subject.area, object) < 0.5: +0.6
      subject.aspect > 1.1: -0.8

  # 75 labels; validation AP 0.15 on 8
  - predicate: load
    phrase: loading
    id: load airplane
    subject: person
    object: airplane
    when:
      - abs(object.bottom - subject.bottom) / subject.height <= 5.2
      - dx / (subject.width + object.width) <= 0.55
    base: -4
    evidence:
      0.6 < down(subject, object) < 1.1: +0.6
      object.width / image.width: +1.1
      subject.aspect > 0.7: -0.9
      abs(dx) / object.width > 0.3: -0.9
      -0.6 < dy / (subject.height + object.height) < 0.1: +1.1
      object.aspect > 4.6: +1
      subject.aspect < 0.4: -0.4
      subject.width / image.width > 0.32: -1.1
      log(rivals()): -0.4
      rank(iou, object) == 1: -0.5

  # 71 labels; validation AP 0.05 on 5
  - predicate: load
    phrase: loading
    id: load bus
    subject: person
    object: bus
    when:
      - abs(object.bottom - subject.bottom) / subject.height <= 7.2
    base: -4.6
    evidence:
      min(abs(object.bottom - subject.bottom) / subject.height, 2): -1.6
      object.aspect > 2.6: +1.1
      log(subject.aspect): -0.5
      log(rivals(subject)): -1.6
      abs(object.cx / image.width - 0.5) > 0.08: +0.9
      rank(iou, object) == 1: -0.5
      object.width / image.width < 0.4: -0.9
      inside(subject, object) > 0.6: -0.7
      subject.top / image.height > 0.55: -0.8
      min(object.width / subject.width, 4): +0.6

  # 36 labels; validation AP 0.07 on 5
  - predicate: load
    phrase: loading
    id: "load (others)"
    subject: person
    object: [horse, car, surfboard, suitcase, train]
    when:
      - gap / subject.height <= 0.4
      - object.area / subject.area <= 22
    base: -4.6
    evidence:
      object.label in ["horse", "surfboard", "train"]: -2.2
      0.4 < down(subject, object) < 0.7: +0.8
      log(rivals()): -0.6
      subject.bottom / image.height < 0.8: -0.5
      object.label in ["car", "suitcase", "train"]: +1.4
      gap / subject.height > 0: -1.1
      subject.aspect > 0.8: -0.9
      object.height / image.height > 0.9: +0.9
      subject.top / image.height < 0.15: -0.7
      object.area / subject.area > 8: -0.8

  # 6 labels; validation AP 0.02 on 2
  - predicate: lose
    phrase: losing
    id: lose umbrella
    subject: person
    object: umbrella
    correlated: [hold, carry]
    base: -5.6
    evidence:
      log(rivals()): -0.9

  # 59 labels; validation AP 0.92 on 3
  - predicate: make
    phrase: making
    id: make pizza
    subject: person
    object: pizza
    when:
      - gap / subject.height <= 0.9
      - down(subject, object) <= 1.8
    base: -4
    evidence:
      log(rivals()): -0.6
      down(subject, object) > -0.8: -0.6
      min(object.aspect, 3.2): +0.6
      0.1 < dy / (subject.height + object.height) < 0.5: +0.7
      object.width / image.width > 0.5: -0.8
      rank(-abs(dx), subject) <= 2: +1.3
      (object.bottom - subject.bottom) / subject.height < -0.4: -1.2
      subject.aspect < 0.6: +0.6
      subject.top / image.height > 0.6: +1.4
      down(subject, object) < -3: +0.7

  # 49 labels; validation AP 0.24 on 10
  - predicate: make
    phrase: making
    id: make hot dog
    subject: person
    object: hot dog
    when:
      - gap / subject.height <= 0.55
    base: -3.6
    evidence:
      min(object.aspect, 4.5): +0.5
      0.5 < (object.top - subject.top) / subject.height < 0.8: +0.4
      log(rivals(object)): -1.6
      dx / (subject.width + object.width) < 0.2: -0.7
      min(subject.aspect, 1.5): -1.1
      -8 < down(subject, object) < -0.8: +0.6
      log(rivals(subject)): +0.5
      rank(iou, subject) == 1: +0.8
      0.1 < dy / (subject.height + object.height) < 0.5: +0.7
      object.area / subject.area < 0.02: +0.5

  # 44 labels; validation AP 0.13 on 4
  - predicate: make
    phrase: making
    id: make donut
    subject: person
    object: donut
    base: -4.2
    evidence:
      log(rivals(object)): -1.8
      down(subject, object) < -1.5: +0.7
      overlap_x / object.width: -1.2
      subject.aspect > 0.8: -0.8
      0.5 < (object.top - subject.top) / subject.height < 1.5: +1
      abs(dx) / subject.width < 0.3: -1
      rank(-distance, object) == 1: +1.7
      object.height / image.height > 0.15: -0.9
      object.area / best(object.area, subject) < 0.3: -0.9
      -1.2 < dx / (subject.width + object.width) < 1.6: +1.4

  # 40 labels; validation AP 0.28 on 11
  - predicate: make
    phrase: making
    id: "make (others)"
    subject: person
    object: [cake, sandwich, vase]
    when:
      - gap / subject.height <= 0.16
    base: -1.1
    evidence:
      object.label in ["cake", "sandwich"]: -2.2
      subject.top / image.height < 0.05: +0.5
      0.6 < down(object, subject) < 1.2: +0.5
      object.label == "sandwich": -0.3
      log(object.aspect): +0.7
      log(rivals()): -0.7
      object.label == "cake": -1.9
      down(subject, object) < -1: +0.6
      dy / (subject.height + object.height) < -0.05: -1.2
      down(subject, object) < -4: +1.2
      overlap_x / object.width < 0.1: -1.1
      object.width / image.width > 0.4: -0.6
      abs(subject.cx / image.width - 0.5) < 0.05: -0.6

  # 32 labels; validation AP 0.43 on 6
  - predicate: milk
    phrase: milking
    id: milk cow
    subject: person
    object: cow
    when:
      - gap / subject.height <= 0.02
      - overlap_y / subject.height > 0.5
    base: -2.7
    evidence:
      -0.6 < (object.top - subject.top) / subject.height < -0.1: +0.6
      object.height / image.height: +1.4
      0.45 < down(subject, object) < 0.9: +0.6
      subject.width / image.width < 0.2: -0.9
      object.width / image.width < 0.4: -1
      distance / subject.height > 0.7: -0.9
      dy / (subject.height + object.height) < -0.05: +0.9
      overlap_y / subject.height > 0.95: +0.7
      log(rivals()): -0.6
      object.height / subject.height < 0.8: -0.7

  # 4 labels; validation AP 0.06 on 1
  - predicate: move
    phrase: moving
    id: move refrigerator
    subject: person
    object: refrigerator
    correlated: [hold]
    base: -3.9

  # 1,014 labels; validation AP 0.58 on 242
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction car
    subject: person
    object: car
    clip: never
    base: 5.2
    evidence:
      min(subject.aspect, 1.2): -3
      min(subject.bottom / image.height, 0.5): -8.3
      0.3 < (subject.bottom - object.top) / object.height < 1.6: -0.9
      abs(subject.cx / image.width - 0.5) > 0.4: +0.8
      rank(iou, object) == 1: +0.9
      overlap_x / object.width > 0.1: -0.7
      rank(-distance, subject) <= 2: +0.9
      min(abs(dx) / subject.width, 5): +0.4
      min(object.width / subject.width, 2): -1
      gap / subject.height > 1.5: -0.9

  # 767 labels; validation AP 0.82 on 43
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction suitcase
    subject: person
    object: suitcase
    clip: never
    base: -4.4
    evidence:
      min(overlap_y / object.height, 0.6): -0.1
      min(object.width / subject.width, 4.5): +0.8
      rank(iou, object) == 1: +2.4
      iou / best(iou, object): -3.1
      min(gap / subject.height, 8): -0.2
      rank(iou, subject) == 1: +2.2
      inside(object, subject) > 0.14: -2
      subject.bottom / image.height < 0.6: +1.3
      object.height / subject.height < 0.2: +1.8
      rank(-abs(dx), object) <= 2: +1.1

  # 722 labels; validation AP 0.94 on 215
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction traffic light
    subject: person
    object: traffic light
    clip: never
    base: -0.9
    evidence:
      log(rivals(object)): +1.1
      object.height / image.height > 0.25: -1.4
      object.area / best(object.area, subject): +1.2
      abs(object.cx / image.width - 0.5) < 0.25: -1
      abs(dx) / object.width < 0.6: -1.5
      object.bottom / image.height < 0.3: +1.7
      rank(iou, subject) == 1: +1.5
      0.8 < (subject.bottom - object.top) / object.height < 17: -1.5
      rank(-abs(dx), object) == 1: +0.9
      rank(-distance, subject) == 1: +0.7

  # 644 labels; validation AP 0.07 on 134
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction person
    subject: person
    object: person
    clip: never
    when:
      - gap / subject.height <= 4.45
    base: -6.4
    evidence:
      object.width / image.width: +4.3
      object.width / subject.width < 0.2: +1
      subject.height / image.height: +3.4
      min(object.area / subject.area, 14): +0.3
      log(rivals()): -0.4
      min(object.width / subject.width, 1): -3.6
      iou > 0.18: -0.9
      min(object.height / image.height, 0.9): +2.2
      object.width / subject.width < 0.1: +1.2
      iou > 0.32: -1.3

  # 568 labels; validation AP 0.72 on 162
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction motorcycle
    subject: person
    object: motorcycle
    clip: never
    base: -7.5
    evidence:
      min(object.width / subject.width, 20): +0.1
      rank(iou, subject) == 1: +1.2
      iou > 0.1: -4.2
      rank(iou, object) == 1: +2.7
      log(rivals(subject)): -2.4
      log(rivals(object)): +1.7
      object.top / image.height < 0.1: +2.1
      min(object.width / subject.width, 4): +1
      iou > 0.02: -2.2
      subject.area / best(subject.area, object): +2.4

  # 522 labels; validation AP 0.58 on 74
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction umbrella
    subject: person
    object: umbrella
    clip: never
    base: -3.2
    evidence:
      rank(iou, subject) == 1: +2.4
      (object.top - subject.top) / subject.height < -2: +0.9
      rank(iou, object) == 1: +2.8
      iou / best(iou, object): -3.1
      log(rivals(subject)): -0.8
      distance / subject.height < 0.8: -2.3
      -4 < (object.bottom - subject.bottom) / subject.height < 0: -0.9
      subject.top / image.height > 0.9: +1.5
      object.aspect > 1.6: -0.8
      rank(-distance, subject) <= 2: +1

  # 513 labels; validation AP 0.94 on 99
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction bottle
    subject: person
    object: bottle
    clip: never
    base: -1.8
    evidence:
      min(distance / subject.height, 2.4): +0.9
      min(object.aspect, 0.6): -3.7
      rank(iou, subject) == 1: +2.5
      inside(subject, object) > 0.02: -0.8
      rank(iou, object) == 1: +2.3
      inside(object, subject): -3.1
      -1 < down(subject, object) < 5: -1.6
      iou > 0.09: -1
      rank(-distance, object) <= 2: +1.2
      min(abs(dx) / object.width, 4): +0.3

  # 507 labels; validation AP 0.71 on 118
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction sheep
    subject: person
    object: sheep
    clip: never
    base: 1.6
    evidence:
      min(subject.bottom / image.height, 0.5): -3.6
      rank(iou, subject) == 1: +1.9
      object.height / subject.height < 0.1: +1.8
      inside(subject, object) > 0.035: -1.9
      subject.area / best(subject.area, object) < 0.3: -2.4
      min(overlap_y / subject.height, 0.75): -3.6
      subject.height / image.height > 0.8: +2
      min(object.width / subject.width, 6): +0.7
      log(rivals()): -0.6
      min(object.width / image.width, 0.4): -5.9

  # 490 labels; validation AP 0.16 on 99
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction cow
    subject: person
    object: cow
    clip: never
    base: -1.6
    evidence:
      object.width / subject.width < 0.3: +2.7
      min(object.area / subject.area, 24): +0.1
      subject.area / best(subject.area, object) < 0.2: -1
      iou > 0.035: -1.3
      rank(iou, subject) == 1: +1.5
      dy / (subject.height + object.height) > 1.4: -2.7
      overlap_y / subject.height > 0.5: -1.3
      -1 < (object.top - subject.top) / subject.height < 0.5: +0.9
      object.area / best(object.area, subject) < 0.1: -1.1
      object.width / image.width > 0.3: -0.9

  # 474 labels; validation AP 0.99 on 137
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction clock
    subject: person
    object: clock
    clip: never
    when:
      - iou <= 0.31
      - iou <= 0.13
    base: 2.8
    evidence:
      inside(subject, object) > 0.0438: -1
      min(distance / subject.height, 4): +0.8
      object.bottom / image.height > 0.5: -0.6
      object.width / image.width > 0.14: -0.9
      min(object.width / subject.width, 1.5): -1.2
      object.bottom / image.height < 0.35: +1
      -4 < down(object, subject) < 1: -1.2
      inside(object, subject): -1.7
      object.aspect < 0.9: +0.7
      subject.width / image.width < 0.05: +0.9

  # 407 labels; validation AP 0.48 on 61
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction wine glass
    subject: person
    object: wine glass
    clip: never
    base: 1.9
    evidence:
      -0.7 < dy / (subject.height + object.height) < 0.1: -1.2
      min(object.width / subject.width, 4.4): +1.4
      log(rivals(object)): -1.1
      min(subject.width / image.width, 0.9): -2.6
      inside(object, subject): -2.4
      rank(iou, object) == 1: +1.6
      min(subject.top / image.height, 0.6): -2.8
      subject.area / best(subject.area, object) < 0.3: -1.7
      abs(object.cx / image.width - 0.5) > 0.4: +1.6
      object.width / image.width: -3.4

  # 399 labels; validation AP 0.69 on 51
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction boat
    subject: person
    object: boat
    clip: never
    when:
      - object.aspect <= 7.1
    base: -5.7
    evidence:
      object.area / subject.area < 0.1: +2.7
      rank(iou, object) == 1: +3.9
      -3 < (object.bottom - subject.bottom) / subject.height < -0.2: +1.8
      iou / best(iou, object) > 0.8: -2.9
      object.area / best(object.area, subject): +0.5
      rank(iou, subject) == 1: +2.7
      object.area / best(object.area, subject) < 0.1: -2
      inside(subject, object) > 0.1: -2.4
      log(rivals(object)): -0.7
      log(subject.aspect): -1.2

  # 363 labels; validation AP 0.76 on 49
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction bicycle
    subject: person
    object: bicycle
    clip: never
    base: -7.2
    evidence:
      min(object.width / subject.width, 10): +0.4
      rank(iou, object) == 1: +3.8
      min(overlap_x / object.width, 0.85): -3.7
      rank(-abs(dx), subject) == 1: +1.2
      rank(iou, subject) == 1: +2.5
      min(subject.area / best(subject.area, object), 0.7): +3.8
      min(iou, 0.38): -9.4
      iou / best(iou, object): -2.8
      object.top / image.height < 0.3: +1.2
      log(rivals(subject)): -0.9

  # 338 labels; validation AP 0.88 on 47
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction banana
    subject: person
    object: banana
    clip: never
    base: -6.1
    evidence:
      min(distance / subject.height, 1): +3.3
      rank(iou, subject) == 1: +2.1
      overlap_x / object.width: -2.6
      down(subject, object) < -0.4: +0.5
      rank(iou, object) == 1: +3.2
      log(rivals(object)): +1.3
      log(subject.aspect): -1
      down(object, subject) > 0.8: +1.2
      iou / best(iou, subject): -1.7
      min(abs(dx) / object.width, 6): -0.3

  # 322 labels; validation AP 0.78 on 80
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction chair
    subject: person
    object: chair
    clip: never
    when:
      - inside(object, subject) <= 0.9
    base: -0.4
    evidence:
      min(object.width / subject.width, 6): +0.4
      rank(iou, object) == 1: +1.5
      min(inside(object, subject), 0.3): -7.1
      subject.top / image.height < 0.2: +1.6
      min(subject.aspect, 1): -4.5
      subject.height / image.height < 0.1: +2
      log(rivals(object)): -1.1
      abs(object.bottom - subject.bottom) / subject.height < 0.2: -1.8
      rank(iou, subject) == 1: +1.5
      inside(subject, object) > 0.3: -2.2

  # 273 labels; validation AP 0.22 on 116
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction airplane
    subject: person
    object: airplane
    clip: never
    base: -1.2
    evidence:
      dy / (subject.height + object.height) > -0.1: -1
      inside(subject, object): -1.6
      rank(-distance, subject) <= 2: +0.9
      min(subject.aspect, 1): -1.4
      rank(-distance, object) == 1: +0.9
      abs(subject.cx / image.width - 0.5): +3.1
      object.width / subject.width > 25: +0.6
      subject.bottom / image.height < 0.5: -1.4
      abs(object.bottom - subject.bottom) / subject.height < 0.4: -0.7
      dx / (subject.width + object.width) > 1.4: -1.7

  # 272 labels; validation AP 0.75 on 3
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction donut
    subject: person
    object: donut
    clip: never
    base: -3.2
    evidence:
      log(rivals(object)): +1.6
      down(object, subject) < 1: -0.8
      0.2 < dy / (subject.height + object.height) < 2.6: +1.3
      rank(iou, subject) == 1: +2.2
      iou / best(iou, subject): -0.9
      subject.aspect > 0.5: -1.5
      rank(iou, object) == 1: +1.6
      inside(object, subject): -2.2
      down(subject, object) < -4: +1
      subject.bottom / image.height > 0.9: -1.1

  # 269 labels; validation AP 0.73 on 40
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction tv
    subject: person
    object: tv
    clip: never
    when:
      - abs(dx) / object.width <= 21.6
    base: -0.2
    evidence:
      (object.top - subject.top) / subject.height > 0.2: +1
      object.aspect < 1: -1.1
      log(rivals(subject)): +0.8
      dx / (subject.width + object.width) < -3.5: -1.6
      subject.width / image.width: -3.3
      log(rivals(object)): -0.5
      rank(-abs(dx), subject) == 1: +0.9
      2 < dx / (subject.width + object.width) < 3.5: +1.2
      abs(object.cx / image.width - 0.5) > 0.35: +0.6
      object.aspect > 1.6: +0.7

  # 264 labels; validation AP 0.79 on 56
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction parking meter
    subject: person
    object: parking meter
    clip: never
    base: 2
    evidence:
      subject.width / image.width > 0.26: -0.7
      iou > 0.06: -0.2
      min(object.width / subject.width, 6): +0.6
      object.width / subject.width < 0.3: +1
      object.bottom / image.height < 0.6: +1.3
      -0.2 < dy / (subject.height + object.height) < 0.1: -0.8
      iou / best(iou, subject): -0.9
      distance / subject.height > 5.5: -1
      abs(object.cx / image.width - 0.5) > 0.15: +0.5
      rank(iou, subject) <= 2: -1.1

  # 263 labels; validation AP 0.76 on 44
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction train
    subject: person
    object: train
    clip: never
    base: -2.9
    evidence:
      inside(subject, object): -3.8
      rank(-distance, subject) == 1: +2.8
      0.3 < down(object, subject) < 4: -0.9
      min(abs(dx) / subject.width, 16): +0.2
      iou / best(iou, object): +1.5
      rank(-distance, object) <= 2: +1.2
      down(subject, object) > 1.1: +1.4
      0.8 < down(object, subject) < 4: -0.9
      object.height / image.height: -1.3
      object.area / best(object.area, subject) < 0.5892: -1.8

  # 260 labels; validation AP 0.46 on 13
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction cup
    subject: person
    object: cup
    clip: never
    base: -7.2
    evidence:
      min(distance / subject.height, 1.5): +2
      log(rivals()): +1
      rank(iou, object) == 1: +2.8
      inside(object, subject): -1.9
      object.bottom / image.height > 0.95: +0.6
      rank(iou, subject) == 1: +1.9
      object.top / image.height > 0.9: +2.2
      object.aspect < 0.5: +1.6
      0.2 < dy / (subject.height + object.height) < 1.8: +0.9
      iou / best(iou, object): -1.1

  # 246 labels; validation AP 0.93 on 40
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction truck
    subject: person
    object: truck
    clip: never
    when:
      - (object.top - subject.top) / subject.height <= 0.6
    base: -6.5
    evidence:
      min(abs(dx) / subject.width, 18): +0.3
      down(subject, object) < 0.7: -1.4
      object.width / image.width < 0.4: +1.9
      min(gap / subject.height, 6): -0.4
      object.bottom / image.height < 0.75: +1.6
      min(abs(dx) / subject.width, 6): +0.5
      rank(-distance, subject) == 1: +2.4
      subject.bottom / image.height < 0.65: -1.1
      object.height / image.height > 0.7: +1
      log(rivals()): +0.4

  # 234 labels; validation AP 0.87 on 75
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction dining table
    subject: person
    object: dining table
    clip: never
    base: -6.6
    evidence:
      rank(iou, object) == 1: +2.4
      iou / best(iou, object): -2.3
      rank(iou, object) <= 2: +2.3
      min(object.width / subject.width, 18): +0.3
      subject.top / image.height < 0.1: +2.3
      subject.width / image.width > 0.14: -2.1
      min(subject.area / best(subject.area, object), 0.5): +7.5
      object.area / best(object.area, subject): -2.2
      0.8 < (object.top - subject.top) / subject.height < 3.2: +1.6
      min(subject.aspect, 0.9): -2.3

  # 232 labels; validation AP 0.97 on 51
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction fire hydrant
    subject: person
    object: fire hydrant
    clip: never
    base: 1
    evidence:
      subject.width / image.width > 0.14: -0.8
      iou > 0.018: -2
      object.width / image.width > 0.2: -1.5
      min(object.width / subject.width, 7): +0.6
      abs(object.bottom - subject.bottom) / subject.height < 0.1: -0.9
      abs(dx) / object.width > 2.5: +1.2
      down(subject, object) > 0.5: -1.2
      log(rivals(object)): +1.1
      rank(-distance, object) == 1: +1.1
      subject.top / image.height > 0.7: -1.2

  # 231 labels; validation AP 0.48 on 43
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction bench
    subject: person
    object: bench
    clip: never
    when:
      - iou <= 0.34
    base: -9.2
    evidence:
      min(abs(object.bottom - subject.bottom) / subject.height, 11): +0.6
      iou > 0.06: -2.1
      rank(iou, object) == 1: +2.1
      log(subject.aspect): -3.5
      rank(iou, subject) == 1: +3.3
      subject.area / best(subject.area, object) < 0.2: -2.3
      min(distance / subject.height, 2): +1.1
      down(subject, object) < -0.2: +1
      abs(dx) / object.width > 5: -2.4
      iou / best(iou, subject): -1.1

  # 221 labels; validation AP 0.93 on 18
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction potted plant
    subject: person
    object: potted plant
    clip: never
    base: 3.2
    evidence:
      inside(object, subject): -1.8
      0.2 < (subject.bottom - object.top) / object.height < 3: -1.9
      object.bottom / image.height > 0.9: -1.4
      distance / subject.height < 0.8: -0.8
      abs(subject.cx / image.width - 0.5) > 0.3: +1.7
      overlap_y / object.height > 0.8: -1
      rank(iou, object) == 1: +1.3
      distance / subject.height < 0.4: -1.3
      object.top / image.height < 0.4: +1
      object.width / image.width < 0.1: +1.1

  # 219 labels; validation AP 0.71 on 30
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction bus
    subject: person
    object: bus
    clip: never
    base: 0.7
    evidence:
      inside(subject, object): -4.5
      rank(iou, object) == 1: +2.3
      -0.8 < (object.bottom - subject.bottom) / subject.height < 0: +1
      min(subject.aspect, 1.2): -2.4
      -3 < (object.top - subject.top) / subject.height < -0.5: -1
      rank(-distance, object) <= 2: +0.7
      rank(iou, subject) == 1: +1.9
      subject.width / image.width < 0.04: +1.3
      min(object.area / subject.area, 2.5): -1
      log(rivals(object)): -0.6

  # 211 labels; validation AP 0.46 on 18
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction book
    subject: person
    object: book
    clip: never
    base: -1.9
    evidence:
      log(rivals(subject)): +1.5
      min(object.area / subject.area, 8): +0.5
      log(rivals(object)): -1.5
      min(abs(dx) / object.width, 1.5): +2.2
      iou / best(iou, object) < 0.1: -2.8
      min(inside(object, subject), 0.5): -6.9
      iou / best(iou, subject) < 0.1: -2.9
      abs(object.cx / image.width - 0.5) < 0.2: -1.3
      object.width / image.width > 0.45: -2.3
      object.width / subject.width > 1: +1.7

  # 208 labels; validation AP 0.77 on 44
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction dog
    subject: person
    object: dog
    clip: never
    base: -3.6
    evidence:
      min(distance / subject.height, 3): +1.4
      min(subject.aspect, 1.1): -3
      log(rivals(subject)): -1.8
      min(distance / subject.height, 1): +1.4
      log(rivals(object)): +1.6
      rank(iou, object) == 1: +1.8
      subject.area / best(subject.area, object) < 0.2: -1.9
      0.5 < (subject.bottom - object.top) / object.height < 2.2: -0.8
      inside(object, subject): -2.3
      rank(iou, subject) == 1: +1.2

  # 203 labels; validation AP 0.47 on 72
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction tie
    subject: person
    object: tie
    clip: never
    when:
      - abs(dx) / object.width <= 15.8
    base: -5.6
    evidence:
      rank(iou, subject) == 1: +5.3
      iou / best(iou, subject): -4.4
      subject.height / image.height: -1.6
      min(overlap_y / subject.height, 0.45): -3.8
      min(object.width / subject.width, 8.8): +0.6
      rank(-distance, subject) <= 2: +2.4
      subject.top / image.height < 0.3: -1
      rank(iou, object) == 1: +2.5
      object.bottom / image.height < 0.2: +1.3
      subject.width / image.width < 0.05: +1

  # 188 labels; validation AP 0.84 on 99
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction laptop
    subject: person
    object: laptop
    clip: never
    base: -8.6
    evidence:
      min(object.width / subject.width, 9): +0.5
      rank(iou, subject) == 1: +2.8
      iou > 0.02: -2
      rank(iou, object) == 1: +2
      subject.area / best(subject.area, object) < 0.1: -1.3
      log(rivals(object)): +0.9
      min(distance / subject.height, 2): +1.6
      subject.area / best(subject.area, object) < 0.5: -1.7
      -2.2 < down(subject, object) < 0.3: +1
      subject.aspect < 0.4: +1.5

  # 180 labels; validation AP 0.95 on 75
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction vase
    subject: person
    object: vase
    clip: never
    base: 1.6
    evidence:
      inside(object, subject): -2
      log(rivals()): +0.9
      abs(object.cx / image.width - 0.5) > 0.15: +1
      -0.3 < (object.bottom - subject.bottom) / subject.height < 0: -0.8
      object.aspect < 0.5: +1.1
      subject.height / image.height > 0.3: -1.2
      min(abs(dx) / subject.width, 9): -0.3
      min(object.area / subject.area, 3): +0.9
      overlap_y / subject.height > 0.9: -1.9
      subject.area / best(subject.area, object) < 0.4: -1.1

  # 176 labels; validation AP 0.79 on 17
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction surfboard
    subject: person
    object: surfboard
    clip: never
    base: -4.5
    evidence:
      min(object.height / subject.height, 5.5): +0.4
      abs(subject.cx / image.width - 0.5) > 0.45: +1.2
      inside(object, subject) > 0.05: -4.1
      rank(iou, subject) == 1: +3.1
      iou / best(iou, object) < 0.6: -2.8
      min(abs(dx) / subject.width, 2.5): +1
      object.bottom / image.height < 0.3: +1.5
      subject.width / image.width > 0.28: +2
      subject.aspect > 0.8: -1.3
      log(rivals(object)): +1

  # 175 labels; validation AP 0.61 on 26
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction cake
    subject: person
    object: cake
    clip: never
    base: -4.3
    evidence:
      subject.width / image.width > 0.2: -1.7
      log(rivals()): +1
      subject.bottom / image.height < 0.4: +1.9
      min(abs(dx) / subject.width, 1.5): +1
      rank(iou, object) == 1: +2
      object.top / image.height < 0.2: +1.8
      subject.height / image.height: -1.9
      min(abs(dx) / object.width, 8): +0.3
      down(subject, object) > 0.5: -1.1
      object.area / subject.area > 1.2: +1

  # 147 labels; validation AP 0.85 on 44
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction teddy bear
    subject: person
    object: teddy bear
    clip: never
    base: -5.5
    evidence:
      rank(iou, object) == 1: +4.9
      iou / best(iou, object): -3.2
      iou > 0.06: -2.6
      min(object.width / subject.width, 13): +0.6
      subject.width / image.width < 0.12: -1
      min(distance / subject.height, 5): +0.7
      log(object.aspect): +1.9
      subject.area / best(subject.area, object) < 0.2: -3.2
      subject.bottom / image.height < 0.5: +2.6
      rank(iou, subject) == 1: +2.1

  # 140 labels; validation AP 0.83 on 22
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction backpack
    subject: person
    object: backpack
    clip: never
    base: -8.4
    evidence:
      down(subject, object) < 0.2: +1.6
      rank(iou, subject) == 1: +2.3
      iou > 0.08: -2.2
      log(rivals(subject)): -2.5
      inside(object, subject): -3.1
      rank(iou, object) == 1: +2.6
      log(rivals(object)): +2.3
      min(object.width / subject.width, 2.4): +1
      rank(-abs(dx), subject) <= 2: +1.4
      subject.area / best(subject.area, object): +1.5

  # 130 labels; validation AP 0.77 on 8
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction fork
    subject: person
    object: fork
    clip: never
    when:
      - inside(subject, object) <= 0.05
    base: 2.9
    evidence:
      dy / (subject.height + object.height) < 0.3: -2
      object.top / image.height < 0.6: -2.5
      subject.width / image.width: -2.2
      object.height / image.height < 0.09: -0.7
      min(inside(object, subject), 0.8): -3.4
      object.width / image.width > 0.06: -2.2
      abs(object.cx / image.width - 0.5) > 0.3: +1.4
      rank(iou, object) == 1: +1.6
      object.top / image.height < 0.4: -1.5
      object.width / image.width < 0.03: +1

  # 127 labels; validation AP 0.03 on 3
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction spoon
    subject: person
    object: spoon
    clip: never
    when:
      - overlap_y / subject.height <= 0.3
      - iou <= 0.09
    base: -3.2
    evidence:
      overlap_y / subject.height > 0: -1.6
      log(rivals()): +0.5
      subject.width / image.width > 0.2: -1.9
      0.6 < (object.top - subject.top) / subject.height < 1.5: +1.8
      min(object.width / subject.width, 2.2): +1.9
      subject.aspect < 0.6: +1.5
      rank(iou, object) == 1: +1.6
      overlap_y / object.height: -1.4
      subject.aspect > 0.8: +1
      down(subject, object) < -5: +1.3

  # 124 labels; none in the validation split
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction orange
    subject: person
    object: orange
    clip: never
    when:
      - overlap_y / subject.height <= 0.13
      - object.area / subject.area <= 6.8
    base: -0.5
    evidence:
      log(rivals()): +1.3
      -1.5 < down(subject, object) < 3: -1
      object.height / image.height > 0.045: -1.6
      0.1 < (object.bottom - subject.bottom) / subject.height < 0.3: +1.4

  # 113 labels; validation AP 0.03 on 15
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction kite
    subject: person
    object: kite
    clip: never
    when:
      - gap / subject.height <= 10.6
    base: -6.6
    evidence:
      subject.aspect > 2.2: +4.1
      object.height / subject.height < 0.4: +0.9
      object.area / best(object.area, subject): +1.5
      abs(subject.cx / image.width - 0.5) > 0.35: +1.1
      subject.height / image.height > 0.55: +1.4
      iou > 0: -2.2
      log(object.aspect): +1
      subject.top / image.height > 0.75: -1.5
      subject.width / image.width > 0.5: -2.4
      rank(iou, object) == 1: +1.6

  # 112 labels; validation AP 0.66 on 23
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction pizza
    subject: person
    object: pizza
    clip: never
    when:
      - abs(dx) / object.width <= 5.2
    base: -3
    evidence:
      min(subject.bottom / image.height, 0.6): -3.7
      min(object.width / image.width, 0.7): +2.1
      0.2 < dy / (subject.height + object.height) < 1.2: +1.1
      rank(iou, object) == 1: +1.2
      inside(object, subject) > 0.1: -0.7
      subject.top / image.height > 0.45: -2
      object.width / image.width < 0.1: -1.5
      min(abs(dx) / subject.width, 3): +0.5
      rank(-distance, object) <= 2: +1.2
      iou > 0.04: -0.9

  # 110 labels; validation AP 0.86 on 17
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction skateboard
    subject: person
    object: skateboard
    clip: never
    base: -4.6
    evidence:
      subject.bottom / image.height < 0.3: +1.4
      min(object.area / subject.area, 2): +0.2
      log(rivals(subject)): -2.5
      log(rivals(object)): +1.6
      overlap_x / object.width: -3.2
      rank(iou, object) == 1: +2.9
      iou / best(iou, object): -2.6
      rank(iou, subject) == 1: +2.4
      object.height / image.height < 0.16: -1.5
      -0.4 < down(object, subject) < 0.3: +1.6

  # 110 labels; validation AP 0.97 on 18
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction toilet
    subject: person
    object: toilet
    clip: never
    when:
      - iou <= 0.36
    base: 0.2
    evidence:
      min(distance / subject.height, 2): +1.8
      iou > 0.06: -1.2
      -0.6 < dx / (subject.width + object.width) < 0.6: -1.5
      iou / best(iou, object) < 0.1982: -1.8
      object.width / subject.width < 0.2: +1.6
      min(object.area / subject.area, 3): +0.6
      object.width / image.width > 0.4: -0.6

  # 103 labels; validation AP 0.46 on 31
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction giraffe
    subject: person
    object: giraffe
    clip: never
    base: -2.7
    evidence:
      min(object.width / image.width, 0.4): -3.2
      object.bottom / image.height < 0.7: +1.6
      dx / (subject.width + object.width) > 1.4: +1.7
      log(object.aspect): -1.3
      subject.area / best(subject.area, object): +2
      log(rivals(object)): +0.7
      subject.width / image.width: -3.2
      down(subject, object) > 3: +1.8
      abs(subject.cx / image.width - 0.5) > 0.25: -0.7

  # 102 labels; validation AP 0.91 on 11
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction cat
    subject: person
    object: cat
    clip: never
    base: 2.9
    evidence:
      iou > 0: -1.1
      min(subject.width / image.width, 0.9): -1.7
      iou > 0.1: -1.1
      subject.bottom / image.height: -2.3
      subject.area / best(subject.area, object) < 0.2: -2.3
      log(subject.aspect): -1.3
      gap / subject.height > 0.2: +1.4
      abs(dx) / subject.width < 0.4: -1
      -0.2 < dy / (subject.height + object.height) < 0.1: -0.8
      subject.width / image.width < 0.1: +1.5

  # 95 labels; validation AP 0.17 on 3
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction hot dog
    subject: person
    object: hot dog
    clip: never
    when:
      - (subject.bottom - object.top) / object.height <= 10.5
    base: -3.7
    evidence:
      min(distance / subject.height, 2.6): +0.7
      object.aspect < 0.6: +1.6
      rank(iou, subject) == 1: +2.7
      iou / best(iou, object): -1.5
      overlap_y / object.height: -1.9
      subject.aspect > 0.6: -1
      object.width / subject.width < 0.1: +2.6
      object.width / subject.width > 1: +1
      subject.width / image.width > 0.35: -1.2
      -0.8 < (subject.bottom - object.top) / object.height < 8: +0.9

  # 94 labels; validation AP 0.71 on 10
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction keyboard
    subject: person
    object: keyboard
    clip: never
    when:
      - inside(subject, object) <= 0.82
    base: -3.2
    evidence:
      min(abs(dx) / subject.width, 7): +0.5
      subject.aspect < 0.6: +2
      down(subject, object) < -1: +0.3
      rank(iou, object) == 1: +3.5
      iou / best(iou, object): -2.3
      inside(subject, object) > 0.1: -1
      distance / subject.height < 0.4: -1.1
      object.top / image.height > 0.6: +1.2
      subject.width / image.width < 0.1: +1.4
      0.6 < down(object, subject) < 1.5: -0.7

  # 89 labels; validation AP 0.90 on 12
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction frisbee
    subject: person
    object: frisbee
    clip: never
    base: -4.2
    evidence:
      min(object.width / subject.width, 1.4): +2
      log(rivals(subject)): -2.6
      min(distance / subject.height, 1.2): +0.6
      0.6 < (object.top - subject.top) / subject.height < 2.4: +1.5
      log(rivals(object)): +1.4
      subject.bottom / image.height: -2.1
      min(abs(dx) / subject.width, 1.5): +1
      rank(iou, object) == 1: +1.8
      down(subject, object) > 1.5: -1.3
      iou > 0.005: -1.5

  # 85 labels; validation AP 0.68 on 22
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction bird
    subject: person
    object: bird
    clip: never
    when:
      - inside(subject, object) <= 0.06
    base: -5.3
    evidence:
      min(object.width / subject.width, 5): +1.3
      subject.height / image.height > 0.9: +1.4
      rank(iou, subject) == 1: +2.8
      object.height / subject.height < 0.1: +1.4
      dx / (subject.width + object.width) > 2: +1.3
      abs(subject.cx / image.width - 0.5) > 0.35: +1
      object.width / subject.width < 0.1: +1.7
      iou > 0: -1.8
      log(rivals(subject)): -0.6
      object.area / best(object.area, subject) < 0.2: +1.3

  # 85 labels; validation AP 0.71 on 9
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction sandwich
    subject: person
    object: sandwich
    clip: never
    when:
      - down(subject, object) <= 2
    base: 1.1
    evidence:
      min(subject.bottom / image.height, 0.9): -2.4
      rank(iou, subject) <= 2: -1.5
      (object.bottom - subject.bottom) / subject.height > 0.6: +0.8
      subject.aspect < 0.4: +1.6
      min(distance / subject.height, 3.5): +1
      object.bottom / image.height < 0.65: -1.7
      subject.bottom / image.height: -2.4
      log(rivals(subject)): +1.2
      subject.bottom / image.height < 0.4: +1.7
      min(object.width / subject.width, 4): +0.5

  # 74 labels; validation AP 0.98 on 9
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction sink
    subject: person
    object: sink
    clip: never
    base: 0.7
    evidence:
      inside(subject, object) > 0.02: -1.3
      object.bottom / image.height < 0.55: -0.5
      object.width / image.width > 0.3: -1.1
      min(object.width / subject.width, 3.5): +1.1
      min(abs(dx) / object.width, 3): +1.2
      -1.2 < (object.bottom - subject.bottom) / subject.height < 0: -0.9

  # 67 labels; validation AP 0.88 on 21
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction oven
    subject: person
    object: oven
    clip: never
    base: -0.7
    evidence:
      min(distance / subject.height, 3): +0.4
      log(rivals(subject)): -3.2
      iou > 0.1: -1.1
      log(rivals(object)): +0.8
      object.height / image.height > 0.6: -0.8
      object.height / image.height < 0.2: -1.2
      distance / subject.height < 0.2: +0.7
      subject.bottom / image.height < 0.65: +0.9
      gap / subject.height > 0: +0.7
      abs(subject.cx / image.width - 0.5) < 0.1: +0.5

  # 60 labels; validation AP 0.56 on 4
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction horse
    subject: person
    object: horse
    clip: never
    when:
      - gap / subject.height <= 3
    base: -8.9
    evidence:
      (object.top - subject.top) / subject.height < -0.3: +0.8
      overlap_y / object.height > 0.9: +1.7
      min(object.width / subject.width, 9): +0.2
      rank(iou, object) == 1: +1.9
      down(subject, object) > 1.2: +2.5
      inside(object, subject) > 0.04: -2.2
      rank(iou, subject) == 1: +2.1
      0.4 < down(object, subject) < 5.6: -1.5
      min(abs(dx) / subject.width, 8): +0.4
      rank(-abs(dx), subject) <= 2: +2

  # 60 labels; validation AP 0.42 on 4
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction bowl
    subject: person
    object: bowl
    clip: never
    base: -4.1
    evidence:
      min(distance / subject.height, 6): +0.8
      (object.top - subject.top) / subject.height < 0.8: -0.5
      rank(iou, subject) == 1: +2.2
      iou / best(iou, subject): -1.4
      -0.6 < (subject.bottom - object.top) / object.height < 1: +0.6
      rank(iou, object) == 1: +1.9
      inside(object, subject): -2.6
      object.height / image.height > 0.25: -1
      0.6 < down(object, subject) < 4.5: +1.2
      subject.bottom / image.height < 0.2: +1.3

  # 54 labels; validation AP 0.41 on 6
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction couch
    subject: person
    object: couch
    clip: never
    when:
      - iou <= 0.52
    base: -2.7
    evidence:
      inside(subject, object) < 0.1: +1.2
      min(abs(dx) / subject.width, 6): +0.4
      overlap_y / subject.height > 0.6: -0.9
      rank(iou, object) == 1: +2.1
      -0.1 < (object.bottom - subject.bottom) / subject.height < 1.4: -1.1
      log(object.area / subject.area): +0.6
      min(inside(subject, object), 0.9): -2.5
      min(subject.aspect, 1.2): -1.6
      object.height / image.height < 0.3: +1
      (object.top - subject.top) / subject.height < -0.5: +1.1

  # 49 labels; validation AP 0.00 on 49
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction baseball bat
    subject: person
    object: baseball bat
    clip: never
    when:
      - overlap_y / subject.height <= 0.18
      - down(subject, object) <= 1.5
    base: -2
    evidence:
      log(rivals(object)): +2
      object.bottom / image.height < 0.9: -1.6
      subject.height / image.height < 0.15: +1.7
      rank(iou, object) <= 2: -1.4
      object.area / subject.area > 1.1: +1.4
      subject.bottom / image.height < 0.5: -1

  # 47 labels; validation AP 0.61 on 8
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction carrot
    subject: person
    object: carrot
    clip: never
    when:
      - inside(object, subject) <= 0.55
    base: -3.5
    evidence:
      down(object, subject) > 2: +1.1
      -9 < down(subject, object) < -1.5: +0.8
      subject.bottom / image.height < 0.4: +2.5
      log(rivals(subject)): -1.5
      object.bottom / image.height < 0.2: +1.6
      min(object.aspect, 2.8): +1.5
      object.width / subject.width < 0.2: +1.5
      subject.bottom / image.height > 0.6: -1.7
      subject.aspect < 0.6: +1.3
      -4 < down(subject, object) < -1.5: +1.6

  # 45 labels; validation AP 0.98 on 6
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction apple
    subject: person
    object: apple
    clip: never
    when:
      - iou <= 0.18
    base: -1.4
    evidence:
      object.aspect > 2.4: +3.3
      min(abs(dx) / object.width, 12): +0.1
      overlap_y / object.height: -1.3
      -3 < down(subject, object) < 8: -1.2
      inside(object, subject): -1.4
      rank(-distance, object) == 1: +2.1
      0.2 < down(subject, object) < 8: -0.9
      log(subject.aspect): -0.9
      overlap_x / object.width: -1.5
      abs(object.cx / image.width - 0.5) > 0.2: +0.7

  # 43 labels; validation AP 0.89 on 12
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction stop sign
    subject: person
    object: stop sign
    clip: never
    when:
      - iou <= 0.2
    base: -0.3
    evidence:
      subject.width / image.width > 0.25: -1.4
      min(distance / subject.height, 1.5): +1.9
      abs(dx) / subject.width < 0.6: -1.7
      log(rivals()): +1.5
      abs(object.cx / image.width - 0.5) > 0.25: +1.5

  # 38 labels; validation AP 0.30 on 12
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction knife
    subject: person
    object: knife
    clip: never
    base: -3.8
    evidence:
      min(object.area / subject.area, 4): +0.8
      inside(object, subject) > 0.3: -1.5
      iou / best(iou, subject) < 0.5: -1.7
      subject.bottom / image.height < 0.8: +0.6
      iou / best(iou, subject): -1.5
      rank(iou, object) == 1: +1.6
      inside(subject, object) > 0.24: -1.3
      log(rivals()): +0.6
      rank(-distance, subject) == 1: +0.9
      subject.top / image.height > 0.5: -1.2

  # 36 labels; validation AP 0.93 on 6
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction refrigerator
    subject: person
    object: refrigerator
    clip: never
    base: 0.4
    evidence:
      iou / best(iou, object): -1.2
      inside(subject, object): -1.6
      log(rivals(object)): +1.5
      abs(dx) / object.width > 1.2: +1.6
      abs(object.bottom - subject.bottom) / subject.height > 0.7: +1

  # 36 labels; validation AP 0.48 on 7
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction handbag
    subject: person
    object: handbag
    clip: never
    when:
      - abs(dx) / object.width <= 7.5
    base: -0.5
    evidence:
      down(object, subject) > 0.8: +0.4
      object.aspect < 1: -1.3
      log(rivals(subject)): -1.8
      iou / best(iou, subject): -1.7
      distance / subject.height < 0.4: -1.9
      rank(iou, subject) == 1: +2.2
      abs(object.cx / image.width - 0.5) < 0.1: -1.3
      object.width / image.width > 0.28: -1.8
      object.width / image.width < 0.12: -1.1
      subject.aspect > 0.7: +0.8

  # 33 labels; validation AP 0.24 on 6
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction bed
    subject: person
    object: bed
    clip: never
    when:
      - subject.aspect <= 2
    base: -4.4
    evidence:
      min(abs(dx) / subject.width, 4): +0.7
      log(subject.aspect): -2.4
      log(rivals(object)): -1.5
      inside(subject, object): -2.3
      rank(-abs(dx), subject) == 1: +1.5
      0.1 < down(object, subject) < 1.4: -0.8
      object.aspect < 1: +0.9
      inside(object, subject) > 0.4: -0.8
      rank(-abs(dx), object) == 1: +1.2
      subject.height / image.height > 0.9: -0.8

  # 33 labels; validation AP 0.33 on 1
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction mouse
    subject: person
    object: mouse
    clip: never
    when:
      - iou <= 0.07
      - object.aspect <= 2.3
    base: -2.8
    evidence:
      min(gap / subject.height, 4): +1.1
      log(rivals(subject)): -1.6
      overlap_x / subject.width > 0: -1.3
      rank(iou, object) == 1: +1.9
      rank(iou, subject) == 1: +1.6
      abs(dx) / object.width < 2: -1.2
      inside(object, subject): -1.4
      object.top / image.height > 0.8: +1.2

  # 33 labels; validation AP 0.56 on 3
  - predicate: no interaction
    phrase: not interacting with
    id: no interaction tennis racket
    subject: person
    object: tennis racket
    clip: never
    when:
      - inside(object, subject) <= 0.55
    base: -2.7
    evidence:
      min(object.area / subject.area, 10): +0.4
      min(subject.aspect, 3.8): +1.5
      object.width / image.width < 0.2: -2.1
      iou > 0: -1.8
      rank(iou, object) == 1: +2.4
      subject.top / image.height > 0.2: -1.6
      object.aspect < 1.2: -1.4
      inside(object, subject) > 0.2: -1.9
      subject.area / best(subject.area, object) < 0.1: +2.5
      object.width / image.width > 0.4: +1.3

  # 184 labels; validation AP 0.39 on 51
  - predicate: no interaction
    phrase: not interacting with
    id: "no interaction (others)"
    subject: person
    object: no_interaction_objects
    clip: never
    base: 1.4
    evidence:
      object.label == "no_interaction_unlikely_objects": -3.8
      object.label == "no_interaction_unlikely_objects_2": -1.1
      log(rivals(subject)): -1.7
      iou / best(iou, subject): -2.6
      object.label == "no_interaction_unlikely_objects_3": -2.9
      rank(iou, subject) == 1: +1.8
      -4 < down(subject, object) < 11: -0.6
      abs(dx) / subject.width < 0.4: -1.3
      log(object.aspect): -0.7
      -2 < down(subject, object) < 11: -1.3
      object.label in ["elephant", "baseball glove", "microwave", "toaster"]: +1.3
      rank(iou, object) == 1: +1.8
      subject.aspect < 0.3: +0.9
      log(rivals(object)): +0.6
      object.label == "no_interaction_likely_objects": +0.9
      object.label in ["snowboard", "cell phone", "baseball glove"]: +0.8
      object.label in ["snowboard", "scissors", "zebra", "microwave"]: +0.3

  # 561 labels; validation AP 0.63 on 111
  - predicate: open
    phrase: opening
    id: open book
    subject: person
    object: book
    correlated: [read, hold]
    when:
      - gap / subject.height <= 0.74
      - dx / (subject.width + object.width) > -0.52
    base: -6.9
    evidence:
      log(rivals()): -0.5
      iou / best(iou, subject): +0.4
      min(subject.aspect, 0.8): +2
      inside(object, subject) < 0.2: -0.9
      min(object.aspect, 1.4): +1.2
      rank(-distance, subject) == 1: +0.9
      -0.6 < down(subject, object) < 2.6: +0.5
      rank(iou, subject) <= 2: +1.4
      min(subject.width / image.width, 0.5): +1.5
      min(iou / best(iou, object), 0.8): +1.2

  # 89 labels; validation AP 0.45 on 23
  - predicate: open
    phrase: opening
    id: open scissors
    subject: person
    object: scissors
    correlated: [hold]
    when:
      - gap / subject.height <= 0.09
    base: -2.7
    evidence:
      rank(iou, subject) == 1: +1.1
      min(object.height / image.height, 0.7): +1.3
      iou / best(iou, subject): +0.9
      (object.bottom - subject.bottom) / subject.height > -0.1: -0.5
      subject.bottom / image.height < 0.7: -0.5
      iou / best(iou, object) < 0.05: -1.2
      overlap_y / subject.height < 0.2: -0.4

  # 36 labels; validation AP 0.08 on 12
  - predicate: open
    phrase: opening
    id: open laptop
    subject: person
    object: laptop
    correlated: [hold, read]
    when:
      - gap / subject.height <= 0.16
      - (object.bottom - subject.bottom) / subject.height <= 0.4
    base: -5.3
    evidence:
      iou / best(iou, subject): +1.3
      -0.7 < (object.bottom - subject.bottom) / subject.height < -0.2: +0.6
      subject.bottom / image.height: +1.3
      log(object.aspect): -0.6
      object.width / subject.width < 0.4: -0.6

  # 107 labels; validation AP 0.18 on 19
  - predicate: open
    phrase: opening
    id: "open (others)"
    subject: person
    object: open_objects
    when:
      - abs(dx) / subject.width <= 3.6
      - dy / (subject.height + object.height) > -0.5
    base: -5.6
    evidence:
      object.label in ["fire hydrant", "refrigerator", "microwave"]: +2.8
      min(subject.width / image.width, 0.7): +0.5
      iou / best(iou, subject): +1
      -0.1 < (object.bottom - subject.bottom) / subject.height < 1.6: +0.6
      log(rivals()): -0.4
      object.label in ["umbrella", "backpack", "toilet", "fire hydrant", "microwave"]: -0.5
      object.aspect < 0.6: -0.6
      -1.4 < down(subject, object) < 0.5: +0.5
      subject.width / image.width < 0.1: -0.8
      object.label in ["backpack", "suitcase", "toilet", "refrigerator", "microwave"]: -0.4
      overlap_x / object.width < 0.2: -0.8
      0 < down(object, subject) < 1.8: +0.9
      inside(object, subject): -0.6

  # 49 labels; validation AP 0.92 on 12
  - predicate: operate
    phrase: operating
    id: operate hair drier
    subject: person
    object: hair drier
    correlated: [hold]
    base: 0.6
    evidence:
      rank(-abs(dx), subject) == 1: +0.9
      log(rivals()): -1.1

  # 32 labels; validation AP 0.26 on 7
  - predicate: operate
    phrase: operating
    id: "operate (others)"
    subject: person
    object: [oven, microwave, toaster]
    when:
      - gap / subject.height <= 0.5
    base: -1.9
    evidence:
      subject.width / image.width < 0.4: -0.4
      iou / best(iou, object): +0.9
      abs(dx) / subject.width < 0.2: -0.7
      object.area / best(object.area, subject) < 0.4: +0.8
      log(rivals(object)): -0.8
      subject.aspect < 0.7: -0.6
      1.8 < (subject.bottom - object.top) / object.height < 4: +0.6

  # 30 labels; validation AP 0.38 on 10
  - predicate: pack
    phrase: packing
    id: pack suitcase
    subject: person
    object: suitcase
    when:
      - gap / subject.height <= 0.08
      - abs(dx) / object.width <= 1.1
    base: -2.2
    evidence:
      object.width / image.width < 0.4: -0.9
      subject.aspect < 0.6: -1
      subject.width / image.width < 0.2: -1
      object.aspect > 1.2: +0.6
      -0.2 < (object.bottom - subject.bottom) / subject.height < 1: +1.1
      0.1 < (object.top - subject.top) / subject.height < 0.5: +0.5
      log(rivals()): -0.6
      object.aspect < 0.8: -0.8
      inside(object, subject) > 0.8: -0.8
      inside(object, subject) < 0.2: -0.7

  # 10 labels; none in the validation split
  - predicate: paint
    phrase: painting
    id: "paint (others)"
    subject: person
    object: [fire hydrant, vase]
    base: -4.9
    evidence:
      0.4 < down(subject, object) < 0.6: +1.2
      abs(object.bottom - subject.bottom) / subject.height > 0.1: -1.3
      iou < 0.02: -0.8
      object.label == "vase": -1.9
      subject.aspect > 0.7: +1.2
      0.1 < down(subject, object) < 1.4: +1.2
      -0.8 < dx / (subject.width + object.width) < 0.5: +1.2

  # 106 labels; validation AP 0.06 on 23
  - predicate: park
    phrase: parking
    id: park motorcycle
    subject: person
    object: motorcycle
    when:
      - gap / subject.height <= 0.42
      - abs(dx) / object.width <= 1.35
    base: -7
    evidence:
      log(rivals()): -0.5
      log(subject.aspect): -0.9
      rank(iou, object) == 1: +1.2
      abs(dx) / subject.width > 0.4: +0.9
      object.width / subject.width > 5.5: -1.5
      rank(iou, subject) == 1: +1.4
      inside(subject, object) < 0.5: +0.7
      object.width / image.width < 0.1: -1.2
      abs(object.cx / image.width - 0.5) > 0.2: +0.4
      0.1 < (object.top - subject.top) / subject.height < 0.9: +0.5

  # 43 labels; validation AP 0.04 on 14
  - predicate: park
    phrase: parking
    id: "park (others)"
    subject: person
    object: [bicycle, car]
    when:
      - abs(dx) / object.width <= 1.3
      - gap / subject.height <= 0.34
    base: -5.6
    evidence:
      inside(subject, object): +0.4
      log(rivals()): -0.5
      object.label == "bicycle": -0.6
      down(subject, object) < 0.2: -0.6
      iou / best(iou, subject): +1.2
      subject.width / image.width > 0.3: -0.9
      abs(dx) / subject.width > 1: -0.5
      abs(dx) / subject.width < 0.2: -0.7
      rank(-abs(dx), object) == 1: +0.6

  # 24 labels; validation AP 0.61 on 2
  - predicate: pay
    phrase: paying
    id: pay parking meter
    subject: person
    object: parking meter
    correlated: [check]
    when:
      - abs(object.bottom - subject.bottom) / subject.height <= 1
      - abs(dx) / object.width <= 4
    base: -2.2
    evidence:
      0.95 < (subject.bottom - object.top) / object.height < 1.05: +0.9
      iou / best(iou, subject): +0.9
      subject.width / image.width < 0.1: -1.5
      subject.width / image.width < 0.25: -0.6

  # 59 labels; validation AP 0.11 on 12
  - predicate: peel
    phrase: peeling
    id: "peel (others)"
    subject: person
    object: [banana, carrot, apple, orange]
    correlated: [hold]
    when:
      - gap / subject.height <= 0.38
      - abs(dx) / object.width <= 4.8
    base: -7.3
    evidence:
      object.label in ["banana", "orange"]: -1.3
      log(rivals()): -0.3
      inside(object, subject): +1.4
      min(object.aspect, 1.4): +0.9
      subject.bottom / image.height < 0.8: +0.5
      subject.width / image.width < 0.3: -0.6
      rank(iou, subject) <= 2: +1.2
      abs(subject.cx / image.width - 0.5) < 0.1: -0.5
      min(subject.aspect, 1.4): +0.8
      subject.top / image.height > 0.2: -0.5
      rank(-abs(dx), subject) <= 2: +1.1

  # 162 labels; validation AP 0.28 on 37
  - predicate: pet
    phrase: petting
    id: pet dog
    subject: person
    object: dog
    when:
      - gap / subject.height <= 0.16
    base: 0.1
    evidence:
      inside(object, subject) < 0.1: -1
      log(rivals()): -0.6
      0.3 < (object.top - subject.top) / subject.height < 0.5: +0.4
      inside(object, subject) > 0.9: -0.5
      subject.aspect < 0.4: -0.8
      object.width / subject.width > 3.2: -1.1
      rank(-abs(dx), object) <= 2: -0.8
      down(subject, object) < -0.5: -1
      subject.height / image.height > 0.9: -0.3
      object.height / subject.height > 0.8: -0.3

  # 85 labels; validation AP 0.40 on 26
  - predicate: pet
    phrase: petting
    id: pet horse
    subject: person
    object: horse
    correlated: [hold]
    when:
      - abs(dx) / object.width <= 0.9
      - abs(object.bottom - subject.bottom) / subject.height <= 1.25
    base: -7.3
    evidence:
      0.5 < down(subject, object) < 1: +1
      down(object, subject) > 0.8: -1.4
      min(subject.width / image.width, 0.55): +2.6
      log(rivals()): -0.9
      abs(dx) / subject.width < 0.3: -0.7
      iou / best(iou, subject): +1.6
      (object.top - subject.top) / subject.height > 0.2: -0.8
      log(rivals(object)): +0.9
      subject.bottom / image.height: +2.4
      min(object.height / subject.height, 1.8): +0.7

  # 79 labels; validation AP 0.18 on 11
  - predicate: pet
    phrase: petting
    id: pet elephant
    subject: person
    object: elephant
    when:
      - abs(dx) / subject.width <= 4.6
      - abs(object.bottom - subject.bottom) / subject.height <= 3.4
    base: -2.7
    evidence:
      min(subject.height / image.height, 0.8): +0.9
      log(rivals()): -0.5
      -0.3 < dy / (subject.height + object.height) < 0.2: +1.1
      gap / subject.height > 0: -1.6
      min(object.width / subject.width, 5): -0.3
      object.width / image.width < 0.3: -0.7
      min(overlap_y / subject.height, 0.9): +1
      subject.top / image.height < 0.1: -0.5

  # 70 labels; validation AP 0.50 on 15
  - predicate: pet
    phrase: petting
    id: pet cat
    subject: person
    object: cat
    when:
      - gap / subject.height <= 0.13
    base: -2
    evidence:
      min(object.area / subject.area, 4): +0.1
      subject.width / image.width < 0.2: -1.6
      distance / subject.height < 0.2: -0.4
      log(rivals()): -0.5
      -1.8 < (object.top - subject.top) / subject.height < -0.1: +0.6
      min(object.aspect, 1.6): +0.6
      inside(object, subject) < 0.5: +0.6
      subject.width / image.width < 0.4: -0.5

  # 49 labels; validation AP 0.37 on 15
  - predicate: pet
    phrase: petting
    id: pet cow
    subject: person
    object: cow
    when:
      - gap / subject.height <= 0.09
      - object.area / subject.area <= 8.5
    base: -0.8
    evidence:
      subject.width / image.width < 0.3: -0.5
      object.width / image.width < 0.3: -0.8
      overlap_y / subject.height < 0.3: -1.1
      -0.5 < dx / (subject.width + object.width) < -0.3: +0.8
      log(rivals()): -0.6
      overlap_x / subject.width < 0.2: -0.8
      subject.width / image.width < 0.2: -0.6
      subject.top / image.height > 0.4: -0.8
      abs(dx) / object.width < 0.1: -0.7

  # 57 labels; validation AP 0.10 on 5
  - predicate: pet
    phrase: petting
    id: "pet (others)"
    subject: person
    object: [sheep, bird, giraffe, zebra]
    when:
      - gap / subject.height <= 0
    base: -4.9
    evidence:
      min(overlap_y / subject.height, 0.6): +1.1
      log(rivals(subject)): -0.7
      min(overlap_y / object.height, 0.9): +1.1
      object.label == "bird": -0.8
      min(subject.aspect, 1.3): +0.7
      object.width / subject.width > 5: -1.4
      dy / (subject.height + object.height) < -0.1: -0.7
      abs(dx) / object.width < 0.2: -0.4
      -0.4 < dx / (subject.width + object.width) < 0.4: +0.6
      object.label == "giraffe": +0.4

  # 57 labels; validation AP 0.19 on 17
  - predicate: pick
    phrase: picking
    id: "pick (others)"
    subject: person
    object: [banana, apple, orange]
    when:
      - abs(dx) / subject.width <= 0.8
    base: -2.5
    evidence:
      object.label in ["banana", "orange"]: -1.1
      log(rivals()): -0.6
      -0.2 < dx / (subject.width + object.width) < 0.2: -0.4
      -0.1 < down(object, subject) < 0.2: +0.6
      iou / best(iou, object): +1.7
      min(subject.width / image.width, 0.8): -0.9
      rank(-abs(dx), subject) == 1: -0.6
      (object.bottom - subject.bottom) / subject.height < -0.9: +0.8
      abs(subject.cx / image.width - 0.5) > 0.3: +0.6
      abs(dx) / object.width < 0.5: -0.5

  # 83 labels; validation AP 0.27 on 18
  - predicate: pick up
    phrase: picking up
    id: pick up donut
    subject: person
    object: donut
    correlated: [hold]
    when:
      - abs(dx) / subject.width <= 1.15
    base: -4.4
    evidence:
      iou / best(iou, object): +1.3
      subject.bottom / image.height < 0.3: +1.3
      down(object, subject) > 1: -1.5
      rank(-abs(dx), object) == 1: +1.3
      object.width / subject.width > 0.5: -0.6
      abs(subject.cx / image.width - 0.5) > 0.3: +0.7
      subject.aspect < 0.5: -0.5
      object.top / image.height > 0.6: -0.5
      -0.4 < (subject.bottom - object.top) / object.height < 4: +0.6
      object.bottom / image.height < 0.5: +0.5

  # 76 labels; validation AP 0.30 on 15
  - predicate: pick up
    phrase: picking up
    id: pick up cake
    subject: person
    object: cake
    when:
      - gap / subject.height <= 0.46
    base: -0.8
    evidence:
      min(distance / subject.height, 0.6): -0.6
      dy / (subject.height + object.height) > 0.3: -0.8
      overlap_x / object.width < 0.1: -0.6
      down(object, subject) > 0.7: -0.8
      abs(object.cx / image.width - 0.5) > 0.08: -0.5
      0 < (object.bottom - subject.bottom) / subject.height < 0.8: -0.7
      overlap_x / subject.width < 0.2: -0.7
      gap / subject.height > 0: -0.8
      subject.top / image.height > 0.1: -0.3

  # 58 labels; validation AP 0.11 on 10
  - predicate: pick up
    phrase: picking up
    id: pick up skateboard
    subject: person
    object: skateboard
    when:
      - abs(dx) / subject.width <= 1.05
      - down(subject, object) > -2.8
    base: -5.9
    evidence:
      down(object, subject) > 0.8: -1.5
      0.8 < down(subject, object) < 2.5: +0.7
      iou / best(iou, subject): +1.6
      subject.aspect > 0.6: -0.6
      0.3 < dy / (subject.height + object.height) < 0.5: -1.3
      subject.height / image.height < 0.1: +1
      min(abs(object.bottom - subject.bottom) / subject.height, 0.8): +1.6
      subject.height / image.height > 0.7: +0.6
      object.aspect < 0.4: +0.6
      rank(-distance, subject) == 1: +0.8

  # 52 labels; validation AP 0.09 on 10
  - predicate: pick up
    phrase: picking up
    id: pick up pizza
    subject: person
    object: pizza
    when:
      - gap / subject.height <= 0.16
    base: -2.1
    evidence:
      inside(subject, object): +0.9
      iou / best(iou, subject) < 0.3: -1.3
      0.1 < (object.top - subject.top) / subject.height < 0.7: +0.5
      subject.width / image.width < 0.2: -0.9
      abs(dx) / object.width > 0.8: -0.6
      object.area / best(object.area, subject): -0.7
      overlap_y / subject.height: +1
      subject.aspect > 1.4: -0.5

  # 30 labels; validation AP 0.15 on 4
  - predicate: pick up
    phrase: picking up
    id: pick up suitcase
    subject: person
    object: suitcase
    correlated: [carry, hold]
    when:
      - gap / subject.height <= 0.02
    base: -3.7
    evidence:
      1.4 < (subject.bottom - object.top) / object.height < 2: +0.8
      min(overlap_x / object.width, 0.6): +1.6
      log(rivals(object)): -0.8

  # 40 labels; validation AP 0.35 on 9
  - predicate: pick up
    phrase: picking up
    id: "pick up (others)"
    subject: person
    object: [skis, sports ball]
    correlated: [hold]
    when:
      - abs(dx) / subject.width <= 1.1
      - overlap_y / object.height > 0.05
    base: -6.6
    evidence:
      object.height / image.height: +1.9
      distance / subject.height > 0.35: -0.5
      1 < (subject.bottom - object.top) / object.height < 4.5: +0.9
      object.height / image.height < 0.2: -0.8
      rank(-abs(dx), object) == 1: +1.6
      -0.4 < dy / (subject.height + object.height) < 0: +0.6
      object.label == "sports ball": -1.1
      subject.width / image.width < 0.2: -1
      (object.top - subject.top) / subject.height > 0.8: -1.4
      log(subject.aspect): -0.8
      -0.8 < (object.bottom - subject.bottom) / subject.height < 0.1: +1

  # 62 labels; validation AP 0.58 on 16
  - predicate: point
    phrase: pointing
    id: point remote
    subject: person
    object: remote
    correlated: [hold]
    when:
      - gap / subject.height <= 0.03
    base: -2.9
    evidence:
      log(subject.aspect): +1.1
      overlap_y / subject.height > 0.3: -0.4
      -0.7 < (object.top - subject.top) / subject.height < -0.1: +1
      min(abs(dx) / object.width, 0.8): +1
      min(object.aspect, 1.2): +1.2
      log(object.area / subject.area): -0.2
      subject.top / image.height > 0.25: +0.5
      subject.width / image.width < 0.3: -0.8
      log(rivals()): -0.5
      down(object, subject) > 0.9: -0.9

  # 38 labels; validation AP 0.09 on 8
  - predicate: pour
    phrase: pouring
    id: "pour (others)"
    subject: person
    object: [bottle, cup]
    correlated: [hold]
    when:
      - abs(dx) / object.width <= 4
      - overlap_y / object.height > 0.1
    base: -4.6
    evidence:
      log(object.aspect): +0.7
      iou / best(iou, subject): +1.1
      object.bottom / image.height < 0.5: +0.8
      subject.top / image.height > 0.2: -0.4
      log(rivals()): -0.3
      0.7 < down(object, subject) < 0.8: +0.9
      object.bottom / image.height > 0.8: -0.7
      object.width / image.width > 0.2: +0.5
      abs(subject.cx / image.width - 0.5) < 0.05: -0.4
      abs(object.cx / image.width - 0.5) > 0.26: -0.6

  # 441 labels; validation AP 0.31 on 93
  - predicate: pull
    phrase: pulling
    id: pull kite
    subject: person
    object: kite
    base: -2.8
    evidence:
      log(rivals(object)): -0.6
      object.bottom / image.height: -1.3
      rank(-abs(dx), subject) <= 2: +0.7
      inside(subject, object) > 0.12: -0.7
      rank(-distance, object) <= 2: +1
      -12 < down(object, subject) < 0.3: +0.5
      log(rivals()): -0.3
      min(abs(object.cx / image.width - 0.5), 0.35): +1.1
      subject.area / best(subject.area, object): +0.5
      0.2 < down(subject, object) < 12: +0.4

  # 30 labels; validation AP 0.06 on 4
  - predicate: pull
    phrase: pulling
    id: pull tie
    subject: person
    object: tie
    correlated: [hold, wear]
    when:
      - inside(object, subject) > 0.4
      - (subject.bottom - object.top) / object.height <= 6
    base: -3.8
    evidence:
      object.height / image.height: +1.9
      subject.width / image.width < 0.4: -1.1
      min(object.aspect, 2): +1.1
      overlap_y / subject.height < 0.4: -0.8
      log(rivals(subject)): +0.7
      subject.width / image.width < 0.2: -1.5

  # 116 labels; validation AP 0.14 on 21
  - predicate: push
    phrase: pushing
    id: push bicycle
    subject: person
    object: bicycle
    correlated: [hold, walk]
    when:
      - abs(dx) / subject.width <= 1.2
    base: -7.9
    evidence:
      log(rivals(object)): -0.8
      dy / (subject.height + object.height) > 0.14: -0.5
      rank(iou, object) == 1: +1.8
      min(abs(dx) / object.width, 0.6): +3.7
      (object.bottom - subject.bottom) / subject.height < -0.9: +3.1
      -0.1 < (object.bottom - subject.bottom) / subject.height < 0.1: +0.8
      iou / best(iou, subject): +1.7
      subject.top / image.height: +2.2
      log(rivals()): -0.4
      subject.aspect > 0.6: -0.6

  # 12 labels; validation AP 0.01 on 1
  - predicate: push
    phrase: pushing
    id: push motorcycle
    subject: person
    object: motorcycle
    base: -6.5
    evidence:
      iou / best(iou, subject): +2.3
      subject.bottom / image.height > 0.8: +0.9
      overlap_x / subject.width > 0.6: -1.8
      log(rivals(subject)): -1.2
      abs(dx) / subject.width > 1.2: -1.4
      subject.width / image.width > 0.3: -0.8
      0.4 < down(object, subject) < 0.6: +0.7

  # 447 labels; validation AP 0.46 on 92
  - predicate: race
    phrase: racing
    id: race motorcycle
    subject: person
    object: motorcycle
    correlated: [ride, sit on, straddle]
    when:
      - overlap_x / subject.width > 0.12
      - overlap_x / object.width > 0.16
    base: -9.1
    evidence:
      rank(iou, object) == 1: +0.9
      min(subject.aspect, 1.3): +2.2
      0.1 < (object.bottom - subject.bottom) / subject.height < 0.6: +0.6
      rank(iou, subject) == 1: +1
      object.bottom / image.height > 0.9: -0.9
      min(subject.top / image.height, 0.4): -2.3
      min(overlap_x / object.width, 0.6): +2.1
      0 < (object.bottom - subject.bottom) / subject.height < 1.2: +0.7
      min(subject.aspect, 0.7): +2.9
      rank(-abs(dx), subject) == 1: +0.8

  # 224 labels; validation AP 0.33 on 45
  - predicate: race
    phrase: racing
    id: race horse
    subject: person
    object: horse
    correlated: [run, ride]
    when:
      - dx / (subject.width + object.width) <= 1.05
      - dx / (subject.width + object.width) > -1.6
    base: -12.5
    evidence:
      rank(-abs(dx), subject) == 1: +1.1
      min(subject.aspect, 1.1): +3.6
      0.6 < (object.bottom - subject.bottom) / subject.height < 2: +0.2
      iou / best(iou, object) < 0.4: -0.9
      min(object.height / subject.height, 1.6): +2.4
      subject.width / image.width > 0.26: -0.9
      0 < dy / (subject.height + object.height) < 0.3: +0.7
      rank(-abs(dx), subject) <= 2: +1.7
      log(rivals()): +0.2
      rank(iou, object) == 1: +0.9

  # 690 labels; validation AP 0.83 on 147
  - predicate: read
    phrase: reading
    id: read book
    subject: person
    object: book
    correlated: [hold, open]
    when:
      - gap / subject.height <= 0.44
      - dx / (subject.width + object.width) > -0.56
    base: -4
    evidence:
      iou / best(iou, subject): +0.2
      min(subject.aspect, 0.8): +1.9
      inside(object, subject) < 0.2: -0.9
      rank(-distance, subject) == 1: +0.8
      min(object.aspect, 1.4): +1.5
      subject.width / image.width < 0.2: -0.9
      log(rivals(subject)): -1.2
      down(subject, object) < -0.6: -0.8
      min(iou / best(iou, object), 0.82): +1.6

  # 621 labels; validation AP 0.70 on 120
  - predicate: read
    phrase: reading
    id: read laptop
    subject: person
    object: laptop
    when:
      - abs(dx) / subject.width <= 3.55
    base: -2.2
    evidence:
      rank(-distance, subject) == 1: +1
      min(abs(object.bottom - subject.bottom) / subject.height, 1.7): -1.1
      rank(-distance, object) == 1: +0.8
      -0.8 < dx / (subject.width + object.width) < 0.9: +1
      object.height / image.height > 0.5: -0.8
      rank(iou, subject) == 1: +1
      log(rivals(subject)): -0.5
      overlap_x / subject.width > 0.9: -0.6
      abs(dx) / subject.width > 1.6: -0.8
      min(abs(subject.cx / image.width - 0.5), 0.4): +1.2

  # 188 labels; validation AP 0.48 on 39
  - predicate: read
    phrase: reading
    id: read cell phone
    subject: person
    object: cell phone
    correlated: [hold]
    when:
      - abs(object.bottom - subject.bottom) / subject.height <= 0.84
    base: -3.9
    evidence:
      iou / best(iou, subject): +0.7
      (object.top - subject.top) / subject.height < 0.3: -0.5
      min(object.aspect, 1.8): +0.6
      iou / best(iou, subject) < 0.2: -1.3
      rank(-abs(dx), subject) == 1: +0.4
      object.top / image.height: +1.3
      0.2 < down(object, subject) < 0.9: +0.6
      gap / subject.height > 0.524: -1.4
      min(abs(subject.cx / image.width - 0.5), 0.4): +1.1
      rank(-distance, subject) == 1: +0.3

  # 16 labels; validation AP 0.08 on 7
  - predicate: release
    phrase: releasing
    id: release bird
    subject: person
    object: bird
    correlated: [watch]
    when:
      - abs(dx) / object.width <= 7
      - down(subject, object) > -3
    base: -5.6
    evidence:
      -1 < dy / (subject.height + object.height) < -0.4: +0.7
      log(rivals(subject)): -0.8
      (subject.bottom - object.top) / object.height > 4: +0.9
      -1.8 < (object.bottom - subject.bottom) / subject.height < -0.3: +1
      -0.8 < dx / (subject.width + object.width) < 0.8: +1.2
      log(rivals(object)): +0.7
      -2.2 < (object.top - subject.top) / subject.height < 0.2: +0.8

  # 87 labels; validation AP 0.15 on 14
  - predicate: repair
    phrase: repairing
    id: repair bicycle
    subject: person
    object: bicycle
    correlated: [inspect]
    when:
      - abs(dx) / object.width <= 1.15
      - down(subject, object) > -0.45
    base: -6.1
    evidence:
      overlap_y / subject.height > 0.8: +0.6
      log(rivals()): -1.2
      dy / (subject.height + object.height) < 0.1: +0.6
      -0.5 < dx / (subject.width + object.width) < -0.2: +1.4
      0.1 < dx / (subject.width + object.width) < 0.5: +1.1
      rank(iou, subject) == 1: +1.6
      min(subject.width / image.width, 0.5): +2.1
      log(rivals(object)): +1.1
      (subject.bottom - object.top) / object.height < 0.9: -0.7
      -0.3 < (object.top - subject.top) / subject.height < 0.3: +0.8

  # 63 labels; validation AP 0.09 on 18
  - predicate: repair
    phrase: repairing
    id: repair boat
    subject: person
    object: boat
    when:
      - gap / subject.height <= 0.85
    base: -2.9
    evidence:
      min(abs(object.bottom - subject.bottom) / subject.height, 16): +0.2
      subject.height / image.height: +1.5
      log(rivals()): -0.7
      min(subject.aspect, 1): -2
      object.height / image.height: +1.2
      down(object, subject) < -0.6: -1.9
      -0.1 < (object.bottom - subject.bottom) / subject.height < 28: -1
      abs(object.cx / image.width - 0.5) < 0.02: -0.6
      min(object.width / image.width, 0.8): +2.8
      min(object.aspect, 2.5): -0.9

  # 125 labels; validation AP 0.16 on 26
  - predicate: repair
    phrase: repairing
    id: "repair (others)"
    subject: person
    object: repair_objects
    when:
      - gap / subject.height <= 1.7
      - dx / (subject.width + object.width) <= 0.85
    base: -6
    evidence:
      object.label in ["traffic light", "toilet", "oven", "sink"]: +3.1
      object.label in ["laptop", "truck", "clock", "hair drier"]: +1.4
      log(rivals()): -0.6
      min(overlap_y / subject.height, 0.8): +1.4
      object.height / subject.height > 3.2: -1.7
      object.label == "repair_unlikely_objects": -0.9
      gap / subject.height > 0: -1.1
      min(abs(dx) / object.width, 0.6): +1.5
      subject.width / image.width < 0.1: -0.9
      object.area / subject.area < 0.1: -0.9
      -0.8 < down(object, subject) < 0.4: +0.4
      object.label == "repair_likely_objects": +0.5
      object.height / image.height < 0.1: -1.1
      subject.aspect < 0.5: -0.4

  # 4,040 labels; validation AP 0.64 on 806
  - predicate: ride
    phrase: riding
    id: ride boat
    subject: person
    object: boat
    when:
      - gap / subject.height <= 1.9
      - (subject.bottom - object.top) / object.height <= 1.4
    base: -4.1
    evidence:
      iou / best(iou, subject): +0.4
      log(rivals()): -0.2
      overlap_x / subject.width: +1.8
      -0.1 < (subject.bottom - object.top) / object.height < 1: +1
      rank(-abs(dx), subject) == 1: +0.4
      object.area / best(object.area, subject): +0.8
      rank(iou, subject) == 1: +0.7
      object.aspect < 1: -0.3
      min(gap / subject.height, 0.6666): -1.7

  # 2,202 labels; validation AP 0.70 on 420
  - predicate: ride
    phrase: riding
    id: ride bicycle
    subject: person
    object: bicycle
    correlated: [straddle, sit on]
    when:
      - overlap_x / subject.width > 0.02
      - overlap_x / subject.width > 0.18
    base: -6.2
    evidence:
      min(abs(dx) / subject.width, 0.6): -1
      rank(iou, subject) == 1: +1.1
      0.6 < (subject.bottom - object.top) / object.height < 0.9: +0.3
      log(rivals()): -0.2
      0.7 < down(object, subject) < 1.8: +0.7
      rank(iou, object) == 1: +0.7
      overlap_x / subject.width: +1.6
      min(overlap_x / object.width, 0.7): +2.3
      min(object.bottom / image.height, 0.85): +1.5
      0.1 < (object.bottom - subject.bottom) / subject.height < 1.6: +0.4

  # 1,681 labels; validation AP 0.77 on 366
  - predicate: ride
    phrase: riding
    id: ride skateboard
    subject: person
    object: skateboard
    correlated: [stand on]
    when:
      - abs(dx) / subject.width <= 1.04
      - abs(dx) / subject.width <= 0.76
    base: -4.5
    evidence:
      log(rivals()): -0.4
      0.75 < down(object, subject) < 1.1: +0.5
      rank(-abs(dx), subject) == 1: +0.7
      min(object.aspect, 1.5): +0.7
      -0.3 < (subject.bottom - object.top) / object.height < 1.9: +0.7
      distance / subject.height < 0.35: -0.8
      rank(iou, object) == 1: +0.6
      0 < (object.bottom - subject.bottom) / subject.height < 0.1: +0.4
      min(overlap_x / object.width, 0.65): +2.1
      rank(iou, subject) == 1: +0.5

  # 1,525 labels; validation AP 0.88 on 284
  - predicate: ride
    phrase: riding
    id: ride horse
    subject: person
    object: horse
    correlated: [straddle]
    when:
      - abs(dx) / subject.width <= 4.05
      - abs(dx) / subject.width <= 2.7
    base: -0.2
    evidence:
      min(abs(dx) / object.width, 0.9): -3.8
      rank(iou, object) == 1: +1.1
      down(object, subject) < 0.7: -1.1
      log(rivals(object)): -0.8
      rank(-abs(dx), subject) == 1: +0.8
      down(object, subject) < 0.5: -1.7
      0.2 < (object.bottom - subject.bottom) / subject.height < 1.6: +0.6
      (object.top - subject.top) / subject.height < 0.1: -0.7
      rank(iou, subject) == 1: +0.7
      min(overlap_y / subject.height, 0.3): -2.4

  # 1,517 labels; validation AP 0.65 on 301
  - predicate: ride
    phrase: riding
    id: ride bus
    subject: person
    object: bus
    when:
      - gap / subject.height <= 2.1
    base: -6.1
    evidence:
      overlap_x / subject.width: +1.9
      (subject.bottom - object.top) / object.height > 0.9: -0.3
      object.bottom / image.height: +1.7
      rank(-distance, subject) == 1: +1.3
      dy / (subject.height + object.height) < -0.05: -0.3
      down(subject, object) > 0.75: -0.8
      distance / subject.height > 6: -0.3
      min(object.height / subject.height, 2.5): +0.8
      subject.width / image.width: +1.7
      down(subject, object) < 0.2: +0.3

  # 1,363 labels; validation AP 0.70 on 294
  - predicate: ride
    phrase: riding
    id: ride motorcycle
    subject: person
    object: motorcycle
    correlated: [sit on, straddle]
    when:
      - abs(dx) / object.width <= 2.1
      - abs(dx) / subject.width <= 2.75
    base: -2.6
    evidence:
      min(iou, 0.4): +2.3
      iou / best(iou, subject): +1.3
      (subject.bottom - object.top) / object.height > 0.9: -0.6
      min(abs(dx) / subject.width, 2): -1.1
      log(rivals(object)): -0.4
      object.height / image.height > 0.6: -0.5
      0.5 < (subject.bottom - object.top) / object.height < 1: +0.5
      rank(iou, subject) == 1: +0.9
      (subject.bottom - object.top) / object.height > 0.8: -0.4
      rank(iou, object) == 1: +0.4

  # 683 labels; validation AP 0.56 on 126
  - predicate: ride
    phrase: riding
    id: ride skis
    subject: person
    object: skis
    correlated: [wear]
    when:
      - gap / subject.height <= 0.78
      - gap / subject.height <= 0.42
    base: -2.4
    evidence:
      iou / best(iou, object): +0.8
      log(rivals(subject)): -0.2
      down(object, subject) < 0.7: -1.2
      min(abs(dx) / subject.width, 1.8): -0.6
      log(rivals()): -0.2
      subject.bottom / image.height > 0.8: -0.4
      min(overlap_x / subject.width, 0.6): +2.2
      log(subject.aspect): +0.5
      rank(iou, object) == 1: +0.8
      0.4 < (subject.bottom - object.top) / object.height < 1.2: +0.4

  # 631 labels; validation AP 0.74 on 146
  - predicate: ride
    phrase: riding
    id: ride snowboard
    subject: person
    object: snowboard
    correlated: [wear, stand on]
    when:
      - abs(dx) / object.width <= 4.05
      - distance / subject.height <= 1.88
    base: -3.5
    evidence:
      iou / best(iou, object): +1.2
      log(rivals(subject)): -0.5
      0.8 < down(object, subject) < 1.3: +0.6
      min(subject.aspect, 1): +1.1
      min(overlap_x / object.width, 0.7): +2
      subject.bottom / image.height > 0.85: -0.8
      iou / best(iou, subject) < 0.8: -0.8
      distance / subject.height < 0.2: -1.1
      log(rivals()): -0.2
      rank(iou, object) == 1: +0.7

  # 590 labels; validation AP 0.74 on 127
  - predicate: ride
    phrase: riding
    id: ride car
    subject: person
    object: car
    when:
      - distance / subject.height <= 5.9
      - dx / (subject.width + object.width) <= 0.56
    base: -5.3
    evidence:
      inside(subject, object): +2.1
      min(subject.aspect, 1): +1.8
      min(abs(dx) / object.width, 1.05): -2.4
      0.6 < down(object, subject) < 2.4: +0.6
      min(subject.top / image.height, 0.35): +2.2
      rank(iou, subject) == 1: +1.2
      abs(dx) / subject.width > 3.5: -1.2
      0.2 < (object.bottom - subject.bottom) / subject.height < 6: +0.5
      subject.bottom / image.height < 0.35: -0.6
      (subject.bottom - object.top) / object.height > 0.9: -0.8

  # 581 labels; validation AP 0.66 on 83
  - predicate: ride
    phrase: riding
    id: ride train
    subject: person
    object: train
    base: -2.7
    evidence:
      inside(subject, object): +2.1
      down(subject, object) < 0: +1.8
      (object.top - subject.top) / subject.height > -0.6: +0.5
      min(object.width / image.width, 0.8): +1.3
      0.6 < down(object, subject) < 3.6: +0.4
      dx / (subject.width + object.width) > 0.3: -0.4
      (subject.bottom - object.top) / object.height > 1.2: -1
      overlap_x / object.width > 0.15: +0.3
      rank(-abs(dx), object) <= 2: -0.3
      subject.area / best(subject.area, object) < 0.1: -0.4

  # 458 labels; validation AP 0.82 on 85
  - predicate: ride
    phrase: riding
    id: ride elephant
    subject: person
    object: elephant
    when:
      - abs(dx) / object.width <= 1.18
      - overlap_x / subject.width > 0.02
    base: -2.7
    evidence:
      -0.4 < down(subject, object) < 0.1: +1.1
      min(abs(dx) / object.width, 0.6): -2
      dy / (subject.height + object.height) < 0: -2.4
      rank(iou, subject) == 1: +1
      0 < (object.bottom - subject.bottom) / subject.height < 3.5: +1
      log(object.aspect): -0.9
      subject.area / best(subject.area, object) < 0.5: -0.9
      dy / (subject.height + object.height) < 0.2: -1.2
      overlap_x / subject.width: +2.2
      log(rivals(subject)): -0.9

  # 284 labels; validation AP 0.64 on 36
  - predicate: ride
    phrase: riding
    id: ride airplane
    subject: person
    object: airplane
    when:
      - dx / (subject.width + object.width) <= 0.58
    base: -4.9
    evidence:
      -0.1 < dy / (subject.height + object.height) < 0.4: +1
      min(subject.aspect, 0.9): +2.1
      inside(subject, object): +1.2
      log(rivals()): -0.2
      log(object.aspect): -0.5
      1 < down(object, subject) < 4.5: +0.5
      subject.top / image.height > 0.5: -0.5
      -0.3 < dx / (subject.width + object.width) < 0.3: +0.5
      object.bottom / image.height > 0.95: +0.4
      rank(iou, subject) == 1: +0.5

  # 278 labels; validation AP 0.69 on 64
  - predicate: ride
    phrase: riding
    id: ride truck
    subject: person
    object: truck
    when:
      - dx / (subject.width + object.width) <= 0.56
      - dx / (subject.width + object.width) > -0.64
    base: -3.7
    evidence:
      min(abs(object.bottom - subject.bottom) / subject.height, 3): +0.4
      inside(subject, object): +1.5
      abs(dx) / subject.width > 5: -0.6
      down(subject, object) > 0.6: -0.8
      dy / (subject.height + object.height) > 0.45: +1.1
      subject.bottom / image.height < 0.3: -0.7
      -0.1 < (subject.bottom - object.top) / object.height < 0.9: +0.7
      rank(iou, subject) == 1: +1.1
      abs(dx) / subject.width > 8.5: -1
      abs(object.cx / image.width - 0.5) > 0.1: -0.3

  # 221 labels; validation AP 0.71 on 46
  - predicate: ride
    phrase: riding
    id: ride surfboard
    subject: person
    object: surfboard
    correlated: [stand on]
    when:
      - (subject.bottom - object.top) / object.height <= 2.05
      - abs(dx) / object.width <= 3.4
    base: -5.4
    evidence:
      0 < (object.bottom - subject.bottom) / subject.height < 0.6: +0.9
      min(overlap_x / object.width, 0.7): +1.8
      0.1 < dy / (subject.height + object.height) < 0.6: +0.9
      log(rivals()): -0.8
      subject.height / image.height: -0.9
      min(distance / subject.height, 0.6): +2.7
      iou / best(iou, object): +1.5
      subject.bottom / image.height > 0.9: -1.2
      min(subject.aspect, 0.8): +2.2
      object.height / image.height > 0.2: -0.8

  # 9 labels; validation AP 0.06 on 1
  - predicate: ride
    phrase: riding
    id: "ride (others)"
    subject: person
    object: [sheep, cow, giraffe]
    base: -6.5
    evidence:
      abs(dx) / object.width < 0.2: +0.6
      -0.3 < (subject.bottom - object.top) / object.height < 0.8: +1.3
      log(rivals()): -0.4
      object.label == "sheep": -1.7
      overlap_x / subject.width: +1.6
      min(abs(dx) / subject.width, 1.5): -1.1
      0.1 < (object.bottom - subject.bottom) / subject.height < 2.5: +1

  # 749 labels; validation AP 0.48 on 149
  - predicate: row
    phrase: rowing
    id: row boat
    subject: person
    object: boat
    correlated: [sit on, ride]
    when:
      - gap / subject.height <= 2.15
      - object.area / subject.area <= 270
    base: -7.4
    evidence:
      -0.1 < (object.top - subject.top) / subject.height < 1.2: +1
      object.width / image.width: +0.3
      0.1 < (object.bottom - subject.bottom) / subject.height < 1: +0.9
      rank(-distance, subject) == 1: +0.7
      log(object.aspect): +0.8
      min(overlap_x / object.width, 0.55): +3.5
      log(rivals(object)): +0.4
      object.area / best(object.area, subject): +1.3
      subject.width / image.width < 0.04: -0.7
      iou / best(iou, subject) < 0.1: -1.3

  # 510 labels; validation AP 0.33 on 90
  - predicate: run
    phrase: running
    id: run horse
    subject: person
    object: horse
    correlated: [ride]
    when:
      - gap / subject.height <= 1.9
    base: -11.4
    evidence:
      min(inside(subject, object), 0.8): +1.1
      min(subject.aspect, 1): +2.5
      rank(-distance, object) == 1: +0.7
      0.2 < (object.bottom - subject.bottom) / subject.height < 2.4: +1.3
      rank(-abs(dx), object) <= 2: +1.8
      min(subject.aspect, 0.6): +3.3
      rank(iou, object) == 1: +0.8
      -0.05 < down(subject, object) < 0.55: +0.8
      rank(-abs(dx), subject) == 1: +0.7
      object.bottom / image.height > 0.95: -0.4

  # 20 labels; validation AP 0.04 on 4
  - predicate: run
    phrase: running
    id: run dog
    subject: person
    object: dog
    when:
      - object.area / subject.area <= 1.3
      - subject.aspect <= 0.85
    base: -3.9
    evidence:
      object.top / image.height > 0.7: +0.8
      subject.bottom / image.height > 0.9: -1
      abs(dx) / subject.width < 0.4: -1
      0.6 < down(object, subject) < 1.3: +1.3
      log(rivals(object)): -1
      (object.bottom - subject.bottom) / subject.height > 0.3: +1
      object.area / subject.area > 0.9: -1
      subject.width / image.width > 0.55: -1.1

  # 380 labels; validation AP 0.33 on 75
  - predicate: sail
    phrase: sailing
    id: sail boat
    subject: person
    object: boat
    when:
      - gap / subject.height <= 1.78
    base: -2.4
    evidence:
      0.8 < down(subject, object) < 1: +1
      0.7 < (subject.bottom - object.top) / object.height < 1: +1
      min(object.aspect, 4): -0.6
      gap / subject.height > 0: -1.8
      object.width / image.width > 0.7: -0.8
      log(rivals(object)): -0.4
      -0.8 < (object.top - subject.top) / subject.height < 1: -1
      (object.top - subject.top) / subject.height < -24: +1.4
      -0.6 < (object.bottom - subject.bottom) / subject.height < 3: +1

  # 83 labels; validation AP 0.16 on 18
  - predicate: scratch
    phrase: scratching
    id: scratch dog
    subject: person
    object: dog
    correlated: [pet]
    when:
      - gap / subject.height <= 0.13
    base: -2.7
    evidence:
      subject.width / image.width < 0.3: -0.8
      iou / best(iou, subject): +1
      subject.height / image.height > 0.9: -0.3
      iou > 0.5: -0.6
      (object.top - subject.top) / subject.height > 0.6: -0.5
      -1 < (object.top - subject.top) / subject.height < -0.1: +0.5
      subject.aspect < 0.4: -0.7

  # 49 labels; validation AP 0.36 on 12
  - predicate: scratch
    phrase: scratching
    id: scratch cat
    subject: person
    object: cat
    correlated: [pet]
    when:
      - gap / subject.height <= 0
    base: -1.8
    evidence:
      object.height / subject.height > 1: +0.8
      subject.width / image.width < 0.3: -0.8
      0.15 < dx / (subject.width + object.width) < 0.4: +0.6
      object.height / image.height < 0.7: -0.6
      distance / subject.height < 0.2: -0.6
      subject.width / image.width < 0.2: -1.2

  # 68 labels; validation AP 0.29 on 12
  - predicate: serve
    phrase: serving
    id: serve sports ball
    subject: person
    object: sports ball
    base: -3.9
    evidence:
      log(rivals()): -0.5
      -1 < (object.bottom - subject.bottom) / subject.height < 0: -0.7
      subject.width / image.width < 0.2: -0.8
      min(distance / subject.height, 1.2): +1.2
      rank(-abs(dx), object) == 1: +0.9

  # 20 labels; validation AP 0.37 on 5
  - predicate: set
    phrase: setting
    id: "set (others)"
    subject: person
    object: [umbrella, clock]
    correlated: [hold]
    when:
      - gap / subject.height <= 0.08
    base: -5.5
    evidence:
      object.label == "umbrella": -1.5
      object.height / image.height: +0.4
      object.width / image.width < 0.2: -1.2
      -3 < (object.top - subject.top) / subject.height < 0: +1.1
      log(rivals()): -0.6
      min(object.height / subject.height, 3.5): +0.8
      subject.width / image.width > 0.3: +0.8
      distance / subject.height < 0.3: -1
      object.label == "clock": +1.5
      iou < 0.05: -0.7

  # 111 labels; validation AP 0.65 on 26
  - predicate: shear
    phrase: shearing
    id: shear sheep
    subject: person
    object: sheep
    when:
      - overlap_y / subject.height > 0.08
      - abs(dx) / object.width <= 2.8
    base: -3.7
    evidence:
      min(iou, 0.7): +1.8
      iou < 0.1: -1.1
      min(subject.aspect, 0.7): +1.7
      log(rivals(subject)): -1
      distance / subject.height < 0.2: -0.9
      min(overlap_x / object.width, 0.8): +1.9
      object.top / image.height < 0.2: -0.8
      object.area / subject.area < 0.3: -0.8
      subject.height / image.height < 0.2: -0.8
      min(subject.aspect, 1.1): +1.1

  # 2 labels; none in the validation split
  - predicate: sign
    phrase: signing
    id: "sign (others)"
    subject: person
    object: [sports ball, baseball bat]
    base: -7.8

  # 81 labels; validation AP 0.35 on 18
  - predicate: sip
    phrase: sipping
    id: sip cup
    subject: person
    object: cup
    correlated: [drink with, hold]
    when:
      - gap / subject.height <= 0.38
      - down(subject, object) > -1.6
    base: -2.1
    evidence:
      subject.width / image.width: +1.1
      inside(object, subject) < 0.9: -0.3
      object.top / image.height > 0.55: -0.7
      min(abs(dx) / object.width, 2): -0.6
      object.height / subject.height > 0.55: -1.3
      subject.bottom / image.height < 0.94: -0.7
      0.1 < (object.top - subject.top) / subject.height < 0.5: +0.8
      rank(-distance, subject) == 1: +0.8
      -0.1 < dy / (subject.height + object.height) < 0.05: -0.5
      object.width / image.width < 0.1: -0.6

  # 47 labels; validation AP 0.63 on 10
  - predicate: sip
    phrase: sipping
    id: sip wine glass
    subject: person
    object: wine glass
    correlated: [hold]
    when:
      - abs(dx) / object.width <= 1.7
      - object.area / subject.area <= 0.8
    base: -4.6
    evidence:
      min(object.aspect, 2.4): +0.4
      -0.4 < dy / (subject.height + object.height) < 0.1: +1
      log(rivals()): -0.9
      min(object.aspect, 1.4): +1.8
      -0.25 < dx / (subject.width + object.width) < 0.1: +0.8
      -0.3 < (object.top - subject.top) / subject.height < 0.4: +1.2
      subject.width / image.width < 0.4: -1.1
      overlap_y / subject.height > 0.5: -0.7
      object.top / image.height < 0.1: -0.9
      rank(iou, object) == 1: -0.9

  # 32 labels; validation AP 0.16 on 8
  - predicate: sip
    phrase: sipping
    id: sip spoon
    subject: person
    object: spoon
    correlated: [hold, lick]
    when:
      - overlap_y / object.height > 0.86
      - abs(dx) / object.width <= 2.6
    base: -2.4
    evidence:
      log(object.aspect): +0.8
      (object.top - subject.top) / subject.height > 0.5: -0.6
      subject.bottom / image.height < 0.7: -1.2

  # 3,182 labels; validation AP 0.76 on 693
  - predicate: sit at
    phrase: sitting at
    id: sit at dining table
    subject: person
    object: dining table
    when:
      - gap / subject.height <= 2.15
      - down(subject, object) <= 1.4
    base: -1.5
    evidence:
      log(rivals(subject)): -1
      gap / subject.height > 0.16: -0.8
      rank(iou, subject) == 1: +1.3
      object.width / subject.width > 8: -0.7
      -0.2 < (subject.bottom - object.top) / object.height < 1.5: +0.7
      min(abs(dx) / subject.width, 3): -0.2
      min(subject.top / image.height, 0.3): +1.8
      down(subject, object) > 0.7: -0.9
      gap / subject.height > 0.92: -1.1
      min(subject.aspect, 0.7): +1.1

  # 2,374 labels; validation AP 0.51 on 427
  - predicate: sit on
    phrase: sitting on
    id: sit on boat
    subject: person
    object: boat
    correlated: [ride]
    when:
      - gap / subject.height <= 1.38
    base: -7.2
    evidence:
      iou < 0.02: -0.2
      0.1 < (object.bottom - subject.bottom) / subject.height < 6: +1.1
      min(subject.aspect, 0.8): +2.4
      rank(-abs(dx), subject) == 1: +0.9
      min(object.aspect, 9): +0.2
      min(subject.height / image.height, 0.3): +2.4
      min(gap / subject.height, 0.6296): -3.7
      -0.4 < (object.bottom - subject.bottom) / subject.height < 3: +0.8
      object.area / best(object.area, subject): +1
      min(overlap_x / object.width, 0.2): +4.4

  # 1,990 labels; validation AP 0.98 on 429
  - predicate: sit on
    phrase: sitting on
    id: sit on bench
    subject: person
    object: bench
    when:
      - gap / subject.height <= 2.15
      - gap / subject.height <= 1.3
    base: -0.8
    evidence:
      iou / best(iou, subject): +2
      subject.aspect > 1.2: -2.8
      rank(-abs(dx), subject) == 1: +1.8
      min(abs(object.bottom - subject.bottom) / subject.height, 0.6): -2.5
      subject.aspect < 0.4: -1.6
      (object.top - subject.top) / subject.height < 0.1: -0.8
      overlap_x / object.width < 0.1: -1.4
      subject.area / best(subject.area, object): -1.7
      rank(iou, subject) == 1: +1.5
      0.4 < down(object, subject) < 1.7: +1

  # 1,901 labels; validation AP 0.50 on 346
  - predicate: sit on
    phrase: sitting on
    id: sit on bicycle
    subject: person
    object: bicycle
    correlated: [straddle, ride]
    when:
      - abs(dx) / object.width <= 1.74
      - dx / (subject.width + object.width) > -0.42
    base: -6.5
    evidence:
      min(iou, 0.4): +1.3
      min(abs(dx) / object.width, 0.7): -1.8
      iou / best(iou, subject): +1.2
      0.7 < down(object, subject) < 1.9: +0.5
      rank(-abs(dx), subject) == 1: +0.7
      min(subject.bottom / image.height, 0.75): +1.7
      down(object, subject) < 0.6: -1.3
      -0.3 < dx / (subject.width + object.width) < 0.35: +1.3
      rank(iou, object) == 1: +0.5
      min(subject.aspect, 0.5): +1.6

  # 1,683 labels; validation AP 0.81 on 342
  - predicate: sit on
    phrase: sitting on
    id: sit on motorcycle
    subject: person
    object: motorcycle
    correlated: [straddle, ride]
    when:
      - abs(dx) / object.width <= 1.98
      - gap / subject.height <= 1.2
    base: -4.2
    evidence:
      min(iou, 0.4): +4.6
      log(rivals()): -0.2
      iou / best(iou, subject): +1.5
      min(object.width / subject.width, 2): +0.6
      min(abs(dx) / subject.width, 2.8): -0.8
      min(subject.height / image.height, 0.7): +1.3
      0 < (object.bottom - subject.bottom) / subject.height < 2.4: +0.6
      dy / (subject.height + object.height) < -0.05: -1.5
      subject.bottom / image.height < 0.7: -0.3
      rank(-abs(dx), subject) == 1: +0.4

  # 1,261 labels; validation AP 0.91 on 203
  - predicate: sit on
    phrase: sitting on
    id: sit on chair
    subject: person
    object: chair
    when:
      - dx / (subject.width + object.width) <= 1.1
      - (object.top - subject.top) / subject.height <= 1.7
    base: -9
    evidence:
      iou / best(iou, subject): +1.5
      rank(iou, object) == 1: +1.2
      -0.2 < (object.bottom - subject.bottom) / subject.height < 1.4: +1.2
      rank(-distance, subject) == 1: +1.3
      overlap_x / object.width: +1.7
      down(object, subject) < 0.4: -0.8
      min(subject.aspect, 0.6): +4.3
      rank(-abs(dx), subject) <= 2: +1.1
      0 < (object.top - subject.top) / subject.height < 1: +0.8
      rank(iou, subject) == 1: +1

  # 991 labels; validation AP 0.47 on 174
  - predicate: sit on
    phrase: sitting on
    id: sit on bus
    subject: person
    object: bus
    when:
      - gap / subject.height <= 1.22
    base: -5.1
    evidence:
      log(rivals(object)): +0.5
      inside(subject, object) < 0.84: -1
      min(subject.aspect, 0.8): +1.2
      object.bottom / image.height: +1.9
      (object.top - subject.top) / subject.height > 0.3: +0.9
      -0.05 < dy / (subject.height + object.height) < 0.25: +0.2
      rank(iou, subject) == 1: +1.1
      rank(iou, object) <= 2: -0.3
      subject.width / image.width > 0.26: +0.8
      0.4 < (object.bottom - subject.bottom) / subject.height < 9: +0.3

  # 896 labels; validation AP 0.94 on 176
  - predicate: sit on
    phrase: sitting on
    id: sit on couch
    subject: person
    object: couch
    base: -3.6
    evidence:
      0 < (object.top - subject.top) / subject.height < 0.6: +1
      min(overlap_x / subject.width, 0.8): +3.2
      subject.aspect > 1.4: -1.2
      overlap_x / object.width > 0.6: -1.1
      object.bottom / image.height < 0.64: -1.9
      rank(-distance, subject) == 1: +3.3
      subject.aspect < 0.4: -1.9
      log(rivals(object)): +0.9
      min(object.height / subject.height, 2.6): -1.1
      -0.05 < down(subject, object) < 0.4: +0.6

  # 319 labels; validation AP 0.57 on 46
  - predicate: sit on
    phrase: sitting on
    id: sit on airplane
    subject: person
    object: airplane
    when:
      - dx / (subject.width + object.width) <= 0.54
    base: -5.9
    evidence:
      -0.1 < dy / (subject.height + object.height) < 0.4: +0.7
      min(subject.aspect, 0.9): +2.7
      iou / best(iou, subject): +1.9
      object.height / image.height: +1.5
      1 < down(object, subject) < 3: +0.3
      -0.5 < dy / (subject.height + object.height) < -0.3: -1.2
      min(abs(dx) / object.width, 0.6): -1.5
      down(object, subject) < 0.1: -0.6
      rank(iou, object) <= 2: +0.4
      abs(object.bottom - subject.bottom) / subject.height < 0.8: -0.4

  # 304 labels; validation AP 0.65 on 52
  - predicate: sit on
    phrase: sitting on
    id: sit on train
    subject: person
    object: train
    base: -5.3
    evidence:
      inside(subject, object): +1.5
      min(subject.aspect, 0.6): +2.2
      object.width / image.width: +1.4
      object.bottom / image.height < 0.95: -0.4
      overlap_x / object.width: +2.1
      iou / best(iou, object): -0.9
      0.6 < down(object, subject) < 2.2: +0.3
      min(overlap_x / subject.width, 0.88): +1.5
      subject.top / image.height > 0.55: -0.5
      subject.aspect < 0.6: -0.4

  # 195 labels; validation AP 0.33 on 21
  - predicate: sit on
    phrase: sitting on
    id: sit on truck
    subject: person
    object: truck
    when:
      - abs(dx) / object.width <= 0.52
    base: -1.6
    evidence:
      0.4 < down(object, subject) < 4: +0.4
      subject.width / image.width < 0.06: -0.5
      down(subject, object) > 0.6: -1.3
      log(rivals(object)): +0.3
      subject.aspect < 0.4: -0.6
      -0.4 < (object.top - subject.top) / subject.height < 0.8: +0.5
      abs(dx) / subject.width > 7: -1.4
      object.width / image.width: +0.7
      subject.aspect < 0.3: -1
      subject.area / best(subject.area, object) < 0.1: -0.7

  # 153 labels; validation AP 0.73 on 36
  - predicate: sit on
    phrase: sitting on
    id: sit on bed
    subject: person
    object: bed
    when:
      - subject.aspect <= 2
    base: -2.4
    evidence:
      (object.top - subject.top) / subject.height < 0.2: -0.8
      subject.aspect > 1: -0.8
      iou / best(iou, subject): +1.1
      object.top / image.height: +2
      subject.aspect > 1.4: -1.1
      overlap_x / object.width < 0.2: -1.3
      subject.aspect < 0.8: +0.7
      subject.width / image.width: -1
      subject.aspect < 0.4: -1.3
      rank(iou, subject) == 1: +1.2

  # 56 labels; validation AP 0.68 on 7
  - predicate: sit on
    phrase: sitting on
    id: sit on toilet
    subject: person
    object: toilet
    when:
      - overlap_y / object.height > 0.35
      - gap / subject.height <= 0.05
    base: 1
    evidence:
      overlap_x / object.width < 0.4: -1.1
      distance / subject.height > 0.4: -0.9
      log(object.aspect): +0.8
      subject.aspect > 0.8: -0.7
      abs(object.cx / image.width - 0.5) > 0.1: +0.5

  # 47 labels; validation AP 0.05 on 9
  - predicate: sit on
    phrase: sitting on
    id: "sit on (others)"
    subject: person
    object: [skateboard, surfboard]
    when:
      - abs(dx) / object.width <= 2.2
    base: -10.5
    evidence:
      min(object.aspect, 5.5): -0.2
      inside(subject, object): +1.3
      -2.5 < down(subject, object) < 0.4: +0.5
      log(object.aspect): +1.6
      rank(-distance, subject) == 1: +1.7
      log(rivals()): +0.2
      min(subject.aspect, 0.8): +2.6
      object.label == "surfboard": +1
      object.top / image.height > 0.7: +0.7
      0.6 < down(object, subject) < 1: +0.8
      subject.area / best(subject.area, object) < 0.6: +0.8

  # 5 labels; validation AP 0.05 on 1
  - predicate: slide
    phrase: sliding
    id: slide pizza
    subject: person
    object: pizza
    correlated: [hold, carry, cook]
    base: -3
    evidence:
      log(rivals(subject)): -0.8
      iou > 0: -2.2
      0.5 < down(object, subject) < 0.7: +1.1
      object.height / subject.height > 0.3: -1.2
      log(rivals()): -0.9

  # 35 labels; validation AP 0.29 on 11
  - predicate: smell
    phrase: smelling
    id: smell cup
    subject: person
    object: cup
    when:
      - overlap_x / object.width > 0.1
      - object.height / subject.height <= 0.8
    base: -4.4
    evidence:
      min(object.aspect, 2.4): +1.1
      0.1 < (object.top - subject.top) / subject.height < 0.8: +0.7
      subject.top / image.height > 0.5: +0.7
      subject.width / image.width < 0.4: -1
      log(rivals()): +0.5
      iou / best(iou, object) < 0.55: -1.4
      object.top / image.height > 0.7: -0.7
      abs(dx) / subject.width < 0.1: +0.4

  # 9 labels; validation AP 0.00 on 5
  - predicate: smell
    phrase: smelling
    id: "smell (others)"
    subject: person
    object: [banana, donut, pizza, carrot, apple, broccoli]
    correlated: [hold]
    base: -5.6
    evidence:
      inside(object, subject): +1.2
      min(abs(dx) / object.width, 1.5): -1.1
      object.label in ["donut", "pizza", "carrot"]: -0.9
      subject.width / image.width < 0.4: -1

  # 18 labels; validation AP 0.15 on 3
  - predicate: spin
    phrase: spinning
    id: "spin (others)"
    subject: person
    object: [sports ball, frisbee]
    correlated: [catch]
    when:
      - overlap_x / object.width > 0.2
    base: -8.1
    evidence:
      min(object.aspect, 3.2): +0.9
      object.label == "frisbee": +1.5
      1.5 < (subject.bottom - object.top) / object.height < 11: +1
      object.area / best(object.area, subject) < 0.5: +1.1
      0.2 < dx / (subject.width + object.width) < 0.4: +0.6
      object.width / subject.width > 0.5: -0.9
      iou < 0.01: -0.8

  # 7 labels; validation AP 0.10 on 1
  - predicate: squeeze
    phrase: squeezing
    id: squeeze orange
    subject: person
    object: orange
    base: -3.7
    evidence:
      log(rivals()): -1
      0.1 < dx / (subject.width + object.width) < 0.2: +1.3
      0.1 < (object.top - subject.top) / subject.height < 1.1: +1.2

  # 4 labels; validation AP 0.00 on 1
  - predicate: stab
    phrase: stabbing
    id: stab person
    subject: person
    object: person
    base: -7.4
    evidence:
      log(rivals(subject)): -1.6
      subject.width / image.width < 0.4: -1.7
      object.height / image.height < 0.7: -1.4

  # 1,621 labels; validation AP 0.43 on 350
  - predicate: stand on
    phrase: standing on
    id: stand on boat
    subject: person
    object: boat
    when:
      - gap / subject.height <= 0.56
    base: -1.6
    evidence:
      object.height / image.height: +0.8
      min(subject.aspect, 0.8): -3.2
      iou / best(iou, subject): +1.6
      (subject.bottom - object.top) / object.height > 0.8: -0.4
      iou / best(iou, object): +0.6
      min(overlap_y / object.height, 0.4): -2
      (object.bottom - subject.bottom) / subject.height < -0.1: -1.6
      subject.top / image.height: -1.3
      min(object.height / subject.height, 4): +0.3
      subject.area / best(subject.area, object): +0.8

  # 1,488 labels; validation AP 0.79 on 329
  - predicate: stand on
    phrase: standing on
    id: stand on skateboard
    subject: person
    object: skateboard
    correlated: [ride]
    when:
      - gap / subject.height <= 0.44
      - abs(dx) / subject.width <= 1.2
    base: -4.6
    evidence:
      iou / best(iou, object): +1.4
      0 < (object.bottom - subject.bottom) / subject.height < 0.25: +0.5
      min(object.aspect, 1.5): +0.8
      rank(iou, subject) == 1: +0.7
      abs(object.bottom - subject.bottom) / subject.height > 0.1: -0.4
      log(rivals()): -0.2
      distance / subject.height < 0.35: -0.9
      min(overlap_x / object.width, 0.6): +3
      min(abs(object.bottom - subject.bottom) / subject.height, 0.55): -2.3
      rank(-abs(dx), subject) == 1: +0.5

  # 892 labels; validation AP 0.55 on 140
  - predicate: stand on
    phrase: standing on
    id: stand on skis
    subject: person
    object: skis
    correlated: [wear]
    when:
      - abs(dx) / object.width <= 3.05
      - dx / (subject.width + object.width) <= 0.9
    base: -7.9
    evidence:
      rank(-abs(dx), object) == 1: +0.8
      0.8 < down(object, subject) < 1.15: +0.8
      min(overlap_x / subject.width, 0.6): +2.5
      min(subject.height / image.height, 0.8): +1.3
      rank(iou, subject) == 1: +0.7
      rank(iou, object) == 1: +0.9
      0.5 < (object.top - subject.top) / subject.height < 1.8: +0.7
      -2 < (subject.bottom - object.top) / object.height < 0.8: +0.5
      min(overlap_x / object.width, 0.4): +3.6
      min(object.top / image.height, 0.7): +1.2

  # 651 labels; validation AP 0.76 on 160
  - predicate: stand on
    phrase: standing on
    id: stand on snowboard
    subject: person
    object: snowboard
    correlated: [wear, ride]
    when:
      - overlap_x / object.width > 0.08
      - distance / subject.height <= 1.26
    base: -4.1
    evidence:
      iou / best(iou, subject): +1.4
      (subject.bottom - object.top) / object.height > 0.9: -0.9
      rank(-distance, object) == 1: +1
      log(rivals()): -0.2
      object.height / image.height > 0.5: -1.2
      min(overlap_x / object.width, 0.75): +1.8
      log(rivals(subject)): -0.7
      min(object.aspect, 0.6): +3.3
      subject.top / image.height: -1.2
      (subject.bottom - object.top) / object.height > 1.9: -1.1

  # 154 labels; validation AP 0.66 on 37
  - predicate: stand on
    phrase: standing on
    id: stand on surfboard
    subject: person
    object: surfboard
    correlated: [ride]
    when:
      - gap / subject.height <= 0.23
      - (subject.bottom - object.top) / object.height <= 2.2
    base: -2.7
    evidence:
      0.8 < down(object, subject) < 1.2: +0.6
      log(rivals()): -1.2
      0 < (object.bottom - subject.bottom) / subject.height < 0.8: +1
      object.height / image.height > 0.2: -0.4
      distance / subject.height < 0.4: -1.2
      min(overlap_x / object.width, 0.6): +2.1
      0.5 < down(object, subject) < 1: +0.5
      object.width / image.width > 0.5: -0.9
      0.4 < (object.top - subject.top) / subject.height < 1: +0.8
      subject.bottom / image.height > 0.9: -1

  # 4 labels; none in the validation split
  - predicate: stand on
    phrase: standing on
    id: "stand on (others)"
    subject: person
    object: [chair, toilet]
    base: -8.1
    evidence:
      object.label == "toilet": +1.6
      0.2 < (object.bottom - subject.bottom) / subject.height < 0.5: +1.6
      log(rivals()): -0.8
      0.15 < dy / (subject.height + object.height) < 0.5: +1.3

  # 1,267 labels; validation AP 0.74 on 240
  - predicate: stand under
    phrase: standing under
    id: stand under umbrella
    subject: person
    object: umbrella
    correlated: [hold]
    when:
      - abs(dx) / subject.width <= 2.1
      - overlap_x / subject.width > 0.02
    base: -10.8
    evidence:
      rank(-abs(dx), subject) == 1: +0.7
      -0.55 < dy / (subject.height + object.height) < -0.1: +0.6
      overlap_x / subject.width: +2.1
      min(subject.height / image.height, 0.4): +2.4
      rank(-distance, subject) == 1: +0.7
      -1 < dy / (subject.height + object.height) < 0.5: +2
      min(overlap_x / object.width, 0.5): +2.8
      min(object.width / subject.width, 1): +2.3
      subject.bottom / image.height: +1.2
      -1 < (object.bottom - subject.bottom) / subject.height < -0.8: +0.4

  # 31 labels; validation AP 0.13 on 7
  - predicate: stand under
    phrase: standing under
    id: "stand under (others)"
    subject: person
    object: [traffic light, stop sign]
    when:
      - gap / subject.height <= 1.4
      - abs(dx) / object.width <= 4
    base: -2.9
    evidence:
      min(abs(dx) / subject.width, 2.4): -0.9
      0.4 < down(subject, object) < 3: +1.4
      log(rivals()): -0.4
      -1.8 < (object.top - subject.top) / subject.height < -0.4: +0.2
      object.height / image.height > 0.5: +0.9
      object.bottom / image.height < 0.3: -1.4
      subject.top / image.height > 0.6: -1.3
      subject.top / image.height < 0.45: -0.7
      -1.8 < (object.top - subject.top) / subject.height < -0.2: +1
      object.width / image.width < 0.05: +0.7

  # 40 labels; validation AP 0.06 on 11
  - predicate: stick
    phrase: sticking
    id: stick knife
    subject: person
    object: knife
    correlated: [wield, hold]
    base: -3.5
    evidence:
      inside(object, subject): +0.4
      object.height / subject.height < 0.3: -0.5
      object.width / subject.width < 0.1: +0.7
      min(distance / subject.height, 1.1): -0.9
      rank(-abs(dx), object) == 1: +0.7

  # 29 labels; validation AP 0.25 on 8
  - predicate: stick
    phrase: sticking
    id: stick fork
    subject: person
    object: fork
    correlated: [hold]
    when:
      - gap / subject.height <= 0
      - (subject.bottom - object.top) / object.height <= 7
    base: -2.1
    evidence:
      log(rivals()): -0.6
      0.05 < dy / (subject.height + object.height) < 0.45: +0.9
      subject.width / image.width < 0.2: -1.1

  # 34 labels; validation AP 0.10 on 3
  - predicate: stir
    phrase: stirring
    id: stir bowl
    subject: person
    object: bowl
    when:
      - gap / subject.height <= 0.65
      - (subject.bottom - object.top) / object.height <= 3.6
    base: -1.4
    evidence:
      object.width / image.width < 0.3: -1.2
      0.2 < dy / (subject.height + object.height) < 0.3: +0.7
      0.2 < (subject.bottom - object.top) / object.height < 0.8: +0.7
      overlap_x / subject.width < 0.2: -0.9
      -1.2 < down(subject, object) < 0.2: +0.6
      distance / subject.height > 1.2: -0.7

  # 3 labels; validation AP 0.00 on 2
  - predicate: stir
    phrase: stirring
    id: "stir (others)"
    subject: person
    object: [carrot, broccoli]
    base: -6

  # 25 labels; validation AP 0.08 on 3
  - predicate: stop at
    phrase: stopping at
    id: "stop at (others)"
    subject: person
    object: [traffic light, stop sign]
    when:
      - abs(dx) / subject.width <= 12
      - abs(dx) / object.width <= 9
    base: -3.5
    evidence:
      log(rivals()): -0.7
      down(object, subject) < -2.5: +0.7
      -1.2 < dx / (subject.width + object.width) < 0.8: +1.1
      object.label == "stop sign": -2.1
      (object.top - subject.top) / subject.height > -0.8: -1.2
      min(subject.aspect, 2.1): +1.4
      gap / subject.height < 0.6: +0.6
      8 < (subject.bottom - object.top) / object.height < 11: +1.2
      0.8 < (subject.bottom - object.top) / object.height < 4: +0.7
      subject.bottom / image.height < 0.55: -1
      object.top / image.height > 0.3: -0.7

  # 2,247 labels; validation AP 0.66 on 454
  - predicate: straddle
    phrase: straddling
    id: straddle bicycle
    subject: person
    object: bicycle
    correlated: [ride, sit on]
    when:
      - abs(dx) / object.width <= 1.58
      - abs(dx) / object.width <= 1.12
    base: -5.1
    evidence:
      min(iou, 0.4): +1.9
      iou / best(iou, subject): +1.7
      min(abs(dx) / object.width, 0.6): -1.4
      dy / (subject.height + object.height) < 0.1: -0.6
      min(subject.width / image.width, 0.25): +3
      rank(iou, object) == 1: +0.8
      rank(-abs(dx), subject) == 1: +0.7
      down(object, subject) < 0.6: -1.2
      overlap_x / subject.width: +1.2
      0 < (object.bottom - subject.bottom) / subject.height < 0.8: +0.4

  # 1,584 labels; validation AP 0.74 on 319
  - predicate: straddle
    phrase: straddling
    id: straddle motorcycle
    subject: person
    object: motorcycle
    correlated: [sit on, ride]
    when:
      - abs(dx) / subject.width <= 2.55
      - (subject.bottom - object.top) / object.height <= 1.64
    base: -4.7
    evidence:
      min(iou, 0.4): +2.1
      iou / best(iou, subject): +0.9
      log(rivals()): -0.1
      overlap_x / subject.width: +1.7
      min(subject.height / image.height, 0.8): +1.3
      min(abs(dx) / subject.width, 2): -0.7
      0 < (object.bottom - subject.bottom) / subject.height < 0.6: +0.3
      object.area / subject.area > 9: -0.9
      rank(iou, subject) == 1: +0.7
      0 < dy / (subject.height + object.height) < 0.6: +0.8

  # 1,189 labels; validation AP 0.60 on 226
  - predicate: straddle
    phrase: straddling
    id: straddle horse
    subject: person
    object: horse
    correlated: [ride]
    when:
      - abs(dx) / subject.width <= 3.3
    base: -4.9
    evidence:
      abs(dx) / object.width > 0.3: -0.3
      iou / best(iou, object): +1.2
      down(object, subject) < 0.7: -1.2
      min(subject.height / image.height, 0.65): +2.2
      overlap_x / subject.width: +2.1
      rank(-abs(dx), subject) == 1: +0.5
      down(object, subject) < 0.5: -1.7
      rank(-abs(dx), object) == 1: +0.5
      subject.height / image.height < 0.1: -1
      rank(-distance, subject) == 1: +0.5

  # 16 labels; validation AP 0.05 on 4
  - predicate: straddle
    phrase: straddling
    id: straddle dog
    subject: person
    object: dog
    when:
      - distance / subject.height <= 0.9
      - gap / subject.height <= 0
    base: -5.1
    evidence:
      0.05 < dy / (subject.height + object.height) < 0.35: +1.5
      abs(dx) / object.width < 0.2: +0.6
      overlap_x / object.width < 0.6: -0.9

  # 336 labels; validation AP 0.61 on 73
  - predicate: swing
    phrase: swinging
    id: swing baseball bat
    subject: person
    object: baseball bat
    correlated: [hold, wield]
    when:
      - gap / subject.height <= 0.76
    base: -5.1
    evidence:
      log(rivals(object)): -0.2
      object.height / subject.height > 0.35: -0.6
      abs(dx) / subject.width > 0.4: +0.8
      rank(iou, object) == 1: +2
      min(subject.aspect, 0.65): +3
      -1 < (object.bottom - subject.bottom) / subject.height < -0.3: +0.6
      log(rivals()): -0.4
      object.height / image.height > 0.45: -1.1
      object.width / image.width < 0.05: -0.5
      -0.3 < (object.top - subject.top) / subject.height < 0.5: +0.6

  # 85 labels; validation AP 0.75 on 16
  - predicate: swing
    phrase: swinging
    id: swing tennis racket
    subject: person
    object: tennis racket
    correlated: [hold, carry]
    when:
      - gap / subject.height <= 0.12
    base: -2.3
    evidence:
      log(rivals()): -1.2
      min(abs(object.bottom - subject.bottom) / subject.height, 0.9): +2
      min(subject.aspect, 0.8): +2.3
      overlap_x / subject.width: -1.9
      subject.height / image.height < 0.4: -1.3
      iou / best(iou, object): +1.7
      object.aspect < 0.5: -0.8
      object.bottom / image.height: -1.4
      -0.6 < down(subject, object) < 0: -0.9
      distance / subject.height < 0.15: -0.7

  # 3 labels; none in the validation split
  - predicate: swing
    phrase: swinging
    id: swing remote
    subject: person
    object: remote
    base: -5.1

  # 1 label; none in the validation split
  - predicate: tag
    phrase: tagging
    id: tag person
    subject: person
    object: person
    base: -10
    evidence:
      log(rivals()): -1

  # 235 labels; validation AP 0.72 on 48
  - predicate: talk on
    phrase: talking on
    id: talk on cell phone
    subject: person
    object: cell phone
    correlated: [hold]
    when:
      - abs(dx) / subject.width <= 0.4
    base: -2.4
    evidence:
      -0.05 < (object.top - subject.top) / subject.height < 0.3: +0.5
      log(rivals()): -0.8
      log(object.aspect): -0.6
      -0.9 < (object.bottom - subject.bottom) / subject.height < -0.3: +0.4
      abs(dx) / subject.width > 0.3: -0.6
      subject.width / image.width: +1.1
      inside(subject, object) > 0.19: -1.2
      0.05 < down(object, subject) < 0.25: +0.6
      -0.05 < (object.top - subject.top) / subject.height < 0.45: +0.9
      object.height / image.height < 0.08: -0.3

  # 147 labels; validation AP 0.04 on 9
  - predicate: teach
    phrase: teaching
    id: teach person
    subject: person
    object: person
    when:
      - distance / subject.height <= 2.6
      - down(object, subject) > -0.05
    base: -11
    evidence:
      subject.height / image.height: +2.6
      (object.top - subject.top) / subject.height > 0.6: +1.5
      log(rivals(subject)): +2.1
      log(rivals(object)): -1.2
      abs(subject.cx / image.width - 0.5) < 0.1: +1
      min(object.width / image.width, 0.55): +3.2
      (object.top - subject.top) / subject.height > 0.2: +1
      subject.height / image.height < 0.3: -1.5
      subject.top / image.height > 0.3: -1.2
      subject.width / image.width > 0.35: +1

  # 131 labels; validation AP 0.27 on 21
  - predicate: text on
    phrase: texting on
    id: text on cell phone
    subject: person
    object: cell phone
    correlated: [hold]
    when:
      - distance / subject.height <= 1.5
    base: -4.5
    evidence:
      iou / best(iou, object): +1.8
      -0.3 < (object.top - subject.top) / subject.height < 0.3: -0.5
      min(object.top / image.height, 0.7): +1.4
      iou / best(iou, subject) < 0.1: -1.6
      log(rivals(object)): +0.4
      log(object.aspect): +0.4
      -4 < down(subject, object) < 3: +0.5
      down(subject, object) < -0.3: +0.4
      down(object, subject) < 0: +0.9
      0.2 < dx / (subject.width + object.width) < 0.8: +0.3

  # 238 labels; validation AP 0.51 on 60
  - predicate: throw
    phrase: throwing
    id: throw frisbee
    subject: person
    object: frisbee
    base: -2.5
    evidence:
      log(rivals(object)): -0.8
      (subject.bottom - object.top) / object.height < 4: -0.7
      min(object.top / image.height, 0.6): +2.1
      dy / (subject.height + object.height) < -0.5: +0.8
      rank(-distance, object) <= 2: +1
      dy / (subject.height + object.height) > 0: -0.6
      subject.bottom / image.height < 0.9: -0.4
      rank(-distance, subject) == 1: +0.5
      subject.aspect < 0.4: -0.4
      abs(dx) / object.width > 12: -1.4

  # 141 labels; validation AP 0.32 on 29
  - predicate: throw
    phrase: throwing
    id: throw sports ball
    subject: person
    object: sports ball
    base: -3.1
    evidence:
      (object.bottom - subject.bottom) / subject.height > -0.8: -0.7
      down(subject, object) < 1: -0.7
      log(rivals()): -0.5
      min(abs(object.bottom - subject.bottom) / subject.height, 1.2): +1
      object.top / image.height > 0.7: -1.1
      gap / subject.height > 0: +0.5
      iou / best(iou, subject) < 0.5: -0.8
      rank(-distance, object) <= 2: +0.7
      subject.width / image.width < 0.1: -0.6
      rank(iou, object) == 1: +0.5

  # 2 labels; none in the validation split
  - predicate: throw
    phrase: throwing
    id: throw baseball bat
    subject: person
    object: baseball bat
    base: -6.7

  # 44 labels; validation AP 0.31 on 4
  - predicate: tie
    phrase: tying
    id: tie boat
    subject: person
    object: boat
    when:
      - distance / subject.height <= 5
      - object.aspect <= 4.6
    base: -2.5
    evidence:
      subject.height / image.height < 0.2: -0.4
      object.height / image.height: +0.9
      subject.width / image.width < 0.05: -1.4
      log(rivals(subject)): -0.9
      overlap_x / subject.width: -1.8
      abs(dx) / object.width > 0.9: -1.2
      iou / best(iou, subject) < 0.1: -1.4
      subject.aspect > 0.6: -0.7
      object.width / subject.width > 6: -0.7
      object.height / image.height < 0.3: -0.8

  # 28 labels; validation AP 0.30 on 5
  - predicate: tie
    phrase: tying
    id: tie tie
    subject: person
    object: tie
    correlated: [hold, adjust]
    when:
      - gap / subject.height <= 0.14
      - overlap_y / object.height > 0.98
    base: -4.8
    evidence:
      subject.width / image.width: +1.3
      log(rivals(subject)): +1.3
      object.height / image.height > 0.5: +1.1
      subject.width / image.width < 0.4: -1.3
      log(subject.aspect): +0.7

  # 75 labels; validation AP 0.49 on 17
  - predicate: toast
    phrase: toasting
    id: toast wine glass
    subject: person
    object: wine glass
    correlated: [hold]
    when:
      - abs(dx) / subject.width <= 2.2
    base: -6.7
    evidence:
      inside(subject, object): +0.4
      -0.5 < dy / (subject.height + object.height) < 0.1: +1.1
      log(rivals()): +0.6
      iou / best(iou, subject): +0.9
      abs(dx) / subject.width > 0.6: -1.1
      rank(iou, subject) <= 2: +1.1
      min(subject.aspect, 1): +1.2
      object.aspect > 0.9: -0.8
      abs(object.cx / image.width - 0.5) > 0.25: -0.6
      object.width / image.width < 0.15: -0.6

  # 89 labels; validation AP 0.16 on 18
  - predicate: train
    phrase: training
    id: train horse
    subject: person
    object: horse
    correlated: [ride, jump, straddle]
    when:
      - inside(subject, object) > 0.42
      - distance / subject.height <= 1
    base: -2.7
    evidence:
      log(rivals()): -1.8
      subject.aspect < 0.5: -0.9
      subject.bottom / image.height > 0.65: -0.5
      0.4 < (subject.bottom - object.top) / object.height < 0.7: +1
      object.width / image.width < 0.4: -0.6
      subject.aspect > 0.6: +0.6
      abs(subject.cx / image.width - 0.5) > 0.12: -0.6
      object.bottom / image.height > 0.95: -0.5
      subject.top / image.height > 0.3: -1
      subject.aspect < 0.4: -0.9

  # 50 labels; validation AP 0.06 on 6
  - predicate: train
    phrase: training
    id: train dog
    subject: person
    object: dog
    when:
      - object.height / subject.height <= 1.3
    base: -3.2
    evidence:
      object.top / image.height > 0.8: +1.1
      subject.bottom / image.height > 0.9: -1
      0.3 < (object.top - subject.top) / subject.height < 1.1: +1.1
      abs(dx) / subject.width > 2.8: -1.1
      subject.width / image.width > 0.5: -1
      iou / best(iou, object) < 0.6: -1.1
      dx / (subject.width + object.width) > 0.1: +0.5
      object.width / subject.width > 1.8: -1.2
      abs(subject.cx / image.width - 0.5) > 0.3: +0.6
      dx / (subject.width + object.width) < -0.8: -1.2

  # 258 labels; validation AP 0.41 on 63
  - predicate: turn
    phrase: turning
    id: turn motorcycle
    subject: person
    object: motorcycle
    correlated: [sit on, ride, straddle, race]
    when:
      - overlap_x / subject.width > 0.46
      - down(object, subject) <= 2
    base: -4.4
    evidence:
      min(subject.aspect, 1.3): +2.7
      min(iou, 0.55): +2.6
      0.5 < down(object, subject) < 1.2: +0.8
      log(rivals()): -0.2
      subject.bottom / image.height > 0.85: -0.8
      min(abs(object.bottom - subject.bottom) / subject.height, 1.6): -1.3
      subject.aspect < 0.7: -0.6
      object.width / image.width < 0.1: -1
      subject.bottom / image.height: -1.6
      rank(-abs(dx), subject) == 1: +0.7

  # 246 labels; validation AP 0.53 on 50
  - predicate: type on
    phrase: typing on
    id: type on laptop
    subject: person
    object: laptop
    correlated: [read]
    when:
      - abs(dx) / object.width <= 2.2
      - distance / subject.height <= 1.88
    base: -3.8
    evidence:
      iou / best(iou, subject): +0.8
      min(subject.aspect, 2): +0.7
      -0.6 < (object.bottom - subject.bottom) / subject.height < 0.8: +1.1
      object.width / image.width: +1.1
      inside(object, subject) < 0.2: -0.5
      down(object, subject) > 0.9: -0.6
      object.width / subject.width < 0.4: -0.6
      abs(dx) / subject.width > 0.9: -0.7
      object.bottom / image.height < 0.3: +0.6
      iou / best(iou, subject) < 0.65: -0.7

  # 218 labels; validation AP 0.90 on 42
  - predicate: type on
    phrase: typing on
    id: type on keyboard
    subject: person
    object: keyboard
    when:
      - overlap_y / object.height > 0.02
      - abs(dx) / object.width <= 2.1
    base: -2.7
    evidence:
      log(subject.aspect): +1.8
      iou / best(iou, subject): +0.7
      object.width / image.width > 0.7: +0.8
      abs(dx) / subject.width < 0.3: -0.8
      iou / best(iou, object): +1.6
      abs(subject.cx / image.width - 0.5) < 0.05: -0.5
      0.7 < down(object, subject) < 1: +0.5
      rank(iou, subject) == 1: +1.1
      distance / subject.height > 1.3: -1.2
      inside(subject, object) > 0.7: +0.5

  # 192 labels; validation AP 0.19 on 45
  - predicate: walk
    phrase: walking
    id: walk elephant
    subject: person
    object: elephant
    when:
      - gap / subject.height <= 2.4
    base: -3.9
    evidence:
      min(distance / subject.height, 2.4): -0.5
      rank(-distance, object) <= 2: +0.9
      subject.width / image.width > 0.26: -0.9
      -0.2 < down(object, subject) < 0.6: +0.9
      rank(iou, subject) == 1: +1
      subject.area / best(subject.area, object): +1
      iou: -2.2
      subject.height / image.height > 0.45: -0.4
      distance / subject.height > 2.4: -0.9
      min(object.top / image.height, 0.5): +1.1

  # 180 labels; validation AP 0.16 on 41
  - predicate: walk
    phrase: walking
    id: walk bicycle
    subject: person
    object: bicycle
    correlated: [hold]
    when:
      - gap / subject.height <= 0.46
      - abs(dx) / object.width <= 1.8
    base: -7.7
    evidence:
      log(rivals()): -0.6
      abs(object.bottom - subject.bottom) / subject.height > 0.1: -0.5
      rank(iou, object) == 1: +1.3
      -0.6 < dx / (subject.width + object.width) < -0.1: +0.5
      iou / best(iou, subject): +2.2
      min(abs(dx) / object.width, 0.5): +2.3
      log(subject.aspect): -0.7
      0.8 < (subject.bottom - object.top) / object.height < 1.4: +0.8
      distance / subject.height < 0.2: +0.5
      min(subject.top / image.height, 0.25): +1.7

  # 128 labels; validation AP 0.50 on 34
  - predicate: walk
    phrase: walking
    id: walk dog
    subject: person
    object: dog
    base: 0.4
    evidence:
      0.5 < (object.top - subject.top) / subject.height < 0.8: +0.4
      min(subject.aspect, 1.4): -3
      log(rivals(object)): -1.2
      inside(object, subject) > 0.5: -1.1
      0.1 < dy / (subject.height + object.height) < 0.5: +0.6
      abs(dx) / subject.width > 2.2: -0.7
      object.width / image.width: -2.1
      subject.top / image.height: -1.5
      abs(dx) / subject.width > 3.8: -1.5
      0 < dy / (subject.height + object.height) < 0.5: +0.8

  # 125 labels; validation AP 0.14 on 6
  - predicate: walk
    phrase: walking
    id: walk sheep
    subject: person
    object: sheep
    when:
      - abs(dx) / subject.width <= 7.6
    base: -2.8
    evidence:
      log(rivals(subject)): +0.6
      min(gap / subject.height, 1.6): -1.1
      subject.width / image.width > 0.24: -1.5
      min(abs(object.bottom - subject.bottom) / subject.height, 3.2): -1.2
      log(object.area / subject.area): +0.5
      rank(-distance, object) <= 2: +1.1
      -3 < dx / (subject.width + object.width) < -0.8: +0.8
      subject.width / image.width < 0.06: -1.3
      object.height / image.height > 0.4: -1.1
      (subject.bottom - object.top) / object.height < -1.5: +1.3

  # 123 labels; validation AP 0.13 on 9
  - predicate: walk
    phrase: walking
    id: walk cow
    subject: person
    object: cow
    when:
      - gap / subject.height <= 5.1
    base: -4
    evidence:
      min(overlap_y / subject.height, 0.8): +2.6
      min(subject.top / image.height, 0.6): +2.4
      subject.width / image.width < 0.08: -1.2
      subject.width / image.width > 0.18: -0.9
      dx / (subject.width + object.width) > 1: -1.1
      rank(iou, subject) == 1: -0.7
      rank(-distance, object) <= 2: +1.2
      (object.bottom - subject.bottom) / subject.height < -1.4: +1.9
      abs(subject.cx / image.width - 0.5) > 0.25: +0.6
      subject.aspect > 0.9: -1

  # 99 labels; validation AP 0.41 on 29
  - predicate: walk
    phrase: walking
    id: walk horse
    subject: person
    object: horse
    correlated: [hold]
    when:
      - gap / subject.height <= 0.58
      - overlap_y / subject.height > 0.26
    base: -4.9
    evidence:
      0.4 < down(subject, object) < 0.7: +1
      log(rivals()): -1.1
      min(abs(object.bottom - subject.bottom) / subject.height, 0.9): -2
      min(abs(dx) / subject.width, 1): +2.3
      rank(iou, subject) == 1: +1.9
      object.width / image.width > 0.6: -0.5
      log(rivals(object)): +0.9
      min(distance / subject.height, 1.1): -1
      subject.bottom / image.height < 0.65: -0.6
      subject.top / image.height < 0.05: -0.7

  # 15 labels; validation AP 0.03 on 4
  - predicate: walk
    phrase: walking
    id: walk motorcycle
    subject: person
    object: motorcycle
    correlated: [hold]
    when:
      - gap / subject.height <= 0
      - object.height / subject.height <= 2
    base: -6.7
    evidence:
      log(rivals()): -0.6
      0.9 < (subject.bottom - object.top) / object.height < 1.5: +1.2
      inside(object, subject) < 0.3: +0.7
      rank(iou, subject) == 1: +1.5
      -0.1 < dx / (subject.width + object.width) < 0.3: -0.7

  # 175 labels; validation AP 0.58 on 44
  - predicate: wash
    phrase: washing
    id: wash car
    subject: person
    object: car
    when:
      - abs(dx) / subject.width <= 5.6
      - object.height / subject.height <= 6
    base: 1.2
    evidence:
      subject.bottom / image.height < 0.7: -0.4
      -0.2 < (object.bottom - subject.bottom) / subject.height < 1.2: +0.5
      log(rivals(subject)): -1.2
      min(abs(object.bottom - subject.bottom) / subject.height, 1.5): -1.6
      subject.width / image.width < 0.1: -0.9
      subject.area / best(subject.area, object): -2.3
      object.bottom / image.height < 0.55: -2.2
      dy / (subject.height + object.height) > 0.3: +1.4
      min(object.area / subject.area, 35): -0.1
      rank(-abs(dx), subject) == 1: +1.2

  # 54 labels; validation AP 0.06 on 6
  - predicate: wash
    phrase: washing
    id: wash elephant
    subject: person
    object: elephant
    when:
      - gap / subject.height <= 1.6
    base: -7.5
    evidence:
      overlap_y / object.height: +1.2
      log(object.aspect): +0.9
      min(subject.aspect, 1): +1.8
      overlap_y / subject.height: +1.2
      rank(-distance, object) <= 2: +0.7
      min(abs(dx) / subject.width, 1.5): +0.8
      rank(-distance, subject) == 1: +0.8
      object.width / image.width > 0.5: -0.5
      subject.width / image.width < 0.05: -1.3
      object.height / image.height > 0.8: -0.6

  # 130 labels; validation AP 0.09 on 22
  - predicate: wash
    phrase: washing
    id: "wash (others)"
    subject: person
    object: wash_objects
    when:
      - gap / subject.height <= 0.38
      - object.area / subject.area <= 49
    base: -3.6
    evidence:
      object.label == "wash_unlikely_objects": -2.6
      object.label == "wash_unlikely_objects_2": -1.6
      log(rivals()): -0.6
      -0.3 < (object.bottom - subject.bottom) / subject.height < 0.3: +1.1
      object.label == "wash_unlikely_objects_3": -0.9
      min(abs(dx) / subject.width, 0.6): +1.8
      rank(-abs(dx), subject) == 1: +1.4
      log(subject.aspect): +0.6
      -0.2 < down(object, subject) < 0.6: +0.5
      inside(subject, object) > 0.6: -0.4
      subject.height / image.height > 0.7: -0.6
      object.label == "wash_unlikely_objects_4": -0.4
      abs(subject.cx / image.width - 0.5) < 0.05: -0.5
      object.area / subject.area > 12: -0.6

  # 652 labels; validation AP 0.63 on 102
  - predicate: watch
    phrase: watching
    id: watch elephant
    subject: person
    object: elephant
    base: -1.5
    evidence:
      (object.top - subject.top) / subject.height > 0.4: -1.5
      rank(-abs(dx), subject) == 1: +1.5
      min(object.width / subject.width, 14): +0.1
      subject.bottom / image.height > 0.7: +1
      min(abs(dx) / object.width, 0.6): +1.6
      min(object.top / image.height, 0.5): -2.6
      object.width / image.width > 0.7: -0.8
      abs(subject.cx / image.width - 0.5): +1.6
      log(object.aspect): +0.5
      -2 < (object.top - subject.top) / subject.height < 0.4: -0.8

  # 439 labels; validation AP 0.55 on 90
  - predicate: watch
    phrase: watching
    id: watch bird
    subject: person
    object: bird
    base: -1
    evidence:
      subject.top / image.height > 0.45: -1.6
      down(subject, object) > -0.6: -0.8
      rank(-distance, object) == 1: +1.6
      abs(subject.cx / image.width - 0.5) > 0.2: +0.9
      object.area / subject.area > 1.6: -1.7
      subject.bottom / image.height > 0.8: -0.7
      0.3 < down(object, subject) < 1: +0.6
      subject.height / image.height > 0.9: -0.9
      object.area / best(object.area, subject) > 0.5: +0.4
      subject.aspect < 0.4: +0.5

  # 400 labels; validation AP 0.79 on 66
  - predicate: watch
    phrase: watching
    id: watch giraffe
    subject: person
    object: giraffe
    base: -0.6
    evidence:
      min(object.width / image.width, 0.5): +2.8
      object.area / subject.area > 80: -1.1
      subject.height / image.height: +1.3
      abs(dx) / object.width > 2.8: -1.1
      log(rivals()): -0.4
      subject.area / best(subject.area, object) < 0.2: +0.8
      object.bottom / image.height < 0.55: -0.7
      object.height / image.height > 0.9: -0.6
      -2 < (object.top - subject.top) / subject.height < 0.6: +0.5
      distance / subject.height > 7: +0.9

  # 225 labels; validation AP 0.66 on 35
  - predicate: watch
    phrase: watching
    id: watch tv
    subject: person
    object: tv
    when:
      - dx / (subject.width + object.width) <= 2.4
    base: 3.9
    evidence:
      log(rivals()): -0.7
      rank(iou, object) <= 2: -2.5
      object.top / image.height: -2.8
      -0.8 < dy / (subject.height + object.height) < -0.1: +0.6
      subject.aspect > 1.4: +1
      subject.bottom / image.height < 0.7: -1.1
      subject.top / image.height > 0.7: -2.2
      rank(iou, object) == 1: -0.9
      object.area / subject.area < 0.1: -1.1
      min(subject.aspect, 1.4): +1

  # 100 labels; validation AP 0.94 on 26
  - predicate: watch
    phrase: watching
    id: watch bear
    subject: person
    object: bear
    base: 0.9
    evidence:
      log(object.aspect): -1.5
      rank(iou, subject) == 1: +0.7
      0.6 < down(object, subject) < 2.5: -1
      iou / best(iou, subject) < 0.3: -1.5
      -1.2 < (object.bottom - subject.bottom) / subject.height < 3: -1.1
      subject.top / image.height > 0.45: +0.7
      inside(subject, object): -0.9
      iou / best(iou, object) < 0.1: -0.9
      rank(-abs(dx), subject) <= 2: +1
      overlap_x / subject.width: -0.7

  # 75 labels; validation AP 0.89 on 9
  - predicate: watch
    phrase: watching
    id: watch zebra
    subject: person
    object: zebra
    when:
      - iou <= 0.58
    base: 1.9
    evidence:
      0.5 < down(object, subject) < 2: -1
      log(rivals()): +0.6

  # 1 label; none in the validation split
  - predicate: wave
    phrase: waving
    id: wave bus
    subject: person
    object: bus
    base: -6.7
    evidence:
      min(object.area / subject.area, 40): -0.1

  # 1,021 labels; validation AP 0.88 on 191
  - predicate: wear
    phrase: wearing
    id: wear backpack
    subject: person
    object: backpack
    correlated: [carry]
    when:
      - gap / subject.height <= 0.02
    base: -3.3
    evidence:
      rank(iou, object) == 1: +0.9
      iou / best(iou, subject): +1.3
      down(object, subject) > 0.8: -1.5
      log(rivals(subject)): -1.2
      -0.15 < (object.top - subject.top) / subject.height < 0.4: +0.8
      inside(object, subject) < 0.1: -1.5
      subject.height / image.height < 0.2: -0.8
      -0.25 < dx / (subject.width + object.width) < 0.25: +0.4
      iou / best(iou, object): +1.5
      -0.3 < dy / (subject.height + object.height) < 0: +0.3

  # 1,013 labels; validation AP 0.70 on 175
  - predicate: wear
    phrase: wearing
    id: wear skis
    subject: person
    object: skis
    when:
      - abs(dx) / subject.width <= 1.88
      - dx / (subject.width + object.width) > -0.54
    base: -5.4
    evidence:
      iou / best(iou, subject): +0.8
      rank(-abs(dx), object) == 1: +0.5
      0.7 < down(object, subject) < 1.35: +1.6
      min(object.width / image.width, 0.45): +2.5
      rank(iou, object) == 1: +1.1
      -0.8 < (subject.bottom - object.top) / object.height < 0.8: +0.6
      rank(-abs(dx), subject) == 1: +0.5
      object.width / image.width < 0.05: -0.8
      min(overlap_x / object.width, 0.7): +1.7
      log(rivals(subject)): -0.4

  # 820 labels; validation AP 0.90 on 152
  - predicate: wear
    phrase: wearing
    id: wear tie
    subject: person
    object: tie
    when:
      - gap / subject.height <= 0.3
      - gap / subject.height <= 0.05
    base: -4.4
    evidence:
      rank(iou, object) == 1: +1.8
      rank(iou, subject) == 1: +1.3
      subject.top / image.height > 0.25: -0.8
      object.height / image.height < 0.05: -0.7
      inside(object, subject): +2.2
      rank(-distance, subject) == 1: +0.8
      object.height / image.height < 0.1: -0.5
      rank(-abs(dx), subject) == 1: +0.7
      overlap_x / subject.width > 0.6: -0.7
      3 < (subject.bottom - object.top) / object.height < 10: -0.4

  # 721 labels; validation AP 0.82 on 171
  - predicate: wear
    phrase: wearing
    id: wear snowboard
    subject: person
    object: snowboard
    correlated: [stand on, ride]
    when:
      - gap / subject.height <= 1.02
      - gap / subject.height <= 0.49
    base: -4.6
    evidence:
      rank(iou, object) == 1: +1.8
      log(rivals(subject)): -0.7
      0.8 < down(object, subject) < 1.3: +0.4
      overlap_x / object.width < 0.3: -1.6
      min(object.width / image.width, 0.3): +2.8
      object.height / image.height > 0.5: -1.3
      min(subject.aspect, 0.8): +1.7
      rank(iou, subject) == 1: +0.8
      subject.height / image.height < 0.1: -0.7
      min(distance / subject.height, 0.5): +2.5

  # 199 labels; validation AP 0.86 on 56
  - predicate: wear
    phrase: wearing
    id: wear baseball glove
    subject: person
    object: baseball glove
    correlated: [hold]
    when:
      - abs(dx) / subject.width <= 1.24
      - overlap_y / object.height > 0.04
    base: -3.8
    evidence:
      rank(iou, object) == 1: +0.9
      rank(iou, subject) == 1: +1.5
      log(rivals()): -0.5
      rank(-distance, object) == 1: +1.1
      rank(-abs(dx), subject) == 1: +0.8
      -0.1 < (object.top - subject.top) / subject.height < 0.8: +0.9
      subject.aspect > 0.7: -0.5
      iou / best(iou, object): +1.1

  # 623 labels; validation AP 0.84 on 128
  - predicate: wield
    phrase: wielding
    id: wield baseball bat
    subject: person
    object: baseball bat
    correlated: [hold]
    base: -3.9
    evidence:
      iou / best(iou, subject): +0.9
      log(rivals()): +0.4
      -1 < (object.bottom - subject.bottom) / subject.height < -0.1: +0.5
      rank(iou, object) == 1: +1.9
      log(rivals(subject)): -1.8
      min(abs(object.bottom - subject.bottom) / subject.height, 0.6): +1.8
      distance / subject.height > 0.7: -0.7
      rank(-abs(dx), subject) == 1: +0.5
      object.height / image.height < 0.05: -0.6
      -0.3 < (object.top - subject.top) / subject.height < 0.7: +0.6

  # 577 labels; validation AP 0.85 on 103
  - predicate: wield
    phrase: wielding
    id: wield knife
    subject: person
    object: knife
    correlated: [hold]
    when:
      - overlap_y / object.height > 0
    base: 0
    evidence:
      log(rivals()): -1
      iou / best(iou, subject): +0.3
      inside(object, subject) < 0.2: -0.6
      -0.3 < (object.top - subject.top) / subject.height < 0.6: +0.3
      inside(subject, object) > 0.35: +0.5
      rank(-abs(dx), subject) == 1: +0.3
      gap / subject.height > 0.195: -0.9
      -0.3 < (object.top - subject.top) / subject.height < 0.8: +0.4
      -0.5 < dx / (subject.width + object.width) < 0.3: +0.3
      log(rivals(subject)): -0.4

  # 1 label; none in the validation split
  - predicate: zip
    phrase: zipping
    id: zip suitcase
    subject: person
    object: suitcase
    base: -8.4
