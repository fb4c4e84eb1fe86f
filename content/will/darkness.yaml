# Darkness wears down: it kills, profits from its own dead, and raises them. example.yaml explains the fields.

deck:
  id: barrow-host
  names: { en: Barrow Host, fr: Ost des tertres, es: Hueste del túmulo, ru: Курганное воинство }
  attribute: darkness
  ruler: sexton-morvane
  main:
    crypt-rat: 4
    marsh-adder: 3
    rattling-guard: 4
    velvet-bat: 3
    whisper-thief: 4
    barrow-knight: 4
    pale-countess: 2
    creeping-rot: 4
    snuff-the-candle: 4
    red-tithe: 3
    empty-grave: 2
    bone-chalice: 3
  stones:
    dusk-stone: 8
    mourning-jet: 2

cards:
  - id: sexton-morvane
    names: { en: Sexton Morvane, fr: Morvane le Fossoyeur, es: Morvane el Sepulturero, ru: Могильщик Морвейн }
    icon: cowled
    type: ruler
    attributes: [darkness]
    races: [Human]
    energize: [darkness]
    abilities:
      - kind: triggered
        when: dies
        card: { type: [resonator], controller: you }
        once: turn
        effects: [{ do: lose-life, player: opponent, amount: 100 }]
    judgment: { cost: { will: BB2 } }
    jRuler:
      names: { en: Morvane Unburied, fr: Morvane exhumé, es: Morvane insepulto, ru: Морвейн Восставший }
      icon: grim-reaper
      type: j-ruler
      attributes: [darkness]
      races: [Undead]
      atk: 1000
      def: 900
      keywords: [bane]
      abilities:
        - kind: triggered
          when: enters
          effects: [{ do: move, card: { target: { zone: graveyard, type: [resonator], controller: you } }, to: hand }]

  - id: crypt-rat
    names: { en: Crypt Rat, fr: Rat des cryptes, es: Rata de cripta, ru: Крыса из склепа }
    icon: rat
    type: resonator
    attributes: [darkness]
    races: [Beast]
    cost: B
    atk: 400
    def: 300
    abilities:
      - { kind: triggered, when: dies, effects: [{ do: lose-life, player: opponent, amount: 200 }] }

  - id: marsh-adder
    names: { en: Marsh Adder, fr: Vipère des marais, es: Víbora del pantano, ru: Болотная гадюка }
    icon: snake
    type: resonator
    attributes: [darkness]
    races: [Beast]
    cost: B1
    atk: 300
    def: 500
    keywords: [bane]

  - id: rattling-guard
    names: { en: Rattling Guard, fr: Garde cliquetant, es: Guardia de huesos, ru: Гремящий страж }
    icon: skeleton
    type: resonator
    attributes: [darkness]
    races: [Undead]
    cost: B1
    atk: 500
    def: 500
    abilities:
      - kind: triggered
        when: dies
        effects:
          - do: token
            token:
              names: { en: Crawling Hand, fr: Main rampante, es: Mano reptante, ru: Ползучая рука }
              icon: skeletal-hand
              attributes: [darkness]
              races: [Undead]
              atk: 200
              def: 200

  - id: velvet-bat
    names: { en: Velvet Bat, fr: Noctule de velours, es: Murciélago de seda, ru: Бархатный нетопырь }
    icon: bat
    type: resonator
    attributes: [darkness]
    races: [Vampire]
    cost: B1
    atk: 400
    def: 400
    keywords: [flying, drain]

  - id: whisper-thief
    names: { en: Whisper Thief, fr: Voleur de murmures, es: Ladrón de susurros, ru: Похититель шёпота }
    icon: hooded-assassin
    type: resonator
    attributes: [darkness]
    races: [Human]
    cost: B2
    atk: 800
    def: 600
    abilities:
      - { kind: triggered, when: enters, effects: [{ do: discard, player: opponent, random: true }] }

  - id: barrow-knight
    names: { en: Barrow Knight, fr: Chevalier du tertre, es: Caballero del túmulo, ru: Курганный рыцарь }
    icon: black-knight-helm
    type: resonator
    attributes: [darkness]
    races: [Undead]
    cost: BB2
    atk: 1000
    def: 900
    awakening: { will: B1 }
    abilities:
      - kind: triggered
        when: enters
        if: { test: awakened }
        effects: [{ do: destroy, card: { target: { type: [resonator], controller: opponent } } }]

  - id: pale-countess
    names: { en: Pale Countess, fr: Comtesse blême, es: Condesa pálida, ru: Бледная графиня }
    icon: female-vampire
    type: resonator
    attributes: [darkness]
    races: [Vampire]
    cost: BB3
    atk: 1000
    def: 900
    keywords: [flying]
    abilities:
      - kind: triggered
        when: enters
        effects: [{ do: banish, card: { choose: { type: [resonator], controller: you }, by: opponent } }]

  - id: creeping-rot
    names: { en: Creeping Rot, fr: Pourriture rampante, es: Podredumbre lenta, ru: Ползучая гниль }
    icon: death-juice
    type: chant
    attributes: [darkness]
    cost: B
    keywords: [quickcast]
    effects:
      - { do: modify, card: { target: { type: [resonator, j-ruler] } }, atk: -400, def: -400 }

  - id: snuff-the-candle
    names: { en: Snuff the Candle, fr: Souffler la bougie, es: Apagar la vela, ru: Задуть свечу }
    icon: candle-skull
    type: chant
    attributes: [darkness]
    cost: BB1
    keywords: [quickcast]
    effects:
      - { do: destroy, card: { target: { type: [resonator] } } }

  - id: red-tithe
    names: { en: Red Tithe, fr: Dîme rouge, es: Diezmo rojo, ru: Красная десятина }
    icon: fangs
    type: chant
    attributes: [darkness]
    cost: B2
    keywords: [quickcast, drain]
    effects:
      - { do: damage, to: { target: { type: [resonator] }, or: opponent }, amount: 500 }

  - id: empty-grave
    names: { en: Empty Grave, fr: Tombe vide, es: Tumba vacía, ru: Пустая могила }
    icon: raise-zombie
    type: chant
    attributes: [darkness]
    cost: B2
    effects:
      - { do: move, card: { target: { zone: graveyard, type: [resonator], controller: you } }, to: field }

  - id: bone-chalice
    names: { en: Bone Chalice, fr: Calice d'os, es: Cáliz de hueso, ru: Костяная чаша }
    icon: jeweled-chalice
    type: regalia
    attributes: [darkness]
    cost: B
    abilities:
      - { kind: activated, cost: { rest: true, will: 1, life: 200 }, mainTiming: true, effects: [{ do: draw }] }

  - id: dusk-stone
    names: { en: Dusk Stone, fr: Pierre du soir, es: Piedra del ocaso, ru: Камень сумерек }
    icon: moon
    type: stone
    attributes: [darkness]

  - id: mourning-jet
    names: { en: Mourning Jet, fr: Jais de deuil, es: Azabache de luto, ru: Траурный гагат }
    icon: tombstone
    type: stone
    special: true
    attributes: [darkness]
    abilities:
      - { kind: activated, cost: { rest: true }, effects: [{ do: produce, will: [darkness] }] }
      - { kind: triggered, when: enters, effects: [{ do: move, card: { top: 2 }, to: graveyard }] }
