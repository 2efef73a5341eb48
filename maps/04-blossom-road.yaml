# The idea: the plain energy grid. One treasure lies in the same place at every go, and any tile may hide it.
koban: 1
name: Blossom Road
description: Two bridges, one river, and petals over everything. With no mounds to mark it, the treasure may be anywhere.
danger: 2
wealth: 3
floor: 2
start: [1, 11]
energy: 40
exchange: 20
energyForSale: 8
next: 05-smugglers-cove.yaml
terrain:
  blossom: {symbol: "*", cost: 4, look: forest, color: "#f2a7bd", material: blossom}
guardians:
  warden: {name: Bridge Warden, hp: 170, damage: 150, round: [brace, brace, smash], look: golem}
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
  - {type: chest, at: [15, 7]}
  - {type: chest, at: [18, 10], kind: locked}
  - {type: sign, at: [2, 11], text: "No mounds here: any tile may hide the treasure, and it lies in the same place at every go."}
  - {type: sign, at: [4, 11], text: "Blades barely scratch the Bridge Warden. Any scroll in this chest will, if you keep the chakra to cast it."}
  # Every card is good and a reveal is dear, so this is the chest to pick blind.
  - {type: chest, at: [5, 11], kind: locked, items: [fireball-scroll, venom-scroll, leech-scroll, mirror-scroll]}
  - {type: chest, at: [10, 11], guardian: warden}
  - {type: sign, at: [6, 8], text: "A ruin may hide a chest: one time in four, and one in two while a hunt is on."}
  - {type: landmark, at: [14, 11], name: the great cherry, material: wood}
  - {type: bonus, at: [16, 12], ryo: 60}
