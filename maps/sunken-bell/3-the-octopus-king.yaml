# The terrains were cut from art/palace-sheet.png: tiles of 128 pixels, a margin of 2 and a spacing of 4.
koban: 1
name: The Octopus King
author: Koban
description: The king wears the village's hand bell as a crown, and has hidden the great one in a pot. Find the key to his hall.
ending: You heave the bell out of its pot, and it rings so loudly that the sea lets you go. The village never oversleeps again.
danger: 3
wealth: 5
floor: 3
start: [7, 10]
energy: 51
warmth: [1, 2, 3]
exchange: 20
energyForSale: 6
terrain:
  carpet: {symbol: "=", color: "#c2493f", image: art/palace-carpet.png, material: silk}
  grass: {color: "#b4d9cf", image: art/palace-floor.png, material: jade}
  lamp: {symbol: "o", blocked: true, color: "#f7d35f", image: art/palace-lamp.png, material: pearl}
  roof: {symbol: "R", blocked: true, color: "#2f5f7c", image: art/palace-roof.png}
  swamp: {cost: 5, color: "#54407a", image: art/palace-ink.png, material: ink}
  wall: {color: "#f3e4c4", image: art/palace-wall.png}
  water: {cost: 4, color: "#58b4d4", image: [art/palace-pool.png, art/palace-koi.png, art/palace-pool.png]}
items:
  hand-bell: {kind: artifact, name: Hand Bell, effect: sense, amount: 4, image: art/hand-bell.png}
  pearl-knife: {kind: rare-component, name: Pearl Knife, effect: attack, amount: 4, image: art/pearl-knife.png}
guardians:
  crab: {name: Palace Crab, hp: 70, damage: 50, round: [brace, jab, gather, smash], look: golem, image: art/crab.png}
  king: {name: Octopus King, hp: 150, damage: 60, round: [jab, jab, gather, smash, brace, smash], look: oni, image: art/octopus.png}
  puffer: {name: Puffer Guard, hp: 100, damage: 80, round: [jab, gather, gather, smash, smash], image: art/puffer.png}
grid: |
  R#############R
  R,,~~,o=o,%,,,R
  R,=========~~,R
  R,,%,,,=,,==~,R
  R,,,,~~=~~,=,,R
  R######=######R
  R,,~~,o=o,~~~,R
  R,~~~,,=,,%~,,R
  R,===========,R
  R,,,%,o=o,,,,,R
  #######=#######
features:
  - {type: mound, at: [1, 1], image: art/pot.png}
  - {type: mound, at: [5, 1], image: art/pot.png}
  - {type: mound, at: [11, 1], image: art/pot.png}
  - {type: mound, at: [13, 2], image: art/pot.png}
  - {type: mound, at: [2, 4], image: art/pot.png}
  - {type: mound, at: [12, 4], image: art/pot.png}

  # The boss is a chest with a guardian and a prize. The hunt needs three pieces and three chests hold one,
  # so he is at home whichever you take first.
  - {type: chest, at: [7, 4], guardian: king, items: [hand-bell], ryo: 300, image: art/octopus.png}
  - {type: chest, at: [5, 7], guardian: crab}
  - {type: chest, at: [11, 9], guardian: puffer}
  - {type: chest, at: [2, 9], kind: locked, items: [pearl-knife, phoenix-egg], ryo: 40}

  - {type: key, at: [13, 6], color: gold}
  - {type: gate, at: [7, 5], color: gold}

  - {type: bonus, at: [7, 1], energy: 6, hidden: false, text: "The throne is empty, and very comfortable.", image: art/bubbles.png}
  - {type: penalty, at: [4, 2], energy: 2, text: "An arm slides out from under the carpet and trips you."}
  - {type: sign, at: [7, 9], text: "His Majesty grows stronger with each piece of the map that you hold. Beat his guards first, if you dare."}
