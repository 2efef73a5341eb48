koban: 1
name: Ember Caldera
description: Two rings of fire, and few bridges. No pedlar climbs this far, so ryo buys no energy here.
danger: 6
wealth: 6
floor: 6
start: [0, 9]
energy: 39
warmth: [1, 3, 6]
exchange: 0
next: 12-onis-keep.yaml
terrain:
  ash: {symbol: "-", cost: 2, look: sand, color: "#8d8087", material: ash}
  forest: {cost: 4, color: "#7a4a48"}
  hills: {color: "#6f5a62"}
  lava: {symbol: "!", cost: 25, look: water, color: "#f26a24", material: lava}
  path: {color: "#bba595"}
  sulphur: {symbol: "s", cost: 5, look: swamp, color: "#c9b455", material: sulphur}
grid: |
  ^^^TT---^^^!^^--ss--T^^^^
  ^T-------!!!!!!--s----T^^
  T--....-!!---^!!!!-..---^
  --..--!!!--ss---^!!-..--T
  -..--!!^---------.....---
  -.-s-!--..-!!!!--!!!--.--
  -.ss!!--.-!!--!!---!!-.-^
  -.......-!!----....-!-.-^
  -.--!!---!!-^--!!-s-!--.-
  ..---!!---!!!!!!-ss!!--.-
  ---T-^!!---!!-----!!--..-
  T------!!!-!--.--!!--..-T
  ^T--ss---!!!!!.!!!--..-T^
  ^^--ss--.............--^^
  ^^^T---^^--T----TT---^^^^
features:
  - {type: chest, at: [4, 1]}
  - {type: chest, at: [19, 1]}
  - {type: chest, at: [11, 2]}
  - {type: ruin, at: [23, 2]}
  - {type: penalty, at: [13, 3], energy: 10}
  - {type: ruin, at: [8, 4]}
  - {type: bonus, at: [16, 4], energy: 12}
  - {type: sign, at: [21, 4], text: "Only one bridge reaches the heart of the mountain, and it is on this side."}
  - {type: bonus, at: [1, 5], energy: 12}
  - {type: chest, at: [3, 5]}
  - {type: chest, at: [8, 5]}
  - {type: bonus, at: [22, 5], energy: 12}
  - {type: landmark, at: [12, 6], name: the forge, material: iron}
  - {type: chest, at: [17, 6]}
  - {type: penalty, at: [3, 7], energy: 10}
  - {type: chest, at: [5, 7]}
  - {type: bonus, at: [7, 7], energy: 12}
  - {type: sign, at: [15, 7], text: "The smiths kept their gold in the middle of the fire."}
  - {type: treasure, at: [13, 8]}
  - {type: sign, at: [1, 9], text: "Lava can be crossed, once, if you are rich in energy. The bridges are cheaper."}
  - {type: chest, at: [8, 9]}
  - {type: chest, at: [23, 9]}
  - {type: landmark, at: [1, 10], name: the camp, material: cloth}
  - {type: bonus, at: [15, 10], energy: 12}
  - {type: penalty, at: [18, 10], energy: 10}
  - {type: chest, at: [3, 11]}
  - {type: landmark, at: [13, 11], name: the crystal, material: glass}
  - {type: bonus, at: [7, 13], energy: 12}
  - {type: ruin, at: [11, 13]}
  - {type: penalty, at: [18, 13], toStart: true}
  - {type: landmark, at: [22, 13], name: the cave, material: stone}
  - {type: bonus, at: [18, 14], energy: 10, ryo: 150}
