# The idea: portals in pairs. Both ends show their warmth, so one step feels the far side of the crater.
koban: 1
name: Ember Caldera
description: The smiths crossed their crater by vents that breathe both ways.
ending: The coins are still warm.
danger: 6
wealth: 6
floor: 6
start: [10, 6]
energy: 28
warmth: [2, 4, 6]
exchange: 50
energyForSale: 3
odds: {trap: 25, nothing: 5, piece: 70}
next: 12-onis-keep.yaml
terrain:
  ash: {symbol: "-", cost: 2, look: sand, color: "#8d8087", material: ash}
  forest: {cost: 4, color: "#7a4a48"}
  hills: {color: "#6f5a62"}
  lava: {symbol: "!", blocked: true, look: water, color: "#f26a24", material: lava}
  path: {color: "#bba595"}
  sulphur: {symbol: "s", cost: 4, look: swamp, color: "#c9b455", material: sulphur}
guardians:
  forge-spirit: {name: Spirit of the Forge, hp: 300, damage: 200, round: [smash, brace, smash], look: golem}
grid: |
  ^^T--ss-^!!!^---s-T^^
  ^----s---!!!--^---s-^
  T-^---...........---T
  ---....-!!!!!-s-.-^--
  -s-.--!!!---!!!-.----
  ^--.-!!!--^--!!!-ss-^
  !!!.!!!.......!!!!!!!
  ^--.-!!!-s.--!!!---^^
  -ss.--!!!-.-!!!--s---
  --s.....!!.!!--..----
  T----^-.!!.!!--.-^-sT
  ^--s---.........---s^
  ^^T---^-!!!!!^--T--^^
features:
  - {type: mound, at: [1, 2]}
  - {type: mound, at: [5, 0]}
  - {type: mound, at: [0, 4]}
  - {type: mound, at: [12, 1]}
  - {type: mound, at: [17, 0]}
  - {type: mound, at: [19, 2]}
  - {type: mound, at: [2, 8]}
  - {type: mound, at: [2, 11]}
  - {type: mound, at: [6, 10]}
  - {type: mound, at: [17, 8]}
  - {type: mound, at: [16, 10]}
  - {type: mound, at: [13, 10]}

  # Each vent leads to its twin, and the twin leads back.
  - {type: portal, at: [7, 6], to: [15, 4]}
  - {type: portal, at: [15, 4], to: [7, 6]}
  - {type: portal, at: [13, 6], to: [4, 4]}
  - {type: portal, at: [4, 4], to: [13, 6]}
  - {type: portal, at: [2, 10], to: [16, 8]}
  - {type: portal, at: [16, 8], to: [2, 10]}

  - {type: chest, at: [15, 3]}
  - {type: chest, at: [3, 4]}
  - {type: chest, at: [2, 5]}
  - {type: chest, at: [4, 8]}
  - {type: chest, at: [14, 10]}
  # It lies on the way and its guardian is beyond most travellers, so this is the chest for the dice.
  - {type: chest, at: [10, 8], guardian: forge-spirit}

  - {type: sign, at: [8, 6], text: "You feel the warmth at both ends of a vent. To go back, step off it and on again."}
  - {type: sign, at: [9, 6], text: "Few beat the Spirit of the Forge, on the south road, but it is a poor hand at dice."}

  - {type: landmark, at: [10, 4], name: the forge, material: iron}
  - {type: landmark, at: [11, 8], name: the camp, material: cloth}
  - {type: landmark, at: [1, 11], name: the cave, material: stone}
  - {type: landmark, at: [20, 3], name: the crystal, material: glass}
  - {type: landmark, at: [8, 1], name: the brazier, material: iron}
