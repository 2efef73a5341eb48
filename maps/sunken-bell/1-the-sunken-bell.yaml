# One drawing is the backdrop, and the grid only says what each tile of it costs.
# The first map's name and author are also those of the whole pack.
koban: 1
name: The Sunken Bell
author: Koban
description: Something dragged the village's bell into the sea last night. The tide is out, and the way down lies under one of these mounds.
ending: Under the sand is a stair, and far below it something hums like a bell. You take a deep breath.
danger: 1
wealth: 3
start: [3, 3]
energy: 34
warmth: [1, 2, 4]
exchange: 15
energyForSale: 6
backdrop: art/bay.jpg
next: 2-coral-gardens.yaml
terrain:
  forest: {cost: 4}
  shallows: {symbol: "s", cost: 3, look: water, color: "#6cc9d2"}
  water: {cost: 9}
items:
  crab-shield: {kind: rare-component, name: Crab-Shell Shield, effect: defence, amount: 2, image: art/crab-shield.png}
  diving-mask: {kind: artifact, name: Diver's Mask, effect: wade, amount: 50, text: "Water and kelp take {n}% less energy.", image: art/diving-mask.png}
  pearl-knife: {kind: rare-component, name: Pearl Knife, effect: attack, amount: 4, image: art/pearl-knife.png}
guardians:
  crab: {name: Old Toll Crab, hp: 110, damage: 85, round: [brace, jab, gather, smash], look: golem, image: art/crab.png}
grid: |
  TTT,,.s~~~ss..s~
  TT,,,.s~~s..,,.s
  T,,,..ssss.,T#.s
  ,,,.......,,,..s
  ,,..sss.ss..s.s~
  ,..s~~s.s~sss.s~
  .....~s..s~s...s
  ,.ss~s.,,.ss.,#s
  T,.ss..,T..s.,.s
  T,,.ssss..ss..s~
features:
  - {type: mound, at: [13, 0]}
  - {type: mound, at: [10, 1]}
  - {type: mound, at: [14, 3]}
  - {type: mound, at: [5, 8]}
  - {type: mound, at: [9, 9]}
  - {type: mound, at: [12, 8]}

  # A chest that names its cards lays out just those; with one card there is no gamble.
  - {type: chest, at: [4, 6], kind: locked, items: [diving-mask], ryo: 45}
  - {type: chest, at: [7, 4], guardian: crab, items: [pearl-knife, crab-shield], ryo: 60}
  - {type: chest, at: [13, 5]}

  - {type: bonus, at: [10, 4], energy: 4, hidden: false, text: "A pearl diver left her rice balls on the sand. She won't mind."}
  - {type: penalty, at: [11, 7], energy: 3, hidden: false, text: "The tide left a jellyfish here, and it is in a foul mood.", image: art/jellyfish.png}
  - {type: sign, at: [4, 3], text: "Diving gear to lend, at the end of the pier. It is a long way round, but you will be glad of it in the kelp."}

  - {type: landmark, at: [2, 2], name: the empty belfry, material: wood, image: art/belfry.png}
  - {type: landmark, at: [0, 4], name: the diver's hut, material: wood, look: wooden-house}
  - {type: landmark, at: [13, 7], name: the lighthouse, material: stone}
