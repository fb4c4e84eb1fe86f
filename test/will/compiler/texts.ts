/** Texts that are understood, with what each must come to. */
const RESONATOR = { type: ['resonator'] };
const UNIT = { type: ['resonator', 'j-ruler'] };
const MY_OTTERS = { controller: 'you', race: ['Otter'] };
const perOtter = (times?: number) => ({ per: 'card', filter: MY_OTTERS, ...(times && { times }) });
const life = (amount) => ({ do: 'gain-life', amount });

/** A chant's text, and its effects. */
export const CHANTS: [string, ...object[]][] = [
  ['This card deals 350 damage to target J/resonator.', { do: 'damage', to: { target: UNIT }, amount: 350 }],
  [
    'This card deals 150 damage to target player or resonator and 50 damage to you.',
    { do: 'damage', to: { target: RESONATOR, or: 'player' }, amount: 150 },
    { do: 'damage', to: 'you', amount: 50 },
  ],
  [
    'This card deals 150 damage multiplied by the number of Otters you control to your opponent.',
    { do: 'damage', to: 'opponent', amount: perOtter(150) },
  ],
  ['You gain 50 life for each Otter you control.', life(perOtter(50))],
  ['Draw X cards, where X is the number of Otters you control.', { do: 'draw', count: perOtter() }],
  [
    'Destroy up to three target rested non-Heron resonators your opponent controls with total cost 7 or less.',
    {
      do: 'destroy',
      card: {
        target: { ...RESONATOR, state: 'rested', notRace: ['Heron'], controller: 'opponent', cost: { max: 7 } },
        count: 3,
        upTo: true,
      },
    },
  ],
  ['Rest all Marsh Wolves.', { do: 'rest', card: { all: { race: ['Marsh Wolf'] } } }],
  ['Recover all Ladies of the Weir.', { do: 'recover', card: { all: { race: ['Lady of the Weir'] } } }],
  [
    'Put target water card from your graveyard on the bottom of your deck.',
    {
      do: 'move',
      card: { target: { zone: 'graveyard', controller: 'you', attribute: ['water'], notType: ['stone'] } },
      to: 'bottom',
    },
  ],
  [
    'Otters you control gain [+50/0], [Bane] and [Target Attack] until end of turn.',
    { do: 'modify', card: { all: MY_OTTERS }, atk: 50, gain: ['bane', 'precision'] },
  ],
  [
    'Target Heron loses all abilities and becomes a [50/150] until end of game.',
    {
      do: 'modify',
      card: { target: { race: ['Heron'] } },
      loseAbilities: true,
      setAtk: 50,
      setDef: 150,
      until: 'always',
    },
  ],
  [
    'Target player draws four cards and loses 250 life.',
    { do: 'draw', count: 4, player: 'target-player' },
    { do: 'lose-life', amount: 250, player: 'that-player' },
  ],
  ['Your opponent banishes two Otters.', { do: 'banish', card: { choose: MY_OTTERS, count: 2, by: 'opponent' } }],
  [
    'Put three [50/150] water/wind Otter, Marsh resonator tokens with [Drain] into the field.',
    {
      do: 'token',
      count: 3,
      token: {
        names: { en: 'Otter Marsh', fr: 'Otter Marsh', es: 'Otter Marsh', ru: 'Otter Marsh' },
        attributes: ['water', 'wind'],
        races: ['Otter', 'Marsh'],
        atk: 50,
        def: 150,
        keywords: ['drain'],
      },
    },
  ],
  [
    'Search your main deck for an Otter or Heron, reveal it and put it into your hand. Then shuffle your main deck.',
    { do: 'search', filter: { race: ['Otter', 'Heron'] }, to: 'hand', reveal: true },
  ],
  [
    'Look at the top six cards of your deck. You may reveal a Heron from among them and put it into your hand. Put the rest on the bottom of your deck in a random order.',
    {
      do: 'look',
      count: 6,
      take: { filter: { race: ['Heron'] }, to: 'hand', reveal: true, upTo: true },
      others: 'bottom-random',
    },
  ],
  ['Foresee 6.', { do: 'look', count: 6, take: { count: 6, upTo: true, to: 'bottom' }, others: 'top' }],
  [
    'You may pay 250 life. If you do, produce {G}{G}{U}.',
    {
      do: 'may',
      cost: { life: 250 },
      effects: [
        { do: 'produce', will: ['wind'], count: 2 },
        { do: 'produce', will: ['water'] },
      ],
    },
  ],
  [
    'You gain 150 life. If your life is 950 or less, you gain 850 life instead.',
    {
      do: 'if',
      if: { test: 'amount', amount: { per: 'life', of: 'you' }, max: 950 },
      effects: [life(850)],
      otherwise: [life(150)],
    },
  ],
  ['Choose one - You gain 50 life; or you gain 150 life.', { do: 'modes', modes: [[life(50)], [life(150)]] }],
  [
    'Choose up to two;\n- You gain 50 life.\n- You gain 150 life. You gain 250 life.\n- You gain 350 life.',
    { do: 'modes', count: 2, upTo: true, modes: [[life(50)], [life(150), life(250)], [life(350)]] },
  ],
  [
    'Recover target Otter. At the next end of turn >>> Destroy it.',
    { do: 'recover', card: { target: { race: ['Otter'] } } },
    { do: 'later', effects: [{ do: 'destroy', card: 'it' }] },
  ],
];

