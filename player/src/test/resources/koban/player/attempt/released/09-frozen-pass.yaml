koban: 1
name: Frozen Pass
description: Snow is slow and ice is quick, but not all of the lake will bear you. Food is dear up here.
danger: 5
wealth: 5
floor: 5
start: [0, 5]
energy: 60
sight: 7
exchange: 60
next: 10-drowned-crypt.yaml
terrain:
  forest: {color: "#7fb0b4"}
  hills: {color: "#a3b1c8"}
  ice: {symbol: "=", cost: 1, look: water, color: "#bfe6f2", material: ice}
  path: {cost: 2, color: "#d5cdc6"}
  snow: {symbol: "*", cost: 3, look: sand, color: "#f6f9ff", material: snow}
  water: {color: "#3f86b8"}
grid: |
  ^^^^^TT***^^^^^^TT**^^^^
  ^^TT*******^^^T******T^^
  ^T***....****^**....**T^
  T**...**..********T.***^
  **..*TT**======**TT.**TT
  ...**T**====~===****.**T
  **.****=====~~=====*.***
  T*.**===========~===..*T
  T*..*===~==***======**TT
  ^**.**==~~=*T*=====***T^
  ^T*..**===========**T**^
  ^^T*..***====~==***TT**^
  ^^TT*....**====**T*****^
  ^^^^TT***TT****TT^^^T*^^
features:
  - {type: landmark, at: [18, 0], name: the ice cave, material: stone}
  - {type: chest, at: [7, 1]}
  - {type: chest, at: [17, 1]}
  - {type: ruin, at: [4, 2]}
  - {type: bonus, at: [8, 2], energy: 12}
  - {type: bonus, at: [18, 2], energy: 12}
  - {type: landmark, at: [21, 2], name: the watchtower, material: stone}
  - {type: sign, at: [9, 3], text: "The north track is slow, but no one ever drowned on it."}
  - {type: landmark, at: [1, 4], name: the lodge, material: wood}
  - {type: penalty, at: [13, 4], energy: 10}
  - {type: sign, at: [20, 4], text: "The lost caravan was last seen far to the south, under the eastern peaks."}
  - {type: sign, at: [1, 5], text: "The ice is cheap to cross, and thin in places. It is thinnest beside open water."}
  - {type: penalty, at: [10, 5], energy: 10}
  - {type: chest, at: [6, 6]}
  - {type: penalty, at: [15, 6], energy: 10}
  - {type: ruin, at: [22, 6]}
  - {type: bonus, at: [9, 7], energy: 12}
  - {type: landmark, at: [14, 7], name: the crystal, material: ice}
  - {type: penalty, at: [7, 8], energy: 10}
  - {type: chest, at: [12, 8]}
  - {type: penalty, at: [18, 8], energy: 10}
  - {type: chest, at: [19, 9]}
  - {type: landmark, at: [4, 10], name: the campfire, material: wood}
  - {type: penalty, at: [11, 10], energy: 10}
  - {type: bonus, at: [16, 10], energy: 12}
  - {type: treasure, at: [21, 10]}
  - {type: chest, at: [5, 12]}
  - {type: landmark, at: [9, 12], name: the statue, material: stone}
  - {type: penalty, at: [18, 12], energy: 10}
  - {type: bonus, at: [20, 12], energy: 8, ryo: 100}
  - {type: ruin, at: [12, 13]}
