# Capsule Monsters

monsters:
  - name: Moss Troll # 18 characters at most
    icon: troll # the name of any icon of game-icons.net
    level: 4 # 1 to 8. A team has 18 levels, and summoning costs 10 AP a level
    # aqua, beast, bird, dragon, fiend, fish, insect, machine, plant, rock, sea-serpent, spellcaster, thunder,
    # warrior or zombie
    type: plant
    attribute: earth # fire, water, earth, wind, light or dark
    # A fair monster of level L has about 800 + 200 L HP, 1000 + 150 L ATK and 50 L DEF.
    hp: 1700
    atk: 1550
    def: 200
    # '+ 2' is up to two squares along a row or column, 'x 2' along a diagonal, and ':: 2' along either.
    # Keep the quotes. It is fair if the two reaches add up to 5 at most, or to 3 if both are '::'.
    move: { pattern: ':: 2', cost: 10 }
    attack: { pattern: '+ 2', cost: 20 }
    # Optional. For itself or a friend: heal, shield or boost, with a pattern or self as the range.
    # Against an enemy, with a pattern: blast or drain (damage), push or pull (squares).
    ability: { effect: heal, amount: 400, cost: 10, range: self }

maps:
  # The top row comes first. Keep the quotes; the spaces are only for the eye.
  #
  #   .  cement       ~  water          g  grass        T  tree          #  stone
  #   ^  magma        e  dry earth      s  sand         b  blood         O  magic circle
  #   V  voodoo doll  c  clear water    d  dark water   @  whirlpool     !  high voltage
  #   m  metal        B  button         i  ice          X  precipice
  #   E  electric machine               D  desert monster
  #
  # A map is 5 to 12 squares a side, has two circles or none, and leaves a way across. The sides set up on the top
  # two and bottom two rows, where nothing may block, hurt or move a piece.
  - name: { en: Troll Bridge, fr: Pont du troll, es: Puente del trol, ru: Мост тролля } # 24 characters at most
    rows:
      - 'g g . . g g'
      - 'g g . . g g'
      - 'T g . . g T'
      - '~ ~ . . ~ ~'
      - 'T g . . g T'
      - 'g g . . g g'
      - 'g g . . g g'
