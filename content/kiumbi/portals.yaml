# The portal cards. Each acts at the start of a fight, for the side of the kiumbi that stands on it.
#
# aura   changes that kiumbi's life, attack or both
# spell  has its effects (see spells.yaml) in each round in which that kiumbi's hero attacks
# trap   has its effects once on each kiumbi that comes to stand on it

- id: war-totem
  names: { en: War Totem, fr: Totem de guerre, es: Tótem de guerra, ru: Тотем войны }
  icon: totem-head
  kind: aura
  attack: 2

- id: stone-circle
  names: { en: Stone Circle, fr: Cercle de pierres, es: Círculo de piedras, ru: Каменный круг }
  icon: dolmen
  kind: aura
  life: 2

- id: moon-gate
  names: { en: Moon Gate, fr: Porte de lune, es: Puerta lunar, ru: Лунные врата }
  icon: moon
  kind: aura
  life: 1
  attack: 1

- id: ember-vent
  names: { en: Ember Vent, fr: Fumerolle, es: Fumarola, ru: Огненное жерло }
  icon: smoking-volcano
  kind: spell
  effects: [{ do: damage, amount: 1, to: enemy-hero }]

- id: healing-well
  names: { en: Healing Well, fr: Puits de guérison, es: Pozo curativo, ru: Живой колодец }
  icon: well
  kind: spell
  effects: [{ do: heal, amount: 1, to: own-hero }]

- id: spike-pit
  names: { en: Spike Pit, fr: Fosse à pieux, es: Foso de estacas, ru: Волчья яма }
  icon: spikes-full
  kind: trap
  effects: [{ do: damage, amount: 3, to: self }]

- id: quicksand
  names: { en: Quicksand, fr: Sables mouvants, es: Arenas movedizas, ru: Зыбучий песок }
  icon: quicksand
  kind: trap
  effects: [{ do: imprison, amount: 4, to: self }]

- id: blood-toll
  names: { en: Blood Toll, fr: Tribut de sang, es: Tributo de sangre, ru: Кровавая дань }
  icon: bleeding-heart
  kind: trap
  effects: [{ do: damage, amount: 2, to: own-hero }]
