# Water delays: it draws, sends back, holds down and cancels. example.yaml explains the fields.

deck:
  id: tide-court
  names: { en: Tide Court, fr: Cour des marées, es: Corte de las mareas, ru: Двор приливов }
  attribute: water
  ruler: tide-reader-nerisse
  main:
    rockpool-crab: 4
    pearl-diver: 4
    mist-heron: 4
    undertow-siren: 4
    glass-eel: 4
    reef-lurker: 4
    trench-serpent: 3
    ebb-away: 4
    drowned-word: 2
    sound-the-depths: 2
    rime-shackles: 4
    pilots-astrolabe: 1
  stones:
    tide-stone: 8
    scrying-pearl: 2

cards:
  - id: tide-reader-nerisse
    names: { en: Tide Reader Nerisse, fr: Nérisse des Marées, es: Nerisse de las Mareas, ru: Нерисса-прорицательница }
    icon: mermaid
    type: ruler
    attributes: [water]
    races: [Merfolk]
    energize: [water]
    abilities:
      - { kind: activated, cost: { will: U2 }, once: turn, mainTiming: true, effects: [{ do: draw }] }
    judgment: { cost: { will: UU2 } }
    jRuler:
      names: { en: Nerisse in Flood, fr: Nérisse déchaînée, es: Nerisse desbordada, ru: Нерисса Бушующая }
      icon: big-wave
      type: j-ruler
      attributes: [water]
      races: [Merfolk]
      atk: 1100
      def: 1100
      abilities:
        - kind: triggered
          when: enters
          effects: [{ do: move, card: { target: { type: [resonator], controller: opponent } }, to: hand }]

  - id: rockpool-crab
    names: { en: Rockpool Crab, fr: Crabe des rochers, es: Cangrejo de charca, ru: Краб с отмели }
    icon: crab
    type: resonator
    attributes: [water]
    races: [Beast]
    cost: U
    atk: 400
    def: 500
    abilities:
      - { kind: triggered, when: dies, effects: [{ do: draw }] }

  - id: pearl-diver
    names: { en: Pearl Diver, fr: Pêcheuse de perles, es: Buscadora de perlas, ru: Ловец жемчуга }
    icon: triton-head
    type: resonator
    attributes: [water]
    races: [Merfolk]
    cost: U1
    atk: 600
    def: 600
    abilities:
      - { kind: triggered, when: enters, effects: [{ do: draw }] }

  - id: mist-heron
    names: { en: Mist Heron, fr: Héron des brumes, es: Garza de la bruma, ru: Туманная цапля }
    icon: heron
    type: resonator
    attributes: [water]
    races: [Bird]
    cost: U1
    atk: 600
    def: 600
    keywords: [flying]

  - id: undertow-siren
    names: { en: Undertow Siren, fr: Sirène du ressac, es: Sirena de la resaca, ru: Сирена омута }
    icon: lyre
    type: resonator
    attributes: [water]
    races: [Merfolk]
    cost: U2
    atk: 800
    def: 800
    abilities:
      - kind: triggered
        when: enters
        effects:
          - { do: rest, card: { target: { type: [resonator], controller: opponent } } }
          - { do: freeze, card: it }

  - id: glass-eel
    names: { en: Glass Eel, fr: Anguille de verre, es: Anguila de cristal, ru: Стеклянный угорь }
    icon: eel
    type: resonator
    attributes: [water]
    races: [Beast]
    cost: UU1
    atk: 700
    def: 600
    keywords: [cannot-be-blocked]

  - id: reef-lurker
    names: { en: Reef Lurker, fr: Rôdeur du récif, es: Acechador del arrecife, ru: Рифовый хищник }
    icon: octopus
    type: resonator
    attributes: [water]
    races: [Beast]
    cost: U3
    atk: 1000
    def: 1000
    keywords: [quickcast]

  - id: trench-serpent
    names: { en: Trench Serpent, fr: Serpent des fosses, es: Serpiente abisal, ru: Змей из впадины }
    icon: sea-serpent
    type: resonator
    attributes: [water]
    races: [Dragon]
    cost: UU3
    atk: 1400
    def: 1300
    barrierFrom: { type: [chant] }

  - id: ebb-away
    names: { en: Ebb Away, fr: Reflux, es: Reflujo, ru: Отлив }
    icon: wave-crest
    type: chant
    attributes: [water]
    cost: U1
    keywords: [quickcast]
    effects:
      - { do: move, card: { target: { type: [resonator] } }, to: hand }

  - id: drowned-word
    names: { en: Drowned Word, fr: Parole noyée, es: Palabra ahogada, ru: Утонувшее слово }
    icon: bubbles
    type: chant
    attributes: [water]
    cost: U1
    keywords: [quickcast]
    effects:
      - { do: cancel, card: { target: { zone: chase, controller: opponent } } }

  - id: sound-the-depths
    names: { en: Sound the Depths, fr: Sonder les fonds, es: Sondear el fondo, ru: Промер глубин }
    icon: anchor
    type: chant
    attributes: [water]
    cost: U1
    keywords: [remnant]
    effects:
      - { do: look, count: 3, take: { count: 2, to: hand }, others: bottom }

  - id: rime-shackles
    names: { en: Rime Shackles, fr: Fers de givre, es: Grilletes de escarcha, ru: Оковы инея }
    icon: manacles
    type: addition
    attributes: [water]
    cost: U2
    addTo: { type: [resonator], controller: opponent }
    abilities:
      - { kind: continuous, affects: host, gain: [cannot-attack, cannot-block] }

  - id: pilots-astrolabe
    names: { en: Pilot's Astrolabe, fr: Astrolabe du pilote, es: Astrolabio del piloto, ru: Астролябия лоцмана }
    icon: astrolabe
    type: regalia
    attributes: [water]
    cost: U1
    abilities:
      - kind: activated
        cost: { rest: true }
        mainTiming: true
        effects: [{ do: modify, card: { target: { type: [resonator, j-ruler], controller: you } }, atk: 100, gain: [flying] }]

  - id: tide-stone
    names: { en: Tide Stone, fr: Pierre de marée, es: Piedra de marea, ru: Камень прилива }
    icon: water-drop
    type: stone
    attributes: [water]

  - id: scrying-pearl
    names: { en: Scrying Pearl, fr: Perle de voyance, es: Perla adivina, ru: Вещая жемчужина }
    icon: oyster-pearl
    type: stone
    special: true
    attributes: [water]
    abilities:
      - { kind: activated, cost: { rest: true }, effects: [{ do: produce, will: [water] }] }
      - { kind: triggered, when: enters, effects: [{ do: look, count: 1, take: { upTo: true, to: bottom }, others: top }] }
