# The idea: three wards, entered by two keys and a well, and only the warmth across the moat to say which is yours.
koban: 1
name: Oni's Keep
description: A moat, three wards and the worst guardians in the land. Each ward has its own way in.
ending: The oni roars, stamps, and at last bows. The koban are yours.
danger: 7
wealth: 7
floor: 7
start: [11, 10]
energy: 37
warmth: [3, 6, 9]
exchange: 60
energyForSale: 2
odds: {trap: 30, nothing: 10, piece: 60}
terrain:
  forest: {color: "#4a6f7c"}
  grass: {color: "#86a581"}
  gravel: {symbol: "=", cost: 2, look: sand, color: "#ddd8d8", material: gravel}
  path: {color: "#c4b7ae"}
  plum: {symbol: "*", cost: 4, look: forest, color: "#c97ab0", material: blossom}
  swamp: {cost: 4, color: "#76807c"}
  wall: {color: "#8a7f98"}
  water: {blocked: true, color: "#4c6fae"}
guardians:
  gatekeeper: {name: Drowsy Gatekeeper, hp: 60, damage: 60, round: [gather, jab, smash], look: tengu}
  oni-lord: {name: Lord of the Keep, hp: 150, damage: 120, round: [gather, smash, jab, brace, smash], look: oni}
grid: |
  ^T,~~~~~~~~~~~~~~~~~,T^
  T,,~###############~,,T
  ,*,~#**,#=====#,,*#~,%,
  ,,,~#*,,#=*=*=#,,,#~,%%
  ,,.~#..,#=====#,%,#~,,,
  T,.~#,.,#==.==#,.,#~,,T
  ,,.~#,,,#*=.=*#,,,#~,*,
  %,.~#######.####.##~.**
  %%.~~~~~~~~.~~~~.~~~.,,
  ,%.,,,,%,,,.,,,,.,,,.,,
  ,,...................,,
  T,,,TT,,%%,.,,**,,,,,,T
  T,%,,T,%%%,.,***,,%%,,T
  ^TTTTTT%%%T.T***TT%%TT^
features:
  - {type: mound, at: [5, 2]}
  - {type: mound, at: [9, 2]}
  - {type: mound, at: [12, 2]}
  - {type: mound, at: [15, 2]}
  - {type: mound, at: [20, 3]}
  - {type: mound, at: [17, 4]}
  - {type: mound, at: [22, 4]}
  - {type: mound, at: [9, 5]}
  - {type: mound, at: [15, 5]}
  - {type: mound, at: [1, 7]}
  - {type: mound, at: [22, 7]}
  - {type: mound, at: [3, 12]}
  - {type: mound, at: [21, 12]}
  - {type: mound, at: [19, 13]}

  # The court is gold and the east ward red.
  - {type: key, at: [7, 9], color: red}
  - {type: gate, at: [16, 7], color: red}
  - {type: key, at: [14, 12], color: gold}
  - {type: gate, at: [11, 7], color: gold}
  # The old well lets you into the west ward, and nothing lets you out.
  - {type: portal, at: [8, 12], to: [6, 5]}

  - {type: chest, at: [2, 7]}
  - {type: chest, at: [15, 9]}
  - {type: chest, at: [17, 9]}
  - {type: chest, at: [13, 9], guardian: gatekeeper}
  - {type: chest, at: [11, 8], guardian: oni-lord}
  - {type: chest, at: [15, 11]}

  - {type: sign, at: [10, 10], text: "The old well comes up in the west ward, which has no door. Be sure before you jump."}
  - {type: sign, at: [12, 10], text: "Four pieces make the oni's map. Size up each guardian: some are better left to the dice, and some chests left alone."}

  - {type: landmark, at: [11, 2], name: the oni's palace, material: wood}
  - {type: landmark, at: [10, 9], name: the lantern, material: stone}
  - {type: landmark, at: [12, 9], name: the lantern, material: stone}
  - {type: landmark, at: [7, 3], name: the war bell, material: bronze}
  - {type: landmark, at: [12, 5], name: the brazier, material: iron}
  - {type: landmark, at: [17, 3], name: the watchtower, material: stone}
