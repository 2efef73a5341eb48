koban: 1
name: Maple Hollow
description: The maples have turned, and the roads are deep in leaves.
danger: 2
start: [1, 2]
energy: 145
terrain:
  deeps: {symbol: "w", blocked: true, look: water, color: "#3f93bd", material: water}
  ford: {symbol: "=", cost: 4, look: water, color: "#a5dde6"}
  ginkgo: {symbol: "y", cost: 4, look: forest, color: "#eeb23a"}
  grass: {color: "#cbc765"}
  maple: {symbol: "m", cost: 5, look: forest, color: "#e0652f"}
  rubble: {symbol: "x", cost: 2, color: "#cfc6b6"}
grid: |
  ~~~wwwwwwwwwwwwwwwwwwwwwwwwwwwww
  :~~~wwwwwwwwwww~~~~~~~wwwwwwwwww
  ,.,~~wwwwwwww~~~~~~~~~~~~~~~wwww
  ,.m,~~~wwww~~~~%:::::~~~~~~~~~ww
  ,.mm,~~~~~~~~%%%,,,,,==:::::~~~~
  m.mmm::~~~~%%%%,,,,,,~~,mmm,::~~
  m.mmm,#####%%,yyy,,,,~~,mmmm,%%:
  ,.mmmxxxxx#,y.yyyy,,,~~mmmmm,,%,
  ,.mmm#xxxx#yy.yy,y,,,,~~mmmm,,,,
  ,.mmm####x#y..,,y,,,,,~~mm,,,,,y
  ,.,,mmmm.....,,,,,,,.....,,,,,,y
  ,.,,,,,,.yy.,,,,,,,,.:~~....yyyy
  ,........yy.,,,,yy...,,~~%%.yyyy
  ,,,,,,,,,,,.,,,,yy.,,:~~%%y.yyyy
  ,,,,,,,,,,,.,,,,,,.,,:~~%%,.y,y,
  m,,,,,,,,,,........,:~~,,.....,m
  ^mmmmmm,,,,,.,,,,,.,:~~:,.,,,,m^
  ^^mmmmmm,,,,.......,:~~:,.,,,,m^
  ^^^^^^mmm,,,.#x##,.,~~:,,.,,,ym^
  ^^^^^^mm,....#xx#,.,~~,,,.,,,ymm
  ^^^^^^mm..,,.xxx#,........,,,,,m
  ^^^^^,,,,,,,..###,,:~~myy,,,,,,,
  ^^^^m,,,,,,,,.,,,,,:~~m%y,,,,,,,
  ^^^^m,,,,,,,,.,,,,,:~~%%mm,,,,,,
  ^^^m,,,,,,,,,.,,,,,~~%%mmmmm,,,,
  ^^^m,,,,,,,,,.,,::~~%%mmm,mmmmm,
  ^^,,,,,,,,,m,.,:~~~,%yym..^^^^^m
  ^m,,,,,,,,mmm.,:~::,,....m^^^^^^
  mm,,,,,,,mmmm.........,mmm^^^^^^
  m,,,,,,mmmmm,.,:~:,,,,mmmm^^^^^^
  ,,,,,,mm^^^m..,:~~:mmmmmmm^^^^^^
  mmm,,mm^^^^mm,,,:~:^^^^^m^^^^^^^
features:
  - {type: sign, at: [1, 3], text: Travellers leave food on the road just south of the great statue.}
  - {type: bonus, at: [2, 6], energy: 13, hidden: false}
  - {type: penalty, at: [4, 6], energy: 4}
  - {type: landmark, at: [13, 6], name: the pilgrims' shrine, material: wood}
  - {type: chest, at: [19, 6]}
  - {type: chest, at: [25, 6]}
  - {type: penalty, at: [0, 7], energy: 3}
  - {type: chest, at: [9, 7], kind: locked}
  - {type: chest, at: [11, 7]}
  - {type: bonus, at: [17, 7], energy: 4}
  - {type: bonus, at: [2, 8], energy: 7}
  - {type: ruin, at: [6, 8]}
  - {type: bonus, at: [8, 8], energy: 6}
  - {type: landmark, at: [16, 8], name: the black maple}
  - {type: bonus, at: [19, 9], ryo: 60}
  - {type: chest, at: [3, 10]}
  - {type: bonus, at: [12, 10], energy: 8}
  - {type: landmark, at: [25, 10], name: the hermit's well, material: stone}
  - {type: chest, at: [31, 10]}
  - {type: landmark, at: [6, 11], name: the widow's pagoda, material: wood}
  - {type: ruin, at: [15, 11]}
  - {type: landmark, at: [18, 11], name: the mossy barn, material: wood}
  - {type: bonus, at: [17, 13], energy: 14, hidden: false}
  - {type: ruin, at: [4, 14]}
  - {type: landmark, at: [12, 14], name: the widow's barn, material: wood}
  - {type: penalty, at: [19, 14], energy: 3}
  - {type: ruin, at: [21, 14]}
  - {type: landmark, at: [29, 14], name: the painted mill, material: wood}
  - {type: ruin, at: [9, 15]}
  - {type: chest, at: [23, 16]}
  - {type: chest, at: [4, 17]}
  - {type: bonus, at: [7, 17], ryo: 40}
  - {type: penalty, at: [17, 17], energy: 7, hidden: false}
  - {type: penalty, at: [26, 17], energy: 4}
  - {type: bonus, at: [30, 17], energy: 13, hidden: false}
  - {type: penalty, at: [25, 18], energy: 7, hidden: false}
  - {type: landmark, at: [8, 19], name: the great statue, material: stone}
  - {type: ruin, at: [14, 19]}
  - {type: landmark, at: [22, 19], name: the quiet teahouse, material: wood}
  - {type: bonus, at: [8, 20], energy: 10}
  - {type: chest, at: [15, 20], kind: locked}
  - {type: bonus, at: [28, 20], energy: 7}
  - {type: landmark, at: [3, 22], name: the leaning cave, material: stone}
  - {type: chest, at: [5, 22]}
  - {type: bonus, at: [12, 22], ryo: 90}
  - {type: bonus, at: [17, 22], energy: 8}
  - {type: bonus, at: [10, 23], energy: 7}
  - {type: bonus, at: [3, 24], energy: 8}
  - {type: bonus, at: [23, 24], energy: 14, hidden: false}
  - {type: landmark, at: [25, 25], name: the red statue, material: stone}
  - {type: penalty, at: [30, 25], energy: 3}
  - {type: chest, at: [15, 26]}
  - {type: landmark, at: [19, 27], name: the quiet lantern, material: stone}
  - {type: penalty, at: [22, 27], energy: 5, hidden: false}
  - {type: chest, at: [7, 28]}
  - {type: chest, at: [2, 29]}
  - {type: ruin, at: [6, 29]}
  - {type: bonus, at: [10, 29], energy: 10, hidden: false}
  - {type: landmark, at: [12, 29], name: the pilgrims' tower, material: stone}
  - {type: bonus, at: [22, 30], energy: 8}
  - {type: treasure, at: [12, 31]}
