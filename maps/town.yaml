koban: 1
name: Lantern Harbour
description: A market town between river and sea, made for a live hunt. The miller's savings are here too.
danger: 2
wealth: 3
start: [22, 20]
energy: 75
warmth: [3, 8, 16]
terrain:
  water: {blocked: true}
  blossom: {symbol: "*", cost: 3, look: forest, color: "#f2a7bd", material: blossom}
  boards: {symbol: "b", look: path, color: "#b07f4f", material: wood}
  cobbles: {symbol: "=", look: path, color: "#cfc6b6", material: stone}
  wheat: {symbol: "w", cost: 3, look: grass, color: "#e3c55e", material: crops}
grid: |
  ^^^TTTT,,,,~~,TT,,***,,,,,***,,TTT^^^^^^
  ^^TTT,,,,T,~~,T,,***,,,,,,,***,,,TT^^^^^
  ^TT,,,,,TT,~~,,,,**,,====,,,**,,,,,,T^^^
  TT,,,,,,T,,,~~,,,,*,,====,,,*,,,,,,,,,^^
  T,,,,,,,,,,,~~,,,,,,,====,,,,,,,,,,,,,T^
  ,,,,,,.,,,,,~~,,,,*,*,..,*,*,,,,,,.,,,,T
  ,,ww,,......bb..........,,,,,,,,,,.,,,,T
  ,,ww,,.,,,,,~~,,.,,,,,.............,,,,,
  T,,,,,.,,,,~~,,*.,*,*,..T,,,.,,,,,.,,,,,
  T,wwww.ww,,~~,**.,,,,,..,,,,.,####.,###,
  ,,wwww.ww,~~,,,,.,,,,,..,,,,.,#,,#.,,,#,
  ,,,,,,.,,,~~T,,,.,,,======,,.,,,,,.,,,#,
  ,,wwww.,,,~~,,,,.,,========,.,,,,,.,,,#,
  T,wwww.,,,~~,,,,.,==========.,,,,,.,###,
  ,,,,,,.,,,~~,,,,.,==========.,,,,,.,,,,,
  ,.........bb......==========.........,,T
  ,,,,,,.,,,~~,,,,.,==========.,,,,T.,,,TT
  ,,wwww.,,,~~,,,,.T==========.,,,,,.,,TTT
  ,,,,,,.,,,~~,,,,.,,========,.,,**,.,,,TT
  T,,,,,.,,,,~~,,,.,,,======,,.,***,.,,,,T
  TT,,,,.....bb...........,,,,.,,*,,.,,,,,
  TT,,,,,,,,,~~,,.,,,,*,..,**,.,,,,,.,,,,,
  TTT,,,,,%%,,~~,.,,,,,,..,,,,.,,,T,.,,,,,
  TT,,,,,%%%%,~~,....................,,,,,
  TT,,,,,T%%%%~~,,,,,,TT..,,,,,.,,,,.::::,
  TTT,,,TT,%%,~~,,,,T,,,..,,,,,.,,,,::::::
  TTTT,TT,,,,,~~:,,,,,,,,,,,,::b::::::~~::
  TTTTT,,,,,:~~~:::::,,,::::::~b~~~~~~~~~~
  TTTT,,::::~~~~~~~:::::::~~~~~b~~~~~~~~~~
  TTT::::~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
features:
  - {type: landmark, at: [22, 3], name: the shrine, material: wood}
  - {type: chest, at: [27, 3]}
  - {type: landmark, at: [6, 4], name: the windmill, material: wood}
  - {type: landmark, at: [15, 4], name: the old cherry, material: blossom}
  - {type: landmark, at: [35, 4], name: the watchtower, material: stone}
  - {type: treasure, at: [3, 5]}
  - {type: landmark, at: [30, 5], name: the pagoda, material: wood}
  - {type: bonus, at: [13, 6], energy: 15}
  - {type: bonus, at: [22, 7], energy: 10}
  - {type: chest, at: [9, 8]}
  - {type: landmark, at: [19, 10], name: the inn, material: wood}
  - {type: landmark, at: [26, 10], name: the town hall, material: stone}
  - {type: ruin, at: [32, 10]}
  - {type: penalty, at: [6, 11], energy: 6}
  - {type: chest, at: [17, 11]}
  - {type: landmark, at: [31, 11], name: the forge, material: iron}
  - {type: landmark, at: [36, 11], name: the manor, material: stone}
  - {type: chest, at: [37, 12], kind: locked}
  - {type: landmark, at: [8, 13], name: the barn, material: wood}
  - {type: landmark, at: [14, 13], name: the teahouse, material: wood}
  - {type: bonus, at: [10, 15], energy: 15}
  - {type: landmark, at: [22, 15], name: the fountain, material: stone}
  - {type: bonus, at: [34, 15], energy: 12, ryo: 40}
  - {type: landmark, at: [30, 17], name: the market, material: cloth}
  - {type: landmark, at: [8, 18], name: the well, material: stone}
  - {type: landmark, at: [14, 18], name: the bakery, material: stone}
  - {type: penalty, at: [28, 19], ryo: 30}
  - {type: bonus, at: [12, 20], energy: 12}
  - {type: landmark, at: [36, 20], name: the bell, material: bronze}
  - {type: ruin, at: [4, 21]}
  - {type: sign, at: [22, 21], text: "The miller never trusted the bank."}
  - {type: chest, at: [32, 21]}
  - {type: chest, at: [14, 22]}
  - {type: landmark, at: [18, 22], name: the school, material: wood}
  - {type: landmark, at: [4, 24], name: the statue, material: stone}
  - {type: landmark, at: [26, 25], name: the boathouse, material: wood}
  - {type: landmark, at: [38, 25], name: the lighthouse, material: stone}
  - {type: landmark, at: [29, 28], name: the ferry, material: wood}
live:
  buriedFor: 80
  clueEvery: 20
  beaconRange: 6
