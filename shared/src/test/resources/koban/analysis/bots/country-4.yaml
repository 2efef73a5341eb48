koban: 1
name: Plum Crossing
description: Petals drift over the roads of a green valley.
start: [30, 27]
energy: 104
terrain:
  blossom: {symbol: "*", cost: 4, look: forest, color: "#f2a7bd"}
  ford: {symbol: "=", cost: 4, look: water, color: "#a5dde6"}
  rubble: {symbol: "x", cost: 2, color: "#cfc6b6"}
grid: |
  ,,,,,*,TT%%~%%%%%%,,:~^T,**T^^^^
  ,,,,,,,,%%~~~~~%%~,,,~%%***T^^^^
  ,,,,,,,,%%~~~~~~~~~:,~%%*,*^^^^^
  ,,,,,,,,,,~~~~~~~~~:~~%%*.,^^^^^
  **,,,,,,:~~~~~~~~~~=~****.^^^^^^
  **,,,,,,:~~~~~~~~~~=,,***.^^^^^^
  **,,,,^:~~~~~~~~~~~:,,,*,.^^^^,,
  *,,,,,^:~~~~~~~~~~~:,,,,,.^^TT,,
  **,,,^^^,~~~~~~~~~:,,,,,*.TT**,,
  ***.,^^^^:::~~~~~~,,,,,**.,TT*,,
  ^**.^^^,,,,:~,~~::........TTT,,,
  ^**.,^,,,,,:~,::TT.,,,,,,.T,,,,,
  T**..,,,,,,,~,,TT,.,,,,,,...,,,,
  ****.,,,,,,.~~,,,,.,,,,,,.T^^TTT
  ****.,,,,,,........,^T,,,.T^^TTT
  ****.,,,,,..:~,,,,T^^T,,,.T^^TTT
  ****...,,*.,:~,,,TT^^T,,,...TTTT
  **,*,,.....,:~,,,T^^T,,,,,,.,,,T
  ****,,,.##x##~~,TTTTT,,,,,,...,T
  ,****,,.#xxxx,~~,TTTT,,,,,,,,.,T
  ,,,^,,,.#xxx#,~~%%TTT,,,,,,,,.TT
  ,,^^^T,.#xxxx%%~~%%TTTT*,,,,,.,T
  ,,,^^T,.####,%%~~%%,TTT*,,,,,.,,
  ,,,,TT,.,,,,,............,,,,.,,
  ,,,***...,,,,.,~~%%#x###.,,,,.,,
  ,,,**,.,.,,,,.,~~,,xxxx#.,,,*.,,
  ,,,,,,.........~~,,#xxxx.,,,*.,,
  ,,,,,,.,,,,,,,*:~~,####,.,,....,
  ,,,,,,.,,,,,,**:~~%%,,,,.,,.,,,,
  ,,,,,,.,,,,,,***~~%%,.......,,*,
  T,.....,,,,,*****~~%%TTT,,,,,**,
  TT,,,,,,,,,,****:~~%%TTTTTT,,**,
features:
  - {type: ruin, at: [25, 0]}
  - {type: ruin, at: [3, 1]}
  - {type: landmark, at: [25, 2], name: the crooked well, material: stone}
  - {type: chest, at: [1, 3]}
  - {type: bonus, at: [8, 4], energy: 6}
  - {type: landmark, at: [14, 4], name: the mossy boat, material: wood}
  - {type: bonus, at: [1, 5], ryo: 90}
  - {type: chest, at: [21, 5]}
  - {type: bonus, at: [31, 6], energy: 4}
  - {type: bonus, at: [1, 8], energy: 8}
  - {type: landmark, at: [3, 8], name: the little bell, material: stone}
  - {type: landmark, at: [18, 9], name: the hermit's farm, material: wood}
  - {type: chest, at: [31, 9]}
  - {type: penalty, at: [23, 10], energy: 7, hidden: false}
  - {type: chest, at: [13, 11]}
  - {type: landmark, at: [27, 11], name: the painted shrine, material: wood}
  - {type: bonus, at: [1, 12], energy: 12, hidden: false}
  - {type: landmark, at: [11, 12], name: the black teahouse, material: wood}
  - {type: bonus, at: [22, 12], ryo: 90}
  - {type: bonus, at: [24, 12], energy: 4}
  - {type: bonus, at: [27, 12], energy: 9}
  - {type: chest, at: [8, 13]}
  - {type: penalty, at: [12, 14], energy: 4, hidden: false}
  - {type: landmark, at: [6, 15], name: the founder's teahouse, material: wood}
  - {type: bonus, at: [14, 15], energy: 7}
  - {type: landmark, at: [20, 15], name: the little cave, material: stone}
  - {type: bonus, at: [31, 15], energy: 8}
  - {type: bonus, at: [9, 16], energy: 12, hidden: false}
  - {type: chest, at: [12, 16]}
  - {type: bonus, at: [18, 16], energy: 12, hidden: false}
  - {type: landmark, at: [2, 17], name: the painted cherry}
  - {type: landmark, at: [29, 17], name: the forgotten mill, material: wood}
  - {type: treasure, at: [0, 18]}
  - {type: ruin, at: [3, 18]}
  - {type: chest, at: [16, 18]}
  - {type: chest, at: [24, 18]}
  - {type: bonus, at: [18, 19], ryo: 80}
  - {type: ruin, at: [11, 20]}
  - {type: chest, at: [9, 21], kind: locked}
  - {type: penalty, at: [28, 21], energy: 3}
  - {type: bonus, at: [5, 22], energy: 13, hidden: false}
  - {type: bonus, at: [29, 22], energy: 7}
  - {type: landmark, at: [6, 23], name: the widow's inn, material: wood}
  - {type: chest, at: [27, 23]}
  - {type: ruin, at: [31, 23]}
  - {type: ruin, at: [3, 24]}
  - {type: bonus, at: [20, 24], energy: 8}
  - {type: penalty, at: [5, 25], energy: 5}
  - {type: landmark, at: [14, 25], name: the hermit's mill, material: wood}
  - {type: ruin, at: [22, 25]}
  - {type: penalty, at: [24, 25], energy: 7, hidden: false}
  - {type: chest, at: [2, 26]}
  - {type: chest, at: [20, 26], kind: locked}
  - {type: penalty, at: [28, 26], energy: 5}
  - {type: landmark, at: [30, 26], name: the little shrine, material: wood}
  - {type: sign, at: [29, 27], text: Travellers leave food on the road just south of the painted shrine.}
  - {type: chest, at: [9, 28]}
  - {type: bonus, at: [14, 28], energy: 13, hidden: false}
  - {type: landmark, at: [21, 28], name: the crooked pagoda, material: wood}
  - {type: landmark, at: [2, 29], name: the widow's statue, material: stone}
  - {type: penalty, at: [14, 30], energy: 4}
  - {type: penalty, at: [27, 31], energy: 4}
  - {type: bonus, at: [31, 31], energy: 4}
