# Fire races: it attacks at once, and burns whatever is left. example.yaml explains the fields.

deck:
  id: cinder-horde
  names: { en: Cinder Horde, fr: Horde des cendres, es: Horda de ceniza, ru: Пепельная орда }
  attribute: fire
  ruler: forge-chief-brakka
  main:
    soot-runner: 4
    keg-goblin: 3
    slag-brawler: 4
    spark-slinger: 4
    ash-lancer: 4
    magma-ram: 4
    caldera-drake: 2
    cinder-dart: 4
    horde-drums: 2
    open-the-furnace: 3
    hail-of-coals: 3
    chiefs-anvil: 3
  stones:
    ember-stone: 8
    live-coal: 2

cards:
  - id: forge-chief-brakka
    names: { en: Forge Chief Brakka, fr: Brakka des Forges, es: Brakka de la Forja, ru: Воительница Бракка }
    icon: blacksmith
    type: ruler
    attributes: [fire]
    races: [Goblin]
    energize: [fire]
    abilities:
      - kind: triggered
        when: played
        card: { type: [chant], controller: you }
        effects: [{ do: damage, to: opponent, amount: 100 }]
    judgment: { cost: { will: RR2 } }
    jRuler:
      names: { en: Brakka Ablaze, fr: Brakka embrasée, es: Brakka en llamas, ru: Бракка Пылающая }
      icon: ifrit
      type: j-ruler
      attributes: [fire]
      races: [Goblin]
      atk: 1000
      def: 800
      keywords: [swiftness]
      abilities:
        - kind: triggered
          when: enters
          effects: [{ do: damage, to: { target: { type: [resonator], controller: opponent } }, amount: 500 }]

  - id: soot-runner
    names: { en: Soot Runner, fr: Coureur de suie, es: Corredor de hollín, ru: Чумазый бегун }
    icon: goblin-head
    type: resonator
    attributes: [fire]
    races: [Goblin]
    cost: R
    atk: 400
    def: 300
    keywords: [swiftness]

  - id: keg-goblin
    names: { en: Keg Goblin, fr: Gobelin au baril, es: Trasgo del barril, ru: Гоблин с бочонком }
    icon: barrel-leak
    type: resonator
    attributes: [fire]
    races: [Goblin]
    cost: R1
    atk: 500
    def: 400
    keywords: [explode]

  - id: slag-brawler
    names: { en: Slag Brawler, fr: Cogneur des scories, es: Matón de la escoria, ru: Драчун из шлака }
    icon: fire-punch
    type: resonator
    attributes: [fire]
    races: [Goblin]
    cost: R1
    atk: 500
    def: 600
    abilities:
      - { kind: triggered, when: attacks, effects: [{ do: modify, card: self, atk: 200 }] }

  - id: spark-slinger
    names: { en: Spark Slinger, fr: Lance-étincelles, es: Lanzachispas, ru: Метатель искр }
    icon: slingshot
    type: resonator
    attributes: [fire]
    races: [Goblin]
    cost: R2
    atk: 700
    def: 600
    abilities:
      - kind: triggered
        when: enters
        effects: [{ do: damage, to: { target: { type: [resonator], controller: opponent }, or: opponent }, amount: 300 }]

  - id: ash-lancer
    names: { en: Ash Lancer, fr: Lancier des cendres, es: Lancero de ceniza, ru: Пепельный улан }
    icon: mounted-knight
    type: resonator
    attributes: [fire]
    races: [Human]
    cost: RR1
    atk: 700
    def: 600
    keywords: [swiftness, first-strike]

  - id: magma-ram
    names: { en: Magma Ram, fr: Bélier de magma, es: Carnero de magma, ru: Лавовый баран }
    icon: ram-profile
    type: resonator
    attributes: [fire]
    races: [Beast]
    cost: RR2
    atk: 1200
    def: 800
    keywords: [pierce]

  - id: caldera-drake
    names: { en: Caldera Drake, fr: Drake de la caldeira, es: Draco de la caldera, ru: Дракон кальдеры }
    icon: spiked-dragon-head
    type: resonator
    attributes: [fire]
    races: [Dragon]
    cost: RR3
    atk: 1000
    def: 900
    keywords: [flying, swiftness]

  - id: cinder-dart
    names: { en: Cinder Dart, fr: Dard de braise, es: Dardo de brasa, ru: Тлеющий дротик }
    icon: flaming-arrow
    type: chant
    attributes: [fire]
    cost: R
    keywords: [quickcast]
    awakening: { will: 2 }
    effects:
      - { do: damage, to: { target: { type: [resonator, j-ruler] } }, amount: 500 }
      - { do: if, if: { test: awakened }, effects: [{ do: damage, to: it, amount: 600 }] }

  - id: horde-drums
    names: { en: Horde Drums, fr: Tambours de la horde, es: Tambores de la horda, ru: Барабаны орды }
    icon: drum
    type: chant
    attributes: [fire]
    cost: R1
    keywords: [quickcast]
    effects:
      - { do: modify, card: { all: { type: [resonator, j-ruler], controller: you } }, atk: 300 }

  - id: open-the-furnace
    names: { en: Open the Furnace, fr: Ouvrir la fournaise, es: Abrir el horno, ru: Открыть горнило }
    icon: furnace
    type: chant
    attributes: [fire]
    cost: RX
    keywords: [quickcast]
    effects:
      - { do: damage, to: { target: { type: [resonator] }, or: opponent }, amount: { per: x, times: 200 } }

  - id: hail-of-coals
    names: { en: Hail of Coals, fr: Grêle de charbons, es: Granizo de ascuas, ru: Град углей }
    icon: burning-meteor
    type: chant
    attributes: [fire]
    cost: R2
    effects:
      - { do: damage, to: { all: { type: [resonator], controller: opponent } }, amount: 400 }

  - id: chiefs-anvil
    names: { en: Chief's Anvil, fr: Enclume du chef, es: Yunque del jefe, ru: Наковальня вождя }
    icon: anvil-impact
    type: regalia
    attributes: [fire]
    cost: R
    abilities:
      - kind: activated
        cost: { rest: true }
        mainTiming: true
        effects: [{ do: modify, card: { target: { type: [resonator], controller: you } }, atk: 100, gain: [swiftness] }]

  - id: ember-stone
    names: { en: Ember Stone, fr: Pierre de braise, es: Piedra de brasa, ru: Камень жара }
    icon: flame
    type: stone
    attributes: [fire]

  - id: live-coal
    names: { en: Live Coal, fr: Charbon ardent, es: Carbón encendido, ru: Живой уголь }
    icon: fire-gem
    type: stone
    special: true
    attributes: [fire]
    abilities:
      - { kind: activated, cost: { rest: true }, effects: [{ do: produce, will: [fire] }] }
      - { kind: triggered, when: enters, effects: [{ do: damage, to: opponent, amount: 100 }] }
