# The decisions of the MATLAB teaching project, faults included, for comparison with the default rules:
#   1. riding looks at no geometry, so every person rides every mount;
#   2. under is upside down;
#   3. labels match as substrings, so a hot dog is a dog;
#   4. there are no aliases, so nobody rides a "motorbike".
# With no reference_size, 100 px is a different distance at every resolution.
conf: 0.5
params:
  near_px: 100

rules:
  - predicate: riding
    id: riding
    subject: "*person*"
    object: ["*bicycle*", "*motorcycle*", "*horse*"]
    symmetric: true  # the original gives a pair one sentence, even where both orders match

  - predicate: under
    id: under
    subject: "*dog*"
    object: "*table*"
    when:
      - dy > 0  # the table's centre is below the dog's
      - not holds("riding")  # the original's elseif

  - predicate: near
    id: near
    subject: any
    object: any
    symmetric: true
    otherwise: true
    when:
      - abs(dx) < near_px
      - abs(dy) < near_px
