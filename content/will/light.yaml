# Light outlasts: it gains life, stands together, and wins from the air. example.yaml explains the fields.

deck:
  id: dawn-watch
  names: { en: Dawn Watch, fr: Garde de l'aube, es: Guardia del alba, ru: Рассветный дозор }
  attribute: light
  ruler: abbess-ilvane
  main:
    lamp-acolyte: 4
    chapel-dove: 3
    gate-pikeman: 4
    hospice-knight: 4
    banner-captain: 3
    belfry-griffin: 4
    marble-warden: 2
    noon-seraph: 2
    morning-shield: 4
    searing-verdict: 4
    ring-the-bells: 3
    borrowed-wings: 3
  stones:
    dawn-stone: 8
    sunwell-opal: 2

cards:
  - id: abbess-ilvane
    names: { en: Abbess Ilvane, fr: Abbesse Ilvane, es: Abadesa Ilvane, ru: Аббатиса Ильвана }
    icon: nun-face
    type: ruler
    attributes: [light]
    races: [Human]
    energize: [light]
    abilities:
      - { kind: triggered, when: does-judgment, player: you, effects: [{ do: gain-life, amount: 300 }] }
    judgment: { cost: { will: WW2 } }
    jRuler:
      names: { en: Ilvane Ascendant, fr: Ilvane exaltée, es: Ilvane ascendida, ru: Ильвана Вознесённая }
      icon: angel-outfit
      type: j-ruler
      attributes: [light]
      races: [Angel]
      atk: 1000
      def: 900
      keywords: [flying, imperishable]

  - id: lamp-acolyte
    names: { en: Lamp Acolyte, fr: Acolyte à la lampe, es: Acólito del farol, ru: Служка с лампадой }
    icon: lantern-flame
    type: resonator
    attributes: [light]
    races: [Human]
    cost: W
    atk: 400
    def: 400
    abilities:
      - { kind: triggered, when: enters, effects: [{ do: gain-life, amount: 200 }] }

  - id: chapel-dove
    names: { en: Chapel Dove, fr: Colombe du cloître, es: Paloma de la ermita, ru: Голубка часовни }
    icon: dove
    type: resonator
    attributes: [light]
    races: [Bird]
    cost: W
    atk: 300
    def: 400
    keywords: [flying]

  - id: gate-pikeman
    names: { en: Gate Pikeman, fr: Piquier de la porte, es: Piquero del portón, ru: Пикинёр у ворот }
    icon: pikeman
    type: resonator
    attributes: [light]
    races: [Human]
    cost: W1
    atk: 600
    def: 500
    keywords: [first-strike]

  - id: hospice-knight
    names: { en: Hospice Knight, fr: Chevalier hospitalier, es: Caballero hospitalario, ru: Рыцарь-госпитальер }
    icon: visored-helm
    type: resonator
    attributes: [light]
    races: [Human]
    cost: W2
    atk: 600
    def: 800
    keywords: [drain]

  - id: banner-captain
    names: { en: Banner Captain, fr: Porte-étendard, es: Capitana abanderada, ru: Капитан-знаменосец }
    icon: knight-banner
    type: resonator
    attributes: [light]
    races: [Human]
    cost: WW1
    atk: 700
    def: 600
    abilities:
      - kind: continuous
        affects: { type: [resonator], race: [Human], controller: you, other: true }
        atk: 200
        def: 200

  - id: belfry-griffin
    names: { en: Belfry Griffin, fr: Griffon du beffroi, es: Grifo del campanario, ru: Грифон с колокольни }
    icon: griffin-symbol
    type: resonator
    attributes: [light]
    races: [Beast]
    cost: WW2
    atk: 900
    def: 800
    keywords: [flying]

  - id: marble-warden
    names: { en: Marble Warden, fr: Gardien de marbre, es: Custodio de mármol, ru: Мраморный страж }
    icon: rock-golem
    type: resonator
    attributes: [light]
    races: [Spirit]
    cost: W3
    atk: 800
    def: 600
    keywords: [eternal]

  - id: noon-seraph
    names: { en: Noon Seraph, fr: Séraphin de midi, es: Serafín del mediodía, ru: Полуденный серафим }
    icon: angel-wings
    type: resonator
    attributes: [light]
    races: [Angel]
    cost: WW4
    atk: 1200
    def: 1000
    keywords: [flying, drain]

  - id: morning-shield
    names: { en: Morning Shield, fr: Bouclier du matin, es: Escudo matinal, ru: Утренний щит }
    icon: shield-reflect
    type: chant
    attributes: [light]
    cost: W
    keywords: [quickcast]
    effects:
      - { do: modify, card: { target: { type: [resonator, j-ruler], controller: you } }, atk: 300, def: 600 }

  - id: searing-verdict
    names: { en: Searing Verdict, fr: Verdict ardent, es: Veredicto abrasador, ru: Жгучий приговор }
    icon: sunbeams
    type: chant
    attributes: [light]
    cost: W1
    keywords: [quickcast]
    effects:
      - { do: move, card: { target: { type: [resonator], controller: opponent, state: battling } }, to: removed }

  - id: ring-the-bells
    names: { en: Ring the Bells, fr: Sonner le tocsin, es: Toque a rebato, ru: Набат }
    icon: ringing-bell
    type: chant
    attributes: [light]
    cost: W2
    effects:
      - do: token
        count: 2
        token:
          names: { en: Volunteer, fr: Volontaire, es: Voluntario, ru: Ополченец }
          icon: pitchfork
          attributes: [light]
          races: [Human]
          atk: 400
          def: 400

  - id: borrowed-wings
    names: { en: Borrowed Wings, fr: Ailes d'emprunt, es: Alas prestadas, ru: Крылья взаймы }
    icon: feathered-wing
    type: addition
    attributes: [light]
    cost: W1
    addTo: { type: [resonator], controller: you }
    abilities:
      - { kind: continuous, affects: host, atk: 300, def: 300, gain: [flying] }

  - id: dawn-stone
    names: { en: Dawn Stone, fr: Pierre d'aube, es: Piedra del alba, ru: Камень зари }
    icon: sun
    type: stone
    attributes: [light]

  - id: sunwell-opal
    names: { en: Sunwell Opal, fr: Opale solaire, es: Ópalo solar, ru: Солнечный опал }
    icon: crystal-shine
    type: stone
    special: true
    attributes: [light]
    abilities:
      - { kind: activated, cost: { rest: true }, effects: [{ do: produce, will: [light] }] }
      - { kind: triggered, when: enters, effects: [{ do: gain-life, amount: 200 }] }
