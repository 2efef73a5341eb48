# Saved games hold these ids, so an id is never changed or removed.
# The order counts too: a seed picks from each kind by position.
# In a card's text, {n} stands for the amount. Copies of an item add up.

whetstone: {kind: component, name: Whetstone, effect: attack, amount: 1, text: "+{n} attack."}
wolf-fang: {kind: component, name: Wolf Fang, effect: attack, amount: 2, text: "+{n} attack."}
bamboo-bracer: {kind: component, name: Bamboo Bracer, effect: defence, amount: 1, text: "+{n} defence."}
straw-cape: {kind: component, name: Straw Cape, effect: defence, amount: 1, text: "+{n} defence."}
rice-cake: {kind: component, name: Rice Cake, effect: hp, amount: 6, text: "+{n} maximum HP."}
ginseng-root: {kind: component, name: Ginseng Root, effect: hp, amount: 10, text: "+{n} maximum HP."}
green-tea: {kind: component, name: Green Tea, effect: chakra, amount: 5, text: "+{n} maximum chakra."}
prayer-beads: {kind: component, name: Prayer Beads, effect: chakra, amount: 8, text: "+{n} maximum chakra."}

folded-steel: {kind: rare-component, name: Folded Steel, effect: attack, amount: 3, text: "+{n} attack."}
dragon-claw: {kind: rare-component, name: Dragon Claw, effect: attack, amount: 4, text: "+{n} attack."}
lacquered-plate: {kind: rare-component, name: Lacquered Plate, effect: defence, amount: 2, text: "+{n} defence."}
tortoise-shell: {kind: rare-component, name: Tortoise Shell, effect: defence, amount: 3, text: "+{n} defence."}
mountain-peach: {kind: rare-component, name: Mountain Peach, effect: hp, amount: 16, text: "+{n} maximum HP."}
phoenix-egg: {kind: rare-component, name: Phoenix Egg, effect: hp, amount: 22, text: "+{n} maximum HP."}
moon-pearl: {kind: rare-component, name: Moon Pearl, effect: chakra, amount: 14, text: "+{n} maximum chakra."}
jade-magatama: {kind: rare-component, name: Jade Magatama, effect: chakra, amount: 20, text: "+{n} maximum chakra."}

fireball-scroll: {kind: scroll, name: Scroll of Fire, effect: fireball, amount: 30, text: "Teaches Fireball: {n} damage."}
thunder-scroll: {kind: scroll, name: Scroll of Thunder, effect: thunder, amount: 12, text: "Teaches Thunder: {n} damage, and the guardian loses its move."}
mend-scroll: {kind: scroll, name: Scroll of Springs, effect: mend, amount: 30, text: "Teaches Mend: heals {n} HP."}
leech-scroll: {kind: scroll, name: Scroll of Roots, effect: leech, amount: 14, text: "Teaches Leech: {n} damage, and heals as much."}
venom-scroll: {kind: scroll, name: Scroll of Serpents, effect: venom, amount: 8, text: "Teaches Venom: {n} damage every turn."}
mirror-scroll: {kind: scroll, name: Scroll of Mirrors, effect: mirror, amount: 100, text: "Teaches Mirror: stops a blow and returns {n}% of it."}

dowsing-rod: {kind: artifact, name: Dowsing Rod, effect: sense, amount: 2, text: "Shows hidden bonuses and penalties within {n} steps."}
kappa-sandals: {kind: artifact, name: Kappa Sandals, effect: wade, amount: 75, text: "Water, and all that flows like it, costs {n}% less."}
fox-lantern: {kind: artifact, name: Fox Lantern, effect: woodcraft, amount: 50, text: "Forests and swamps cost {n}% less."}
tengu-fan: {kind: artifact, name: Tengu Fan, effect: climb, amount: 60, text: "Hills cost {n}% less."}
thorn-mail: {kind: artifact, name: Thorn Mail, effect: thorns, amount: 5, text: "Strikes back for {n} whenever a guardian hurts you."}
warding-charm: {kind: artifact, name: Warding Charm, effect: ward, amount: 50, text: "Penalties take {n}% less energy and ryo."}
beckoning-cat: {kind: artifact, name: Beckoning Cat, effect: haggle, amount: 30, text: "Energy costs {n}% less ryo."}
third-eye: {kind: artifact, name: Third Eye, effect: insight, amount: 50, text: "Revealing a chest costs {n}% less chakra."}
iron-gauntlet: {kind: artifact, name: Iron Gauntlet, effect: trapproof, amount: 50, text: "Traps do {n}% less damage."}
bottomless-gourd: {kind: artifact, name: Bottomless Gourd, effect: bounty, amount: 50, text: "Bonuses give {n}% more energy."}
