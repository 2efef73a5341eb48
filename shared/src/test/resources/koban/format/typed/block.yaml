# note 1
---
Name: Typed by hand   # note 2
x-snack: &snack {type: bonus, energy: &ten 10}
x-rim: &rim
  ruin: 10  # note 3
features:  # note 4
# note 5
- type: treasure  # note 6
  at:
    - 5  # note 7
    # note 8
    - 2
- {<<: *snack, at: [0, 2]}  # note 9
-
  # note 10
  at: [3, 2]
  type: Bonus
  energy: *ten
- &pit {type: penalty, at: [3, 0], energy: -5}
- <<: *pit
  at: [4, 0]
- type: sign
  at: [1, 0]
  text: >  # note 11
    Go
    east

energy: &start 030  # note 12
hp: *start
timer: 60  # note 13
    # note 14
description: |  # note 15
    Two
    lines
odds: *rim
warmth:
  - 1  # note 16
  - 4
  - 8
terrain:
    Water:
        cost: 9  # note 17
        color: "#204080"  # note 18
    lava: {symbol: "L", cost: 25}  # note 19
grid: |  # note 20

    ..,,T#
    .#,~L,
    .#::,,

  # note 21
costs: |  # note 22
    .   .   .   .   .   .
    .   .   7   .   .   .
    .   .   .   .   10  .
live:
    bounds: [0, 0, 4, 2]  # note 23
    loot:
        - item: pearl  # note 24
        - {item: shell, count: 2}  # note 25
...
# note 26
