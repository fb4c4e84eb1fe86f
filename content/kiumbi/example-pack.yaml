# Kiumbi
#
# An effect is { do, amount, to }.
#
#   do   damage, heal, boost-attack, boost-life, weaken, sleep, imprison (rounds), mana, draw, reap,
#        and with no amount: wake, reveal
#   to   self, strongest-enemy, every-enemy, every-friend, own-hero, enemy-hero, own-portals,
#        and for a spell, one that its caster chooses: enemy, friend, enemy-or-hero, either-hero, portal
#
# A hero gets these cards from /gm grant. An open battle lends them to everyone.

kiumbi:
  - name: Thorn Boar # 24 characters at most
    icon: boar # the name of any icon of game-icons.net
    cost: 4 # A fair kiumbi's life and attack add up to about twice its cost
    life: 4
    attack: 3
    traits: [armoured] # Optional: awake, armoured, venomous, draining, warded
    # Optional. It acts when the kiumbi is summoned, attacks, kills or dies.
    power: { when: dies, effects: [{ do: damage, amount: 1, to: every-enemy }] }
    # Optional. Its own skill, which comes with 15 experience: life, attack, traits or a power.
    skill: { name: Long Tusks, attack: 2 }

spells:
  - name: { en: Hailstorm, fr: Grêle, es: Granizada, ru: Град }
    icon: snowing
    cost: 3
    faction: water # forest, earth, fire or water. Leave it out for a spell of every faction
    effects:
      - { do: damage, amount: 1, to: enemy }
      - { do: sleep, amount: 2, to: enemy }

portals:
  # An aura has life, attack or both. A spell acts on each turn of the kiumbi on it, and a trap once on each newcomer.
  - name: Wasp Nest
    icon: beehive
    kind: trap
    effects: [{ do: damage, amount: 2, to: self }]
