# The kiumbi. Any hero may use any of them; they are grouped by the starter deck that they come in.
#
# names   24 characters at most
# icon    the name of an icon of game-icons.net
# traits  optional: awake, armoured, venomous, draining, warded
# power   optional: effects (see spells.yaml) for when it is summoned, attacks, kills or dies
# skill   its own, which comes at 15 experience: any of life, attack, traits and power
#
# A fair kiumbi's life and attack add up to about twice its cost, plus one. A trait or a power is worth one or two.

# Forest

- id: poison-ivy
  names: { en: Poison Ivy, fr: Lierre vénéneux, es: Hiedra venenosa, ru: Ядовитый плющень }
  icon: vine-leaf
  cost: 2
  life: 3
  attack: 1
  skill:
    names: { en: Deadly Sap, fr: Sève mortelle, es: Savia mortal, ru: Смертельный сок }
    traits: [venomous]

- id: crabe
  names: { en: Crabe, fr: Crabe, es: Crabe, ru: Крабе }
  icon: crab
  cost: 2
  life: 1
  attack: 3
  traits: [awake]
  skill:
    names: { en: Hard Shell, fr: Carapace dure, es: Caparazón duro, ru: Крепкий панцирь }
    life: 1
    traits: [armoured]

- id: biting-flora
  names: { en: Biting Flora, fr: Flore mordante, es: Flora mordedora, ru: Флора кусачая }
  icon: carnivorous-plant
  cost: 3
  life: 3
  attack: 3
  skill:
    names: { en: Thirsty Roots, fr: Racines assoiffées, es: Raíces sedientas, ru: Жадные корни }
    traits: [draining]

- id: screaming-mandrake
  names: { en: Screaming Mandrake, fr: Mandragore hurlante, es: Mandrágora chillona, ru: Крикливый мандрагор }
  icon: screaming
  cost: 4
  life: 4
  attack: 3
  skill:
    names: { en: Stunning Shriek, fr: Cri assommant, es: Grito aturdidor, ru: Оглушающий визг }
    power: { when: summoned, effects: [{ do: sleep, amount: 2, to: strongest-enemy }] }

- id: threetail
  names: { en: Threetail, fr: Trois-Queues, es: Trescolas, ru: Трехвостень }
  icon: fox
  cost: 6
  life: 5
  attack: 6
  skill:
    names: { en: Tail Sweep, fr: Coup de queues, es: Barrido de colas, ru: Взмах хвостов }
    power: { when: attacks, effects: [{ do: damage, amount: 1, to: every-enemy }] }

# Earth

- id: cave-worm
  names: { en: Cave Worm, fr: Ver des cavernes, es: Gusano cavernario, ru: Пещерный червь }
  icon: earth-worm
  cost: 3
  life: 4
  attack: 3
  skill:
    names: { en: Swallow Whole, fr: Gober tout rond, es: Tragar entero, ru: Проглот }
    power: { when: kills, effects: [{ do: heal, amount: 2, to: own-hero }] }

- id: rockopendra
  names: { en: Rockopendra, fr: Rocopendre, es: Rocopendra, ru: Скало пендра }
  icon: centipede
  cost: 2
  life: 2
  attack: 2
  skill:
    names: { en: Flint Plates, fr: Plaques de silex, es: Placas de sílex, ru: Кремнёвые щитки }
    traits: [armoured]

- id: indrik
  names: { en: Indrik, fr: Indrik, es: Indrik, ru: Индрик }
  icon: rhinoceros-horn
  cost: 5
  life: 6
  attack: 5
  skill:
    names: { en: Earthshaker, fr: Pas de tonnerre, es: Paso de trueno, ru: Дрожь земли }
    power: { when: summoned, effects: [{ do: damage, amount: 1, to: every-enemy }] }

- id: wyvernus
  names: { en: Wyvernus, fr: Wyvernus, es: Wyvernus, ru: Вивернус }
  icon: wyvern
  cost: 4
  life: 4
  attack: 4
  traits: [awake]
  skill:
    names: { en: Dive, fr: Piqué, es: Picado, ru: Пике }
    power: { when: attacks, effects: [{ do: boost-attack, amount: 2, to: self }] }

# Fire

