# The factions. `deck` is what a new hero owns: fifteen kiumbi and spells, then three portal cards.

- id: forest
  names: { en: Forest, fr: Forêt, es: Bosque, ru: Лес }
  icon: oak
  colour: '#4f9d55'
  deck:
    poison-ivy: 2
    crabe: 2
    biting-flora: 2
    screaming-mandrake: 2
    threetail: 1
    heal: 1
    damage-boost: 1
    lightning: 2
    sleep: 1
    graveyard-grass: 1
    war-totem: 1
    healing-well: 1
    spike-pit: 1

- id: earth
  names: { en: Earth, fr: Terre, es: Tierra, ru: Земля }
  icon: stone-pile
  colour: '#b08a4a'
  deck:
    cave-worm: 2
    rockopendra: 2
    indrik: 2
    wyvernus: 2
    heal: 2
    damage-boost: 1
    life-boost: 1
    rockfall: 1
    underground-spring: 1
    stone-prison: 1
    stone-circle: 1
    healing-well: 1
    quicksand: 1

- id: fire
  names: { en: Fire, fr: Feu, es: Fuego, ru: Огонь }
  icon: flame
  colour: '#d9603b'
  deck:
    cinder-moth: 2
    ash-hound: 2
    salamander: 2
    magma-tortoise: 2
    firebird: 1
    fireball: 2
    kindle: 1
    war-blaze: 1
    damage-boost: 1
    life-boost: 1
    moon-gate: 1
    ember-vent: 1
    blood-toll: 1

- id: water
  names: { en: Water, fr: Eau, es: Agua, ru: Вода }
  icon: drop
  colour: '#3f8fcf'
  deck:
    stinging-jelly: 2
    reed-heron: 2
    bog-leech: 2
    pearl-keeper: 2
    kraken: 1
    undertow: 2
    warm-rain: 1
    sea-fog: 1
    far-sight: 1
    damage-boost: 1
    moon-gate: 1
    healing-well: 1
    quicksand: 1
