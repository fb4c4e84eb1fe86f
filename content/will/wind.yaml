# Wind outgrows: it gathers will early, and tramples with great beasts. example.yaml explains the fields.

deck:
  id: wildwood-pack
  names: { en: Wildwood Pack, fr: Meute des bois, es: Manada del bosque, ru: Стая чащобы }
  attribute: wind
  ruler: warden-tamsin
  main:
    glade-tender: 4
    thorn-archer: 4
    hungry-cub: 4
    root-speaker: 3
    bristle-boar: 4
    gale-hawk: 3
    mossback-bear: 3
    walking-oak: 2
    rising-sap: 4
    tooth-and-antler: 4
    turning-wind: 3
    elder-grove: 2
  stones:
    gale-stone: 8
    seed-amber: 2

cards:
  - id: warden-tamsin
    names: { en: Warden Tamsin, fr: Tamsin la Forestière, es: Tamsin la Guardabosques, ru: Лесничая Тамсин }
    icon: woman-elf-face
    type: ruler
    attributes: [wind]
    races: [Elf]
    energize: [wind]
    abilities:
      - { kind: continuous, affects: { type: [resonator], race: [Beast], controller: you }, def: 100 }
    judgment: { cost: { will: GG3 } }
    jRuler:
      names: { en: Tamsin Antlered, fr: Tamsin aux Ramures, es: Tamsin la Astada, ru: Тамсин Рогатая }
      icon: stag-head
      type: j-ruler
      attributes: [wind]
      races: [Elf, Beast]
      atk: 1300
      def: 1200
      keywords: [pierce]
      abilities:
        - { kind: continuous, affects: { type: [resonator], controller: you }, atk: 100, def: 100 }

  - id: glade-tender
    names: { en: Glade Tender, fr: Elfe des clairières, es: Elfa del claro, ru: Хранительница поляны }
    icon: fairy
    type: resonator
    attributes: [wind]
    races: [Elf]
    cost: G
    atk: 300
    def: 300
    abilities:
      - { kind: activated, cost: { rest: true }, effects: [{ do: produce, will: [wind] }] }

  - id: thorn-archer
    names: { en: Thorn Archer, fr: Archère des ronces, es: Arquera de espinas, ru: Терновая лучница }
    icon: bowman
    type: resonator
    attributes: [wind]
    races: [Elf]
    cost: G1
    atk: 500
    def: 600
    keywords: [precision]

  - id: hungry-cub
    names: { en: Hungry Cub, fr: Louveteau affamé, es: Lobezno hambriento, ru: Голодный волчонок }
    icon: wolf-head
    type: resonator
    attributes: [wind]
    races: [Beast]
    cost: G1
    atk: 500
    def: 400
    abilities:
      - { kind: triggered, when: attacks, effects: [{ do: add-counters, card: self, counter: +100/+100 }] }

  - id: root-speaker
    names: { en: Root Speaker, fr: Voix des racines, es: Voz de las raíces, ru: Говорящий с корнями }
    icon: tree-roots
    type: resonator
    attributes: [wind]
    races: [Elf]
    cost: G2
    atk: 700
    def: 600
    abilities:
      - kind: triggered
        when: enters
        effects: [{ do: move, card: { top: 1, deck: stones }, to: field, rested: true }]

  - id: bristle-boar
    names: { en: Bristle Boar, fr: Sanglier hirsute, es: Jabalí hirsuto, ru: Щетинистый вепрь }
    icon: boar
    type: resonator
    attributes: [wind]
    races: [Beast]
    cost: GG1
    atk: 800
    def: 700
    keywords: [pierce]

  - id: gale-hawk
    names: { en: Gale Hawk, fr: Faucon des rafales, es: Halcón del vendaval, ru: Штормовой ястреб }
    icon: hawk-emblem
    type: resonator
    attributes: [wind]
    races: [Bird]
    cost: G2
    atk: 700
    def: 600
    keywords: [flying]

  - id: mossback-bear
    names: { en: Mossback Bear, fr: Ours moussu, es: Oso musgoso, ru: Замшелый медведь }
    icon: bear-head
    type: resonator
    attributes: [wind]
    races: [Beast]
    cost: GG2
    atk: 1000
    def: 800
    keywords: [barrier]

  - id: walking-oak
    names: { en: Walking Oak, fr: Chêne qui marche, es: Roble andante, ru: Шагающий дуб }
    icon: evil-tree
    type: resonator
    attributes: [wind]
    races: [Spirit]
    cost: GG4
    atk: 1700
    def: 1500
    keywords: [pierce, precision]

  - id: rising-sap
    names: { en: Rising Sap, fr: Montée de sève, es: Savia nueva, ru: Весенний сок }
    icon: sprout
    type: chant
    attributes: [wind]
    cost: G
    keywords: [quickcast, remnant]
    effects:
      - { do: modify, card: { target: { type: [resonator, j-ruler], controller: you } }, atk: 200, def: 200 }

  - id: tooth-and-antler
    names: { en: Tooth and Antler, fr: Crocs et ramures, es: Colmillo y asta, ru: Клык и рог }
    icon: claw-slashes
    type: chant
    attributes: [wind]
    cost: G1
    keywords: [quickcast]
    effects:
      - do: fight
        card: { target: { type: [resonator], controller: you } }
        with: { target: { type: [resonator], controller: opponent } }

  - id: turning-wind
    names: { en: Turning Wind, fr: Vent qui tourne, es: Viento cambiante, ru: Переменчивый ветер }
    icon: whirlwind
    type: chant
    attributes: [wind]
    cost: G1
    keywords: [quickcast]
    effects:
      - do: modes
        modes:
          - [{ do: destroy, card: { target: { type: [resonator], keyword: [flying] } } }]
          - [{ do: destroy, card: { target: { type: [addition, regalia] } } }]
          - [{ do: recover, card: { target: { type: [resonator], controller: you, state: rested } } }]

  - id: elder-grove
    names: { en: Elder Grove, fr: Bosquet ancien, es: Arboleda antigua, ru: Древняя роща }
    icon: forest
    type: addition
    attributes: [wind]
    cost: G2
    abilities:
      - { kind: continuous, affects: { type: [resonator], controller: you }, atk: 200, def: 200 }

  - id: gale-stone
    names: { en: Gale Stone, fr: Pierre de bise, es: Piedra de brisa, ru: Камень ветра }
    icon: oak-leaf
    type: stone
    attributes: [wind]

  - id: seed-amber
    names: { en: Seed Amber, fr: Ambre fertile, es: Ámbar fértil, ru: Янтарь с семенем }
    icon: amber-mosquito
    type: stone
    special: true
    attributes: [wind]
    abilities:
      - { kind: activated, cost: { rest: true }, effects: [{ do: produce, will: [wind] }] }
      - kind: triggered
        when: enters
        effects: [{ do: add-counters, card: { target: { type: [resonator], controller: you } }, counter: +100/+100 }]