- id: cinder-moth
  names: { en: Cinder Moth, fr: Phalène de braise, es: Polilla de ascuas, ru: Огнёвка }
  icon: butterfly
  cost: 1
  life: 1
  attack: 2
  power: { when: dies, effects: [{ do: damage, amount: 1, to: enemy-hero }] }
  skill:
    names: { en: Last Spark, fr: Dernière étincelle, es: Última chispa, ru: Последняя искра }
    power: { when: dies, effects: [{ do: damage, amount: 2, to: strongest-enemy }] }

- id: ash-hound
  names: { en: Ash Hound, fr: Limier de cendre, es: Sabueso de ceniza, ru: Пепельный гончак }
  icon: hound
  cost: 3
  life: 3
  attack: 3
  traits: [awake]
  skill:
    names: { en: Pack Howl, fr: Hurlement de meute, es: Aullido de manada, ru: Вой стаи }
    power: { when: attacks, effects: [{ do: boost-attack, amount: 1, to: every-friend }] }

- id: salamander
  names: { en: Salamander, fr: Salamandre, es: Salamandra, ru: Саламандра }
  icon: salamander
  cost: 3
  life: 3
  attack: 3
  power: { when: summoned, effects: [{ do: damage, amount: 1, to: enemy-hero }] }
  skill:
    names: { en: Fireproof, fr: Ignifuge, es: Ignífuga, ru: Несгораемость }
    life: 1
    traits: [warded]

- id: magma-tortoise
  names: { en: Magma Tortoise, fr: Tortue de magma, es: Tortuga de magma, ru: Лавовая черепаха }
  icon: tortoise
  cost: 4
  life: 4
  attack: 3
  traits: [armoured]
  skill:
    names: { en: Eruption, fr: Éruption, es: Erupción, ru: Извержение }
    power: { when: dies, effects: [{ do: damage, amount: 2, to: every-enemy }] }

- id: firebird
  names: { en: Firebird, fr: Oiseau de feu, es: Pájaro de fuego, ru: Жар-птица }
  icon: eagle-emblem
  cost: 5
  life: 4
  attack: 4
  traits: [awake]
  power: { when: dies, effects: [{ do: heal, amount: 2, to: own-hero }] }
  skill:
    names: { en: Blazing Plumes, fr: Plumes ardentes, es: Plumas ardientes, ru: Пылающие перья }
    power: { when: attacks, effects: [{ do: damage, amount: 1, to: enemy-hero }] }

# Water

- id: stinging-jelly
  names: { en: Stinging Jelly, fr: Méduse urticante, es: Medusa urticante, ru: Жгучая медуза }
  icon: jellyfish
  cost: 2
  life: 2
  attack: 1
  traits: [venomous]
  skill:
    names: { en: Numbing Cloud, fr: Nuage engourdissant, es: Nube adormecedora, ru: Облако дурмана }
    power: { when: dies, effects: [{ do: sleep, amount: 2, to: strongest-enemy }] }

- id: reed-heron
  names: { en: Reed Heron, fr: Héron des roseaux, es: Garza del juncal, ru: Камышовая цапля }
  icon: heron
  cost: 2
  life: 2
  attack: 2
  traits: [awake]
  skill:
    names: { en: Keen Eye, fr: Œil perçant, es: Ojo avizor, ru: Зоркий глаз }
    attack: 1
    power: { when: summoned, effects: [{ do: reveal, to: own-portals }] }

- id: bog-leech
  names: { en: Bog Leech, fr: Sangsue des marais, es: Sanguijuela, ru: Болотная пиявица }
  icon: leeching-worm
  cost: 3
  life: 3
  attack: 3
  traits: [draining]
  skill:
    names: { en: Gorged, fr: Repue, es: Saciada, ru: Ненасытность }
    life: 1
    attack: 1

- id: pearl-keeper
  names: { en: Pearl Keeper, fr: Garde-perle, es: Guardaperlas, ru: Жемчужник }
  icon: nautilus-shell
  cost: 4
  life: 5
  attack: 3
  traits: [warded]
  skill:
    names: { en: Pearl Gift, fr: Don de la perle, es: Don de la perla, ru: Дар жемчуга }
    power: { when: summoned, effects: [{ do: mana, amount: 2, to: own-hero }] }

- id: kraken
  names: { en: Kraken, fr: Kraken, es: Kraken, ru: Кракен }
  icon: giant-squid
  cost: 6
  life: 6
  attack: 5
  skill:
    names: { en: Crushing Grip, fr: Étreinte, es: Abrazo aplastante, ru: Мёртвая хватка }
    power: { when: summoned, effects: [{ do: imprison, amount: 2, to: strongest-enemy }] }
