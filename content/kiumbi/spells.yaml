# The spells. One without a faction belongs to them all. Each has one to three effects.
#
# do      to a kiumbi: damage, heal, boost-attack, boost-life, weaken, sleep (rounds), imprison (rounds), wake
#         to a hero:   damage, heal, mana, draw, reap (life for each of its dead)
#         to portals:  reveal
# amount  for all but wake and reveal
# to      chosen by the caster: enemy, friend (one kiumbi), enemy-or-hero, either-hero, portal
#         fixed: strongest-enemy, every-enemy, every-friend, own-hero, enemy-hero, own-portals
#         in a power or a portal card, also: self

- id: heal
  names: { en: Heal, fr: Soin, es: Cura, ru: Лечилка }
  icon: healing
  cost: 1
  effects: [{ do: heal, amount: 3, to: friend }]

- id: damage-boost
  names: { en: Damage Boost, fr: Regain de force, es: Aumento de daño, ru: Усиление урона }
  icon: biceps
  cost: 1
  effects: [{ do: boost-attack, amount: 2, to: friend }]

- id: life-boost
  names: { en: Life Boost, fr: Regain de vie, es: Aumento de vida, ru: Увеличение жизни }
  icon: heart-plus
  cost: 1
  effects: [{ do: boost-life, amount: 2, to: friend }]

- id: far-sight
  names: { en: Far Sight, fr: Clairvoyance, es: Clarividencia, ru: Ясновидение }
  icon: all-seeing-eye
  cost: 0
  effects: [{ do: reveal, to: portal }, { do: draw, amount: 1, to: own-hero }]

- id: lightning
  names: { en: Lightning, fr: Éclair, es: Relámpago, ru: Молния }
  icon: focused-lightning
  cost: 4
  faction: forest
  effects: [{ do: damage, amount: 3, to: enemy-or-hero }]

- id: sleep
  names: { en: Sleep, fr: Sommeil, es: Sueño, ru: Сон }
  icon: night-sleep
  cost: 2
  faction: forest
  effects: [{ do: sleep, amount: 2, to: enemy }]

- id: graveyard-grass
  names: { en: Graveyard Grass, fr: Herbe de cimetière, es: Hierba de cementerio, ru: Трава на кладбище }
  icon: grave-flowers
  cost: 3
  faction: forest
  effects: [{ do: reap, amount: 1, to: own-hero }]

- id: rockfall
  names: { en: Rockfall, fr: Éboulement, es: Derrumbe, ru: Обвал }
  icon: falling-rocks
  cost: 4
  faction: earth
  effects: [{ do: damage, amount: 2, to: every-enemy }]

- id: underground-spring
  names: { en: Underground Spring, fr: Source souterraine, es: Manantial subterráneo, ru: Подземный источник }
  icon: waterfall
  cost: 0
  faction: earth
  effects: [{ do: mana, amount: 3, to: either-hero }]

- id: stone-prison
  names: { en: Stone Prison, fr: Prison de pierre, es: Prisión de piedra, ru: Каменная тюрьма }
  icon: dungeon-gate
  cost: 2
  faction: earth
  effects: [{ do: imprison, amount: 4, to: enemy }]

- id: fireball
  names: { en: Fireball, fr: Boule de feu, es: Bola de fuego, ru: Огненный шар }
  icon: fireball
  cost: 3
  faction: fire
  effects: [{ do: damage, amount: 4, to: enemy }]

- id: kindle
  names: { en: Kindle, fr: Attiser, es: Avivar, ru: Растопка }
  icon: match-head
  cost: 1
  faction: fire
  effects: [{ do: wake, to: friend }]

- id: war-blaze
  names: { en: War Blaze, fr: Feu de guerre, es: Llama de guerra, ru: Боевое пламя }
  icon: burning-passion
  cost: 1
  faction: fire
  effects: [{ do: boost-attack, amount: 1, to: every-friend }]

- id: undertow
  names: { en: Undertow, fr: Ressac, es: Resaca, ru: Водоворот }
  icon: big-wave
  cost: 3
  faction: water
  effects: [{ do: damage, amount: 2, to: enemy }, { do: sleep, amount: 2, to: enemy }]

- id: warm-rain
  names: { en: Warm Rain, fr: Pluie tiède, es: Lluvia tibia, ru: Тёплый дождь }
  icon: raining
  cost: 2
  faction: water
  effects: [{ do: heal, amount: 3, to: own-hero }]

- id: sea-fog
  names: { en: Sea Fog, fr: Brume marine, es: Bruma marina, ru: Морской туман }
  icon: fog
  cost: 1
  faction: water
  effects: [{ do: weaken, amount: 2, to: every-enemy }]
