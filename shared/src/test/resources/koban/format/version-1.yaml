koban: 1
name: Sunken Garden
author: Koban
description: |-
  Every key of the first format.
  This file must always read as it does today.
danger: 3
wealth: 4
floor: 2
start: [1, 0]
energy: 30
maxEnergy: 60
hp: 80
chakra: 0
timer: 120
sight: 5
warmth: [1, 3, 6]
exchange: 0
odds: {trap: 10, nothing: 20, piece: 70, ruin: 40, huntBoost: 5}
next: caves/02-deep.yaml
terrain:
  hedge: {symbol: "h", blocked: true, look: forest}
  lava: {symbol: "!", cost: 25, look: water, color: "#c0392b", material: rock}
  water: {cost: 9}
grid: |
  ..,,T#,h
  .#,~~%^!
  .#::,,,,
costs: |
  . . . . . . . .
  . . 7 . . . . .
  . . . . . . 4 .
features:
  - {type: chest, at: [2, 0]}
  - {type: penalty, at: [3, 0], energy: 5, ryo: 20, toStart: true, hidden: false}
  - {type: sign, at: [0, 1], text: "Mind the lava, traveller"}
  - {type: bonus, at: [0, 2], energy: 10, ryo: 3, hidden: false}
  - {type: chest, at: [2, 2], kind: locked}
  - {type: ruin, at: [3, 2]}
  - {type: landmark, at: [4, 2], name: the fountain, material: stone}
  - {type: treasure, at: [7, 2]}
live:
  chests: [1, 2]
  bounds: [1, 0, 6, 3]
  clueEvery: 20
  timeLimit: 200
  claimRadius: 1
  beaconRange: 4
  speed: 3
  prefix: "!dig"
  loot:
    - {item: pearl, count: [1, 4], weight: 2}
