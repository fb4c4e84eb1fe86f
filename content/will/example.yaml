# Cards for Force of Will. Players put them in a deck list by name, beside any others.
#
# type        resonator, chant, addition, regalia, stone or ruler
# icon        the name of an icon of game-icons.net
# attributes  light, fire, water, wind, darkness
# cost        W light, R fire, U water, G wind, B darkness, X as chosen, and last the free number: WW1, RX, 2
# keywords    flying, swiftness, first-strike, precision, pierce, explode, drain, barrier, imperishable,
#             quickcast, remnant, eternal, bane
# effects     what a chant does, in order. `it` is the card that the effect before was about.
# abilities   activated (a cost), triggered (`when`) or continuous (`affects`)
#
# docs/will-cards.md lists every effect, trigger and filter.

cards:
  - name: Lighthouse Keeper
    icon: lighthouse
    type: resonator
    attributes: [water]
    races: [Human]
    cost: U2
    atk: 500
    def: 700
    abilities:
      # When it enters the field, draw a card.
      - { kind: triggered, when: enters, effects: [{ do: draw }] }
      # Your Birds have +200 ATK.
      - { kind: continuous, affects: { race: [Bird], controller: you }, atk: 200 }

  # A name can be given in each language.
  - names: { en: Sudden Squall, fr: Grain soudain, es: Turbonada, ru: Внезапный шквал }
    icon: lightning-storm
    type: chant
    attributes: [water]
    cost: U1
    keywords: [quickcast]
    effects:
      - { do: damage, to: { target: { type: [resonator] } }, amount: 300 }
      - { do: rest, card: it }

  # A text that the effects cannot say is left to its player, who carries it out with /will manual.
  - name: Bottled Storm
    icon: bottled-bolt
    type: regalia
    cost: 2
    manual: true
    printed: When this card enters the field, trade hands with your opponent.
    abilities:
      - { kind: triggered, when: enters, effects: [{ do: manual }] }
