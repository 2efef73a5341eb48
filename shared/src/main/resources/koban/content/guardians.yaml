# Saved games hold these ids, so an id is never changed or removed.
# The order counts too: a seed picks a guardian by position.
# hp and damage are in percent of what is usual for the map. look names the portrait.

toad: {name: Giant Toad, hp: 120, damage: 120, round: [jab, gather, smash, jab], look: toad}
tengu: {name: Crow Tengu, hp: 80, damage: 75, round: [jab, jab, smash], look: tengu}
kitsune: {name: Kitsune, hp: 70, damage: 110, round: [jab, smash, brace, jab], look: kitsune}
golem: {name: Stone Golem, hp: 85, damage: 95, round: [brace, smash, brace, jab], look: golem}
oni: {name: Red Oni, hp: 100, damage: 110, round: [gather, smash, jab, smash], look: oni}
