koban: 1
name: Heron Lake
description: Eight mounds around a lake, and gold under one of them. The walled garden has a key, and the island a shortcut.
danger: 2
wealth: 3
start: [1, 10]
energy: 31
terrain:
  blossom: {symbol: "*", cost: 4, look: forest, color: "#f2a7bd", material: blossom}
grid: |
  ^^^TTT,,~,,TT######T
  ^^TT,,,,~,,,T#*,,*#T
  ^T,,.........#,..,#,
  T,,,.,,,~,,,....,*#,
  T,*,.,,:~~:,.######,
  ,**,.,:~~~~:.,,,,,,,
  ,,*,.:~~~~~~....,,*,
  ,,,,.:~~,,~~~:,.,***
  T,...:~~,*,~~:,.,,*,
  ,,.,.,~~~~~~:,,.,,,,
  ...,.,,:~~::,....,,T
  ,,,,..........,%%,TT
  TT,,,,T,,~,,,,%%%TTT
features:
  - {type: landmark, at: [3, 1], name: the mountain shrine, material: wood}
  - {type: mound, at: [6, 1]}
  - {type: chest, at: [14, 2], kind: locked}
  - {type: mound, at: [16, 2]}
  - {type: mound, at: [2, 3]}
  - {type: key, at: [10, 3], color: red}
  - {type: gate, at: [13, 3], color: red}
  - {type: mound, at: [6, 5]}
  - {type: chest, at: [1, 6]}
  - {type: mound, at: [11, 5]}
  - {type: mound, at: [18, 5]}
  - {type: portal, at: [8, 7], to: [5, 10]}
  - {type: mound, at: [9, 7]}
  - {type: landmark, at: [17, 7], name: the pagoda, material: wood}
  - {type: bonus, at: [14, 6], energy: 8, hidden: false}
  - {type: chest, at: [10, 8]}
  - {type: landmark, at: [1, 8], name: the teahouse, material: wood}
  - {type: mound, at: [17, 10]}
  - {type: sign, at: [2, 10], text: "The gold lies under one mound. The warmer the ground, the nearer you are."}
  - {type: portal, at: [5, 10], to: [8, 7]}
  - {type: ruin, at: [7, 12]}
live:
  buriedFor: 80
  clueEvery: 20
