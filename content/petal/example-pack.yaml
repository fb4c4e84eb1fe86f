# Weapons and servants for petal duels. Keep this file from your players: it holds hidden powers.
#
# Everything is built from a few effects. `on` is self (the weapon's bearer) or foe.
#   { effect: boxes, on: foe, amount: 2 }           boxes on a gauge, or off it (-6 to 6)
#   { effect: segments, on: foe, amount: 2 }        segments lost: the duellist moves forward (1 to 6)
#   { effect: dice, on: self, amount: 1 }           dice for the next skill test (-4 to 4)
#   { effect: lasting-dice, on: foe, amount: -1 }   dice for the rest of the duel (-3 to 3)
#   { effect: fatigue, on: foe, amount: 1 }         steps of fatigue (-5 to 5)
#   { effect: ruling, text: The lights go out. }    words for the Storyteller to rule on
# A list has up to three effects, and one ruling at most.
# A name or a text may be one string, or one for each of en, fr, es and ru.

duel-weapons:
  - id: glass-lance
    names: { en: Glass Lance, fr: Lance de verre, es: Lanza de cristal, ru: Стеклянное копьё }
    icon: spear-feather          # any icon of game-icons.net
    attack: Jousting             # three different skills
    defence: Vanity
    special:
      names: Charge
      skill: Riding
      cost: 4                    # segments, 1 to 8
      needs: 2                   # successes. Leave it out, and the foe defends as against an attack.
      uses: 2                    # tries in a duel. Leave it out for no limit.
      hit:
        - { effect: boxes, on: foe, amount: 4 }
      miss:                      # optional
        - { effect: fatigue, on: self, amount: 1 }
    passive:
      names: Glare
      when: parry                # parry, struck, miss, failed-cut or survived-cut
      effects:
        - { effect: dice, on: foe, amount: -1 }
    power:                       # hidden until the Storyteller reveals it
      names: Shatter
      help:
        - { effect: boxes, on: foe, amount: 5 }
      price:
        - { effect: lasting-dice, on: self, amount: -2 }
        - { effect: ruling, text: A splinter lodges near the heart. }

servants:
  - id: poppy-maid
    names: { en: The Poppy Maid, fr: La Demoiselle aux pavots, es: La Doncella de amapolas, ru: Маковая дева }
    icon: night-sleep
    each: lap                    # lap, or for dice alone, firing
    effect: fatigue              # dice, boxes, segments or fatigue, always on the challenger
    amount: 1                    # 1 or -1; for segments, 1 or 2
    ruling: A sweet smell drifts over the arena.   # optional, once a lap
