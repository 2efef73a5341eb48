koban: 1
name: Blossom Road
description: Two bridges, one river, and petals over everything. The ruins on the way are worth a look.
danger: 2
wealth: 3
floor: 2
start: [1, 11]
energy: 49
next: 05-smugglers-cove.yaml
terrain:
  blossom: {symbol: "*", cost: 4, look: forest, color: "#f2a7bd", material: blossom}
grid: |
  ^^^TTT,,~~,,,**,,T^^
  ^^TT,,,,~~,,****,,T^
  ^TT,,.........**,,,T
  TT,,,.,,~~,,,.,,###,
  T,,**.,,~~:,,.,,#..,
  ,,***.,~~~::,.....#,
  ,,**,.,~~~~:,,,.###,
  ,,,,,.,,~~~~:,,.,,,,
  T,....,,,:~~~,,.,**,
  ,,.,,,,*,,:~~,..****
  ,,.,,,***,.....,,**,
  ...........~~,,,,,,T
  ,,,,TT,,%%,~~~~::,TT
  T,,TTTT%%%%~~~~~::TT
features:
  - {type: chest, at: [14, 0]}
  - {type: landmark, at: [4, 1], name: the mountain shrine, material: wood}
  - {type: bonus, at: [7, 2], energy: 8}
  - {type: treasure, at: [18, 2]}
  - {type: ruin, at: [2, 3]}
  - {type: sign, at: [13, 4], text: "The lord of this ruined house left his gold behind its north wall."}
  - {type: ruin, at: [17, 4]}
  - {type: chest, at: [3, 5]}
  - {type: penalty, at: [14, 5], energy: 6}
  - {type: landmark, at: [9, 6], name: the ferry, material: wood}
  - {type: landmark, at: [18, 7], name: the pagoda, material: wood}
  - {type: ruin, at: [7, 8]}
  - {type: landmark, at: [1, 9], name: the teahouse, material: wood}
  - {type: bonus, at: [15, 9], energy: 8}
  - {type: chest, at: [7, 10]}
  - {type: chest, at: [18, 10], kind: locked}
  - {type: sign, at: [3, 11], text: "A ruin may hide a chest: one time in four, and one in two while a hunt is on."}
  - {type: landmark, at: [14, 11], name: the great cherry, material: wood}
  - {type: bonus, at: [16, 12], ryo: 60}
