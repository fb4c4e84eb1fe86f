# The same four characters as party.csv. Only a name is needed.
characters:
  - name: Maëlle Kerbrat
    npc: false
    totems: { Eagle: 2, Wolf: 2, Turtle: 1, Raven: 3, Bear: 1, Spider: 3, Coyote: 2, Owl: 2 }
    skills:
      Athlete: 1
      Dodge: 2
      Sailing: 3
    specialities: [Knots, Night watch]
    weapons:
      - knife
      - name: Harpoon
        skill: Melee
        damage: 5
    counters:
      Flares: 2/3
    notes: Owes the harbour master a boat.

  # A list can also be one line of text.
  - name: Iñaki Soto
    npc: false
    totems: Eagle 3, Wolf 1, Turtle 2, Raven 2, Bear 1, Spider 1, Coyote 2, Owl 3
    skills: Dodge 1, Medicine 3
    specialities: Poisons
    weapons: pistol
    armour: 1
    counters: Ammo 5/12, Money 30

  # Totems and skills can also stand beside the name.
  - name: Dock thug
    npc: true
    eagle: 1
    wolf: 2
    turtle: 2
    raven: 1
    bear: 3
    spider: 1
    coyote: 2
    owl: 1
    athlete: 1
    brawl: 2
    weapons: club
    armour: 1

  # With no totems, a character only speaks.
  - name: Harbour master
    npc: true
    notes: Knows who sank the ferry.
