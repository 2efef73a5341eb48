# Saved games hold these ids, so an id is never changed or removed.
# The order counts too: a seed picks from each kind by position.
# An entry has the keys of a map's own items. Copies of an item add up.

whetstone: {kind: component, name: Whetstone, effect: attack, amount: 1}
wolf-fang: {kind: component, name: Wolf Fang, effect: attack, amount: 2}
bamboo-bracer: {kind: component, name: Bamboo Bracer, effect: defence, amount: 1}
straw-cape: {kind: component, name: Straw Cape, effect: defence, amount: 1}
rice-cake: {kind: component, name: Rice Cake, effect: hp, amount: 6}
ginseng-root: {kind: component, name: Ginseng Root, effect: hp, amount: 10}
green-tea: {kind: component, name: Green Tea, effect: chakra, amount: 5}
prayer-beads: {kind: component, name: Prayer Beads, effect: chakra, amount: 8}

folded-steel: {kind: rare-component, name: Folded Steel, effect: attack, amount: 3}
dragon-claw: {kind: rare-component, name: Dragon Claw, effect: attack, amount: 4}
lacquered-plate: {kind: rare-component, name: Lacquered Plate, effect: defence, amount: 2}
tortoise-shell: {kind: rare-component, name: Tortoise Shell, effect: defence, amount: 3}
mountain-peach: {kind: rare-component, name: Mountain Peach, effect: hp, amount: 16}
phoenix-egg: {kind: rare-component, name: Phoenix Egg, effect: hp, amount: 22}
moon-pearl: {kind: rare-component, name: Moon Pearl, effect: chakra, amount: 14}
jade-magatama: {kind: rare-component, name: Jade Magatama, effect: chakra, amount: 20}

fireball-scroll: {kind: scroll, name: Scroll of Fire, effect: fireball, amount: 30}
thunder-scroll: {kind: scroll, name: Scroll of Thunder, effect: thunder, amount: 12}
mend-scroll: {kind: scroll, name: Scroll of Springs, effect: mend, amount: 30}
leech-scroll: {kind: scroll, name: Scroll of Roots, effect: leech, amount: 14}
venom-scroll: {kind: scroll, name: Scroll of Serpents, effect: venom, amount: 8}
mirror-scroll: {kind: scroll, name: Scroll of Mirrors, effect: mirror, amount: 100}

dowsing-rod: {kind: artifact, name: Dowsing Rod, effect: sense, amount: 2}
kappa-sandals: {kind: artifact, name: Kappa Sandals, effect: wade, amount: 75}
fox-lantern: {kind: artifact, name: Fox Lantern, effect: woodcraft, amount: 50}
tengu-fan: {kind: artifact, name: Tengu Fan, effect: climb, amount: 60}
thorn-mail: {kind: artifact, name: Thorn Mail, effect: thorns, amount: 5}
warding-charm: {kind: artifact, name: Warding Charm, effect: ward, amount: 50}
beckoning-cat: {kind: artifact, name: Beckoning Cat, effect: haggle, amount: 30}
third-eye: {kind: artifact, name: Third Eye, effect: insight, amount: 50}
iron-gauntlet: {kind: artifact, name: Iron Gauntlet, effect: trapproof, amount: 50}
bottomless-gourd: {kind: artifact, name: Bottomless Gourd, effect: bounty, amount: 50}
