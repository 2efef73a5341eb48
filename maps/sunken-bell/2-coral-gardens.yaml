# Every terrain has pictures of its own. Where it has several, each tile takes one by its position.
koban: 1
name: Coral Gardens
author: Koban
description: One of these giant clams has swallowed the pearl that opens the palace. The whirlpools will save you a long swim.
ending: The clam yawns, and out rolls the pearl. Beyond the reef, a red door swings open.
danger: 2
wealth: 4
floor: 2
start: [1, 1]
energy: 23
warmth: [1, 2, 4]
exchange: 15
energyForSale: 6
next: 3-the-octopus-king.yaml
terrain:
  coral: {symbol: "c", blocked: true, color: "#2c6684", image: [art/coral-1.png, art/coral-2.png, art/coral-3.png], material: coral}
  # Its look makes it water, which the Diver's Mask cheapens.
  kelp: {symbol: "k", cost: 6, look: water, color: "#3f9f8c", image: [art/kelp-1.png, art/kelp-2.png], material: kelp}
  path: {color: "#8fd6cc", image: [art/seabed-1.png, art/seabed-2.png, art/seabed-3.png, art/seabed-4.png], material: sand}
  grass: {color: "#77cab9", image: [art/seagrass-1.png, art/seagrass-2.png]}
items:
  conch: {kind: scroll, name: Storm Conch, effect: thunder, amount: 16, image: art/conch.png}
  crab-shield: {kind: rare-component, name: Crab-Shell Shield, effect: defence, amount: 2, image: art/crab-shield.png}
guardians:
  puffer: {name: Puffer Captain, hp: 140, damage: 100, round: [jab, gather, gather, smash, smash], image: art/puffer.png}
grid: |
  ...,ccckk,..,cc
  ....,ck,,....,c
  ,.....,..,cc..,
  c,,.,....kck,..
  cck..,cc.,k,,.,
  ck,..kcc..,...k
  ,...,kk,..cc.kk
  ..,.....,.cc..,
  ,.,cc,..kk,...,
  k,kccc,,kck,,.c
features:
  - {type: mound, at: [10, 0], image: art/clam.png}
  - {type: mound, at: [7, 1], image: art/clam.png}
  - {type: mound, at: [14, 3], image: art/clam.png}
  - {type: mound, at: [11, 5], image: art/clam.png}
  - {type: mound, at: [1, 8], image: art/clam.png}
  - {type: mound, at: [7, 8], image: art/clam.png}
  - {type: mound, at: [13, 9], image: art/clam.png}

  - {type: chest, at: [5, 3], guardian: puffer, items: [conch], ryo: 75}
  - {type: chest, at: [9, 6]}
  - {type: chest, at: [11, 3], kind: locked, items: [crab-shield, moon-pearl], ryo: 90}

  - {type: portal, at: [0, 7], to: [12, 8], image: art/whirlpool.png}
  - {type: portal, at: [12, 0], to: [5, 7], image: art/whirlpool.png}

  - {type: bonus, at: [4, 5], energy: 5, hidden: false, text: "A breath of air, straight from the sea bed.", image: art/bubbles.png}
  - {type: bonus, at: [13, 4], energy: 5, hidden: false, text: "These bubbles taste faintly of plum wine.", image: art/bubbles.png}
  - {type: penalty, at: [8, 4], energy: 3, hidden: false, text: "The jellyfish was here first, and says so.", image: art/jellyfish.png}
  - {type: sign, at: [2, 1], text: "The Puffer Captain swells up twice, then bursts twice. Strike while he swells."}

  - {type: landmark, at: [7, 6], name: the wreck, material: wood, image: art/wreck.png}