const triggered = (when: string, rest: object, ...effects: object[]) => ({ kind: 'triggered', when, ...rest, effects });
const activated = (cost: object, rest: object, ...effects: object[]) => ({ kind: 'activated', cost, ...rest, effects });
const IF_OTTER = { test: 'count', filter: { ...MY_OTTERS, other: true } };

/** A resonator's text, and its abilities. */
export const ABILITIES: [string, ...object[]][] = [
  ['[Enter] >>> You gain 50 life.', triggered('enters', {}, life(50))],
  ['[Continuous]: When this card enters your field, you gain 50 life.', triggered('enters', {}, life(50))],
  [
    'When this card attacks, if you control another Otter, you gain 50 life.',
    triggered('attacks', { if: IF_OTTER }, { do: 'if', if: IF_OTTER, effects: [life(50)] }),
  ],
  [
    'Whenever this card attacks or blocks ⇒ It deals 50 damage to your opponent.',
    ...['attacks', 'blocks'].map((when) => triggered(when, {}, { do: 'damage', to: 'opponent', amount: 50 })),
  ],
  [
    'Whenever another Otter enters your field ⇒ Put a wet moss counter on it.',
    triggered('enters', { card: IF_OTTER.filter }, { do: 'add-counters', card: 'that-card', counter: 'wet moss' }),
  ],
  [
    'Whenever this card deals battle damage to a Heron ⇒ Rest that resonator.',
    triggered('deals-damage', { to: { race: ['Heron'] }, battle: true }, { do: 'rest', card: 'other-card' }),
  ],
  [
    'Whenever your opponent plays a Marsh chant ⇒ You gain 50 life. This ability triggers only once per turn.',
    triggered('played', { card: { controller: 'opponent', race: ['Marsh'], type: ['chant'] }, once: 'turn' }, life(50)),
  ],
  ['At the end of your turn ⇒ You gain 50 life.', triggered('turn-ends', { player: 'you' }, life(50))],
  [
    '[Activate] {G}{1}{Rest}, pay 50 life, banish two Otters: You gain 450 life.',
    activated(
      { will: 'G1', rest: true, life: 50, cards: { how: 'banish', filter: { race: ['Otter'] }, count: 2 } },
      {},
      life(450),
    ),
  ],
  [
    '{0}: You gain 50 life. Play this ability only during your turn and only once per turn.',
    activated({}, { if: { test: 'turn', of: 'you' }, once: 'turn' }, life(50)),
  ],
  ['{X}{G}: You gain X00 life.', activated({ will: 'XG' }, {}, life({ per: 'x', times: 100 }))],
  ['[Inheritance] {U}: You gain 50 life.', activated({ will: 'U', self: 'discard' }, { from: 'hand' }, life(50))],
  [
    'Other Otters you control gain [0/+50] as long as there are three or more silt counters on this card.',
    {
      kind: 'continuous',
      affects: IF_OTTER.filter,
      def: 50,
      if: { test: 'amount', amount: { per: 'counter', counter: 'silt', of: 'self' }, min: 3 },
    },
  ],
  ['This card gains [+50/0] for each Otter you control.', { kind: 'continuous', atk: perOtter(50) }],
  [
    '[Seal] (9) - [Bane]',
    {
      kind: 'continuous',
      gain: ['bane'],
      if: { test: 'count', filter: { controller: 'you', type: ['stone'] }, min: 9 },
    },
  ],
  [
    'You may pay {G} less to play this card for each Otter you control.',
    { kind: 'discount', on: 'self', will: 'G', amount: perOtter() },
  ],
  [
    'Your opponent pays {2} more to play Herons.',
    { kind: 'discount', on: { controller: 'opponent', race: ['Heron'] }, amount: -2 },
  ],
];
