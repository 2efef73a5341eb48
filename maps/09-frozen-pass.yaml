# The idea: the reserve. The ice is the cheap place to feel from, but part of your energy belongs to its hidden cracks.
koban: 1
name: Frozen Pass
description: Snow is slow and ice is quick, but not all of the lake will bear you.
ending: Your boots will be dry by spring.
danger: 5
wealth: 4
floor: 5
start: [11, 6]
energy: 29
warmth: [2, 4, 7]
exchange: 40
energyForSale: 3
odds: {trap: 20, nothing: 20, piece: 60}
next: 10-drowned-crypt.yaml
terrain:
  forest: {color: "#7fb0b4"}
  hills: {color: "#a3b1c8"}
  ice: {symbol: "=", cost: 1, look: water, color: "#bfe6f2", material: ice}
  path: {color: "#d5cdc6"}
  snow: {symbol: "*", cost: 3, look: sand, color: "#f6f9ff", material: snow}
  water: {color: "#3f86b8"}
guardians:
  snow-woman: {name: The Snow Woman, hp: 220, damage: 160, round: [smash, jab, smash], look: kitsune}
grid: |
  ^^^^TT***^^^^^TT***^^^
  ^^T*******^^T*******T^
  ^T***T**====***TT****^
  T*****====~====*****TT
  ***T*=====~~=====**T*T
  *T**===~===========***
  ....======***==~~==**T
  ****====~=*T*===~==***
  T*T**===~~=======***T^
  ^*****=========**T***^
  ^T**T***===~==******T^
  ^^T*******===**TT***^^
  ^^^^TT**TT****TT^^T^^^
features:
  - {type: mound, at: [4, 3]}
  - {type: mound, at: [6, 0]}
  - {type: mound, at: [16, 0]}
  - {type: mound, at: [17, 2]}
  - {type: mound, at: [21, 5]}
  - {type: mound, at: [16, 10]}
  - {type: mound, at: [13, 12]}
  - {type: mound, at: [8, 11]}
  - {type: mound, at: [1, 8]}
  - {type: mound, at: [3, 5]}

  # Hidden penalties add up to the reserve, which the player is told. Each lies beside open water, as the sign says.
  - {type: penalty, at: [7, 6], energy: 2, text: "The ice gives way, up to the knee."}
  - {type: penalty, at: [14, 6], energy: 2, text: "A crack, a lurch, and a boot full of lake."}

  - {type: chest, at: [4, 5]}
  - {type: chest, at: [13, 6], guardian: snow-woman}
  - {type: chest, at: [3, 7]}
  - {type: chest, at: [7, 8]}
  - {type: chest, at: [10, 8]}
  - {type: chest, at: [13, 8]}

  - {type: sign, at: [11, 5], text: "The reserve is what hidden cracks may still take from you. Plan without it."}
  - {type: sign, at: [12, 5], text: "The ice is thin only beside open water. The Snow Woman, close by, would rather play dice than be fought."}

  - {type: landmark, at: [0, 5], name: the lodge, material: wood}
  - {type: landmark, at: [10, 7], name: the campfire, material: wood}
  - {type: landmark, at: [17, 0], name: the ice cave, material: stone}
  - {type: landmark, at: [20, 2], name: the watchtower, material: stone}
  - {type: landmark, at: [14, 3], name: the crystal, material: ice}
  - {type: landmark, at: [5, 11], name: the statue, material: stone}
