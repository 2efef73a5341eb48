koban: 1
name: Swallow Fields
description: Petals drift over the roads of a green valley.
start: [30, 5]
energy: 167
terrain:
  blossom: {symbol: "*", cost: 4, look: forest, color: "#f2a7bd"}
  deeps: {symbol: "w", blocked: true, look: water, color: "#3f93bd", material: water}
  ford: {symbol: "=", cost: 4, look: water, color: "#a5dde6"}
  rubble: {symbol: "x", cost: 2, color: "#cfc6b6"}
grid: |
  ~~~~wwwwwwwww~~~~~~~wwwwwwwwwwww
  %%,~~~wwwww~~~:::~~~~wwwwwwwwwww
  %,,,~~~www~~~,,**==,~~~wwwwwwwww
  ,,,T::~~~~~::,,**%~~,~~~~~~~~~~~
  ,,,T,,,~~~,,,,,,*%~~%%%~~~~~~~~~
  TTT,,,,::%,,,,,,,,,~~%%%%%%%:,.,
  TTT,,,,,%%,,,,,,,,,,~~%%%%%,,*.*
  TTT.,,,,,,,,,,,,,,,,,~~%%,,,,*.*
  TTT...............,,,~~%%,,,**.*
  ,,TTTTT,,,,.,,,,,.,,,,~~%,,***.,
  TTTTTTTTT,,.,,,,,.,,,~~,,,****.,
  TTTTTTTTT,,.,,,.....~~,,,****,.,
  TTTTTTTT,,,.,,,.,,~.~,,........,
  TTTTTTTTTT,.,,,.,~~.....***,***,
  TTTTTTTTTT,.....~~%%%,,.*******,
  TTTTTTTT....TT,~~,%,,,..,*****,,
  ^^TTTTT#x##.,,~~,,,,,,,.,,****,,
  ^^^^TTT#xx#.:~~,,,,,,,,.,,*****,
  ^^^^^^Txxx#.:=:,,,,,,,,.,,*****,
  ^^^^^^^,###.:~:,,,,,,,,.,TT,,,*,
  ^^^^^^TTTTT.,~:,,,,,,......,,,,,
  ^^^^^^T,,TT..~~,,,,,,.#x##....,,
  ^^^^^,,,,,,.TT~~,,,,,.#xx#*,,.,,
  ^^^^T,......TTT~~%%,,.xxx#**,.,,
  ^^^^T,,,,,,.TT%%~~%T..,###**,.,,
  ^^^^T,,,,,,.TTT%%~TTT,,,,,**,.,,
  ^^^^T,,,,,,.TTT%%~,T,,,,,,,,,.,*
  ^^^^TT,,,,T.TTT%%~~T,,,,,,,,,..*
  ^^^TTTTTTTT.,TTT%T==,,,,,,,,,.**
  ^^^^^T^^^^^..TTTTTT~~~,,,.....**
  ^^^^^^^^^^^TTTTTTT^,,~~,..,,,,**
  ^^^^^^^^^^^^TTTT^^^^^:~:,,,,,,,*
features:
  - {type: chest, at: [14, 1]}
  - {type: chest, at: [3, 4]}
  - {type: bonus, at: [6, 4], ryo: 80}
  - {type: bonus, at: [1, 6], energy: 10, hidden: false}
  - {type: landmark, at: [3, 6], name: the widow's bell, material: stone}
  - {type: penalty, at: [27, 6], energy: 3}
  - {type: sign, at: [30, 6], text: Travellers leave food on the road just south of the little statue.}
  - {type: landmark, at: [11, 7], name: the little statue, material: stone}
  - {type: chest, at: [0, 8]}
  - {type: penalty, at: [6, 8], energy: 7, hidden: false}
  - {type: bonus, at: [11, 8], energy: 11}
  - {type: penalty, at: [16, 9], energy: 4}
  - {type: ruin, at: [8, 10]}
  - {type: bonus, at: [25, 10], energy: 5}
  - {type: bonus, at: [5, 11], energy: 8}
  - {type: bonus, at: [18, 11], energy: 5}
  - {type: landmark, at: [29, 11], name: the crooked well, material: stone}
  - {type: chest, at: [2, 12]}
  - {type: penalty, at: [8, 12], energy: 3}
  - {type: chest, at: [9, 13]}
  - {type: landmark, at: [14, 13], name: the red mill, material: wood}
  - {type: landmark, at: [27, 13], name: the forgotten cherry}
  - {type: bonus, at: [30, 13], ryo: 60}
  - {type: bonus, at: [8, 14], energy: 12, hidden: false}
  - {type: landmark, at: [22, 14], name: the little bell, material: stone}
  - {type: ruin, at: [25, 14]}
  - {type: bonus, at: [0, 15], energy: 7}
  - {type: bonus, at: [28, 15], energy: 16, hidden: false}
  - {type: ruin, at: [4, 16]}
  - {type: penalty, at: [11, 16], energy: 6, hidden: false}
  - {type: ruin, at: [13, 16]}
  - {type: bonus, at: [17, 16], energy: 6}
  - {type: ruin, at: [8, 17]}
  - {type: ruin, at: [21, 17]}
  - {type: bonus, at: [29, 17], energy: 4}
  - {type: chest, at: [9, 18], kind: locked}
  - {type: chest, at: [31, 19]}
  - {type: bonus, at: [9, 20], energy: 5}
  - {type: landmark, at: [12, 20], name: the crooked farm, material: wood}
  - {type: bonus, at: [20, 20], ryo: 90}
  - {type: landmark, at: [6, 22], name: the forgotten shrine, material: wood}
  - {type: chest, at: [17, 22]}
  - {type: penalty, at: [19, 22], energy: 3}
  - {type: ruin, at: [23, 22]}
  - {type: bonus, at: [26, 22], energy: 7}
  - {type: landmark, at: [20, 23], name: the painted pagoda, material: wood}
  - {type: chest, at: [24, 23], kind: locked}
  - {type: landmark, at: [3, 24], name: the great cave, material: stone}
  - {type: chest, at: [4, 25]}
  - {type: chest, at: [24, 25]}
  - {type: bonus, at: [12, 26], energy: 16, hidden: false}
  - {type: treasure, at: [23, 26]}
  - {type: landmark, at: [30, 26], name: the mossy teahouse, material: wood}
  - {type: penalty, at: [29, 27], energy: 5, hidden: false}
  - {type: landmark, at: [12, 28], name: the founder's inn, material: wood}
  - {type: chest, at: [15, 29]}
  - {type: landmark, at: [24, 29], name: the crooked inn, material: wood}
  - {type: bonus, at: [31, 29], energy: 12, hidden: false}
  - {type: chest, at: [20, 30]}
  - {type: bonus, at: [14, 31], energy: 6}
  - {type: penalty, at: [23, 31], energy: 4}
