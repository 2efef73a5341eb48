koban: 1
name: Blossom Road
description: Petals on the river, and two bridges. The cheap road is the long one.
danger: 2
wealth: 3
start: [1, 11]
energy: 70
next: 05-smugglers-cove.yaml
terrain:
  blossom: {symbol: "*", cost: 4, look: forest, color: "#f2a7bd", material: blossom}
grid: |
  ^^^TTT,,,~~,,**,,T^^
  ^^TT,,,,,~~,****,,T^
  ^TT,,.........**,,,T
  TT,,,.,,~~,,,.,,###,
  T,,**.,,~~:,,.,,#..,
  ,,***.,~~~::,.....#,
  ,,**,.,~~~~:,,,.###,
  ,,,,,.,,~~~~:,,.,,,,
  T,....,,,:~~~,,.,**,
  ,,.,,,,*,,:~~,..****
  ,,.,,,***,.....,,**,
  ...........,~~,,,,,T
  ,,,,TT,,%%,~~~~::,TT
  T,,TTTT%%%%~~~~~::TT
features:
  - {type: landmark, at: [4, 1], name: the mountain shrine, material: wood}
  - {type: chest, at: [14, 1]}
  - {type: landmark, at: [9, 2], name: the north bridge, material: wood}
  - {type: bonus, at: [7, 2], energy: 8}
  - {type: ruin, at: [17, 4]}
  - {type: chest, at: [3, 5]}
  - {type: penalty, at: [14, 5], energy: 6}
  - {type: landmark, at: [9, 6], name: the ferry, material: wood}
  - {type: treasure, at: [18, 2]}
  - {type: landmark, at: [1, 9], name: the teahouse, material: wood}
  - {type: chest, at: [7, 9]}
  - {type: bonus, at: [15, 9], energy: 10}
  - {type: landmark, at: [12, 10], name: the south bridge, material: wood}
  - {type: chest, at: [18, 10], kind: locked}
  - {type: sign, at: [3, 11], text: "Both bridges lead east. The chests are off the road."}
  - {type: bonus, at: [16, 12], ryo: 60}
