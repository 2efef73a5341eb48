koban: 1
name: Firefly Crossing
description: Petals drift over the roads of a green valley.
start: [30, 21]
energy: 80
terrain:
  blossom: {symbol: "*", cost: 4, look: forest, color: "#f2a7bd"}
  rubble: {symbol: "x", cost: 2, color: "#cfc6b6"}
grid: |
  TT^^^^^^^^^TTT%~%,,T^^^^^TTT^^^T
  TTTT^^^^^TTTTT%~T,,,TT^^TTTT^^^^
  T,TTTTTTTTTTTTT~T*,,*TTTTTT^^^^^
  T...T,***TTTTTT~:**,*TTTTTTT^^^^
  TTT.....*,TTTT,~:**..TTTTTTT^^^^
  ^^^T,*,...*TTT,~,***.TTT,,,,TTT^
  ^^^T*****.**TT~~**.......,,,,,,T
  ^^^T*****..........,,,,,...,,,,,
  ^^^T*,,,*.,,,,~,,,,,,,,,,,.,,,,,
  TTT,,,,,,.,,,,~,,,,,,,,,,,.,,,,,
  TTT,,,,,,.,,,,~,,,,,,,,,,,.,,,,,
  ,TT,**,,,.,,,,~,,,,,,,,,,,.,,,,,
  TTTT**,,,....,~,,,,,,,,,,,.,,,,,
  T^^T**,,,,,,.~~%,,,,,,,TTT..,,,,
  ^^^TT........~%%,,,,,,,,TT,.,,,,
  ^^^T,.,,,,,.%~~%*,,,,,,,,,..,,,,
  TTTT,.,,,**.%%~~***,,,,,,,.,,,,,
  TTT,..,,,,,.*%%~~,**,,,,,,.,,,,,
  ,,,,.T,,,,,.,,,,~~:*,,,,,,.,,,,,
  TTT,.TTT,,,.,,,,~~:,,,,,,,.,,,,,
  TTT...TTTTT.....~~,,TT,,,,.,T,,,
  TTTTT.TTTTT.,,,.,~~,TTT,,,.TT,.,
  TTTTT.,,TT,.,*,.,~~,,,TT,,.TTT.T
  T,,,,.......,**.~~.............T
  ,,,,,,,.**,,,**....,.**###x#,,,T
  ,,,,,,,.,,,,,,**~~,,.**#xxx#TTTT
  ,,,,,,,.,,T,,,,:~~,,.**#xxxxTTTT
  T,,T###x##TT,,,:~~,,.,,####,TTTT
  TTTT#xxxx#TT,,,:~~%%.,,,,,,,,TTT
  ^^^^xxxxx#T,,,,*~~%%.,T,,,,,,,,,
  ^^^^,#####T,,,,**~~%..T,,,,,,,,,
  ^^^^^^^^^^T,,,,TT~~^^^T,**,,,,,,
features:
  - {type: landmark, at: [9, 0], name: the founder's cave, material: stone}
  - {type: ruin, at: [18, 0]}
  - {type: chest, at: [25, 0]}
  - {type: landmark, at: [1, 2], name: the lonely pagoda, material: wood}
  - {type: chest, at: [13, 2]}
  - {type: bonus, at: [8, 3], energy: 13, hidden: false}
  - {type: bonus, at: [12, 3], energy: 6}
  - {type: landmark, at: [19, 3], name: the hermit's shrine, material: wood}
  - {type: bonus, at: [22, 3], energy: 14, hidden: false}
  - {type: bonus, at: [25, 3], energy: 8}
  - {type: landmark, at: [9, 4], name: the little farm, material: wood}
  - {type: landmark, at: [6, 5], name: the old cherry}
  - {type: bonus, at: [13, 5], ryo: 40}
  - {type: treasure, at: [14, 5]}
  - {type: bonus, at: [29, 5], energy: 6}
  - {type: landmark, at: [26, 6], name: the founder's teahouse, material: wood}
  - {type: bonus, at: [19, 7], energy: 6}
  - {type: chest, at: [23, 8]}
  - {type: chest, at: [5, 9]}
  - {type: chest, at: [16, 9]}
  - {type: penalty, at: [24, 10], energy: 3}
  - {type: bonus, at: [0, 11], energy: 5}
  - {type: penalty, at: [3, 11], energy: 4}
  - {type: landmark, at: [12, 11], name: the leaning inn, material: wood}
  - {type: landmark, at: [6, 13], name: the crooked farm, material: wood}
  - {type: chest, at: [17, 14]}
  - {type: ruin, at: [19, 14]}
  - {type: chest, at: [24, 14]}
  - {type: landmark, at: [26, 14], name: the old statue, material: stone}
  - {type: chest, at: [1, 17]}
  - {type: bonus, at: [12, 17], ryo: 60}
  - {type: penalty, at: [26, 18], energy: 5, hidden: false}
  - {type: ruin, at: [29, 18]}
  - {type: landmark, at: [3, 19], name: the little bell, material: stone}
  - {type: landmark, at: [13, 19], name: the painted statue, material: stone}
  - {type: bonus, at: [28, 19], energy: 8}
  - {type: bonus, at: [3, 20], energy: 12}
  - {type: chest, at: [24, 20]}
  - {type: landmark, at: [30, 20], name: the little well, material: stone}
  - {type: bonus, at: [15, 21], energy: 7}
  - {type: bonus, at: [21, 21], energy: 13, hidden: false}
  - {type: penalty, at: [25, 21], energy: 5}
  - {type: landmark, at: [20, 22], name: the founder's mill, material: wood}
  - {type: sign, at: [30, 22], text: Travellers leave food on the road just south of the little bell.}
  - {type: penalty, at: [8, 23], energy: 7, hidden: false}
  - {type: bonus, at: [9, 24], energy: 15, hidden: false}
  - {type: penalty, at: [18, 24], energy: 4, hidden: false}
  - {type: ruin, at: [26, 25]}
  - {type: penalty, at: [5, 26], energy: 5}
  - {type: ruin, at: [10, 26]}
  - {type: bonus, at: [19, 26], ryo: 50}
  - {type: chest, at: [24, 26], kind: locked}
  - {type: bonus, at: [30, 26], energy: 15, hidden: false}
  - {type: chest, at: [0, 27]}
  - {type: ruin, at: [5, 28]}
  - {type: chest, at: [8, 29], kind: locked}
  - {type: landmark, at: [21, 29], name: the crooked well, material: stone}
  - {type: chest, at: [24, 29]}
  - {type: bonus, at: [30, 29], energy: 8}
  - {type: ruin, at: [12, 30]}
  - {type: penalty, at: [10, 31], energy: 4}
  - {type: bonus, at: [16, 31], energy: 4}
