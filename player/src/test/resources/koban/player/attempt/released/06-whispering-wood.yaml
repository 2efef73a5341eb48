koban: 1
name: Whispering Wood
description: You see only a few steps ahead. The lanterns mark the true path; the foxes made the others.
danger: 3
wealth: 4
floor: 3
start: [3, 10]
energy: 58
sight: 4
warmth: [1, 2, 4]
exchange: 50
next: 07-sunken-dunes.yaml
terrain:
  forest: {cost: 4, color: "#3f8a68"}
  grass: {color: "#8fbf78"}
  path: {color: "#d2bd96"}
  thicket: {symbol: "&", blocked: true, look: forest, color: "#2f5560"}
  water: {color: "#5a9fc0"}
grid: |
  &&&TTTT&&&TT~TTT&&&&&&
  &T,,,TTT&T,,~,,TT,,,T&
  &T,...TTTT........,,T&
  TTT,T.TT&T.,~~TT&T,TT&
  T,TTT......,T~TT&&TTTT
  T,,T&&.TTTTTT~~TTT,,,T
  TT.TT&.T,,,TTT~TT,,,,T
  &T.....T,,,,TT~TT.T,TT
  &TTT.TTTT,.TT%~%T.TTT&
  TT,,.,T&&T.....,..T&&&
  T,,...TTTTTT%~~%T.TTTT
  TT,,T.....TT%~%%T...,T
  &TTTTTT&T,,TT~~%TTT,,T
  &&&TT&&&&TTT&&~&&TTTT&
features:
  - {type: chest, at: [3, 1]}
  - {type: ruin, at: [10, 1]}
  - {type: chest, at: [13, 1]}
  - {type: landmark, at: [18, 1], name: the fox shrine, material: wood}
  - {type: treasure, at: [19, 1]}
  - {type: bonus, at: [15, 2], energy: 12}
  - {type: landmark, at: [16, 2], name: the lantern, material: stone}
  - {type: ruin, at: [1, 4]}
  - {type: bonus, at: [5, 4], energy: 12}
  - {type: chest, at: [6, 4]}
  - {type: landmark, at: [9, 4], name: the lantern, material: stone}
  - {type: sign, at: [10, 4], text: "The shrine is over the stream, to the north-east. Its keeper hid the offerings close by."}
  - {type: penalty, at: [19, 4], energy: 8}
  - {type: landmark, at: [9, 6], name: the old camphor, material: wood}
  - {type: chest, at: [18, 6]}
  - {type: penalty, at: [2, 7], energy: 8}
  - {type: landmark, at: [6, 7], name: the lantern, material: stone}
  - {type: chest, at: [9, 7]}
  - {type: landmark, at: [2, 9], name: the woodcutter's hut, material: wood}
  - {type: chest, at: [6, 9]}
  - {type: bonus, at: [12, 9], energy: 12}
  - {type: sign, at: [15, 9], text: "No lantern here. You have been following a fox."}
  - {type: sign, at: [4, 10], text: "The mist lifts only around you, and what you have seen stays seen. Follow the lanterns north."}
  - {type: penalty, at: [9, 11], toStart: true}
  - {type: chest, at: [20, 11]}
  - {type: chest, at: [10, 12]}
  - {type: bonus, at: [19, 12], energy: 10, ryo: 60}
