# The monsters of Capsule Monsters.
#
# names      18 characters at most. A name with "vampir" or "вампир" in it earns the bonus on blood.
# icon       the name of an icon of game-icons.net
# level      1 to 8; summoning costs ten times as many AP
# type       aqua, beast, bird, dragon, fiend, fish, insect, machine, plant, rock, sea-serpent, spellcaster,
#            thunder, warrior or zombie
# attribute  fire, water, earth, wind, light or dark
# pattern    '+ 2' is up to two squares along a row or column, 'x 2' along a diagonal, and ':: 2' along either
# ability    optional. Its range is a pattern, or self.
#              for the monster or a friend: heal (HP), shield (DEF until your next turn), boost (ATK this turn)
#              against an enemy: push, pull (squares), blast, drain (damage that ignores DEF)
#
# A fair monster of level L has about 800 + 200 L HP, 1000 + 150 L ATK and 50 L DEF. Its move and attack reach add
# up to 5 at most, and to 3 if both are '::'.

- id: ember-imp
  names: { en: Ember Imp, fr: Diablotin ardent, es: Diablillo de brasa, ru: Бес-уголёк }
  icon: imp
  level: 1
  type: fiend
  attribute: fire
  hp: 900
  atk: 1250
  def: 50
  move: { pattern: ':: 2', cost: 10 }
  attack: { pattern: '+ 2', cost: 20 }

- id: dew-frog
  names: { en: Dew Frog, fr: Rainette de rosée, es: Rana del rocío, ru: Квакша-росинка }
  icon: frog
  level: 1
  type: aqua
  attribute: water
  hp: 1100
  atk: 1050
  def: 50
  move: { pattern: 'x 3', cost: 10 }
  attack: { pattern: ':: 1', cost: 20 }
  ability: { effect: heal, amount: 400, cost: 10, range: ':: 2' }

- id: spark-sprite
  names: { en: Spark Sprite, fr: Lutin étincelle, es: Duende chispa, ru: Искорка }
  icon: spark-spirit
  level: 1
  type: thunder
  attribute: light
  hp: 1000
  atk: 1100
  def: 50
  move: { pattern: ':: 2', cost: 10 }
  attack: { pattern: 'x 2', cost: 20 }
  ability: { effect: boost, amount: 200, cost: 10, range: ':: 2' }

- id: puffcap
  names: { en: Puffcap, fr: Poufignon, es: Soplahongo, ru: Гриб-пыхтун }
  icon: mushroom-gills
  level: 2
  type: plant
  attribute: earth
  hp: 1300
  atk: 1200
  def: 100
  move: { pattern: ':: 1', cost: 10 }
  attack: { pattern: ':: 2', cost: 20 }
  ability: { effect: blast, amount: 300, cost: 10, range: ':: 2' }

- id: dusk-bat
  names: { en: Dusk Bat, fr: Noctule, es: Murciélago umbrío, ru: Нетопырь }
  icon: evil-bat
  level: 2
  type: beast
  attribute: wind
  hp: 1200
  atk: 1300
  def: 100
  move: { pattern: ':: 3', cost: 10 }
  attack: { pattern: 'x 1', cost: 20 }

- id: tin-sentry
  names: { en: Tin Sentry, fr: Vigie de fer-blanc, es: Vigía de hojalata, ru: Жестяной часовой }
  icon: vintage-robot
  level: 2
  type: machine
  attribute: earth
  hp: 1200
  atk: 1250
  def: 100
  move: { pattern: ':: 1', cost: 10 }
  attack: { pattern: '+ 4', cost: 20 }
  ability: { effect: shield, amount: 500, cost: 10, range: ':: 2' }

- id: reef-crab
  names: { en: Reef Crab, fr: Crabe des récifs, es: Cangrejo de coral, ru: Рифовый краб }
  icon: crab
  level: 3
  type: aqua
  attribute: water
  hp: 1400
  atk: 1400
  def: 200
  move: { pattern: '+ 3', cost: 10 }
  attack: { pattern: ':: 2', cost: 20 }
  ability: { effect: shield, amount: 600, cost: 10, range: self }

- id: bog-walker
  names: { en: Bog Walker, fr: Rôdeur des marais, es: Errante del fango, ru: Болотный мертвец }
  icon: shambling-zombie
  level: 3
  type: zombie
  attribute: dark
  hp: 1500
  atk: 1400
  def: 150
  move: { pattern: ':: 2', cost: 10 }
  attack: { pattern: ':: 1', cost: 20 }
  ability: { effect: drain, amount: 300, cost: 10, range: ':: 1' }

- id: dune-scorpion
  names: { en: Dune Scorpion, fr: Scorpion des dunes, es: Alacrán de dunas, ru: Скорпион дюн }
  icon: scorpion
  level: 3
  type: insect
  attribute: earth
  hp: 1300
  atk: 1550
  def: 150
  move: { pattern: 'x 3', cost: 10 }
  attack: { pattern: ':: 2', cost: 20 }

- id: lantern-fish
  names: { en: Lantern Fish, fr: Poisson-lanterne, es: Pez linterna, ru: Рыба-фонарь }
  icon: angler-fish
  level: 3
  type: fish
  attribute: water
  hp: 1400
  atk: 1450
  def: 150
  move: { pattern: ':: 2', cost: 10 }
  attack: { pattern: '+ 2', cost: 20 }
  ability: { effect: pull, amount: 2, cost: 10, range: ':: 3' }

- id: gale-harpy
  names: { en: Gale Harpy, fr: Harpie des rafales, es: Arpía del vendaval, ru: Гарпия бури }
  icon: harpy
  level: 4
  type: bird
  attribute: wind
  hp: 1650
  atk: 1600
  def: 200
  move: { pattern: 'x 3', cost: 10 }
  attack: { pattern: ':: 2', cost: 20 }
  ability: { effect: push, amount: 2, cost: 10, range: ':: 2' }

- id: snapvine
  names: { en: Snapvine, fr: Croque-liane, es: Liana voraz, ru: Лоза-кусака }
  icon: carnivorous-plant
  level: 4
  type: plant
  attribute: earth
  hp: 1700
  atk: 1550
  def: 200
  move: { pattern: ':: 1', cost: 10 }
  attack: { pattern: 'x 4', cost: 20 }
  ability: { effect: pull, amount: 2, cost: 10, range: '+ 3' }

- id: ash-salamander
  names: { en: Ash Salamander, fr: Salamandre cendrée, es: Salamandra ígnea, ru: Саламандра }
  icon: salamander
  level: 4
  type: beast
  attribute: fire
  hp: 1550
  atk: 1700
  def: 200
  move: { pattern: ':: 2', cost: 10 }
  attack: { pattern: '+ 3', cost: 20 }

- id: hedge-witch
  names: { en: Hedge Witch, fr: Sorcière des haies, es: Bruja del seto, ru: Знахарка }
  icon: witch-face
  level: 4
  type: spellcaster
  attribute: light
  hp: 1600
  atk: 1650
  def: 200
  move: { pattern: ':: 2', cost: 10 }
  attack: { pattern: 'x 3', cost: 20 }
  ability: { effect: heal, amount: 700, cost: 10, range: ':: 2' }

- id: vampire-count
  names: { en: Vampire Count, fr: Comte vampire, es: Conde Vampiro, ru: Граф-вампир }
  icon: vampire-dracula
  level: 5
  type: fiend
  attribute: dark
  hp: 1700
  atk: 1750
  def: 250
  move: { pattern: ':: 2', cost: 10 }
  attack: { pattern: ':: 1', cost: 20 }
  ability: { effect: drain, amount: 400, cost: 20, range: ':: 2' }

- id: storm-wolf
  names: { en: Storm Wolf, fr: Loup d’orage, es: Lobo de tormenta, ru: Грозовой волк }
  icon: wolf-howl
  level: 5
  type: thunder
  attribute: light
  hp: 1700
  atk: 1850
  def: 250
  move: { pattern: ':: 3', cost: 10 }
  attack: { pattern: '+ 2', cost: 20 }

- id: maze-bull
  names: { en: Maze Bull, fr: Taureau du dédale, es: Toro del laberinto, ru: Бык лабиринта }
  icon: minotaur
  level: 5
  type: warrior
  attribute: earth
  hp: 1900
  atk: 1700
  def: 250
  move: { pattern: '+ 3', cost: 10 }
  attack: { pattern: ':: 2', cost: 20 }
  ability: { effect: push, amount: 2, cost: 10, range: ':: 1' }

- id: razor-shark
  names: { en: Razor Shark, fr: Requin-rasoir, es: Tiburón navaja, ru: Акула-бритва }
  icon: shark-jaws
  level: 6
  type: fish
  attribute: water
  hp: 1900
  atk: 1950
  def: 300
  move: { pattern: ':: 3', cost: 10 }
  attack: { pattern: 'x 2', cost: 20 }
  ability: { effect: boost, amount: 300, cost: 10, range: self }

- id: siege-walker
  names: { en: Siege Walker, fr: Marcheur de siège, es: Andador de asedio, ru: Осадный шагоход }
  icon: battle-mech
  level: 6
  type: machine
  attribute: fire
  hp: 2000
  atk: 1900
  def: 300
  move: { pattern: ':: 1', cost: 10 }
  attack: { pattern: '+ 4', cost: 20 }
  ability: { effect: blast, amount: 400, cost: 20, range: 'x 3' }

- id: tomb-king
  names: { en: Tomb King, fr: Roi du tombeau, es: Rey del sepulcro, ru: Царь гробниц }
  icon: mummy-head
  level: 6
  type: zombie
  attribute: dark
  hp: 2100
  atk: 1850
  def: 300
  move: { pattern: ':: 2', cost: 10 }
  attack: { pattern: 'x 2', cost: 20 }
  ability: { effect: boost, amount: 300, cost: 20, range: ':: 2' }

- id: tide-serpent
  names: { en: Tide Serpent, fr: Serpent des marées, es: Sierpe de mareas, ru: Змей приливов }
  icon: sea-serpent
  level: 7
  type: sea-serpent
  attribute: water
  hp: 2200
  atk: 2050
  def: 350
  move: { pattern: ':: 2', cost: 10 }
  attack: { pattern: '+ 3', cost: 20 }
  ability: { effect: push, amount: 1, cost: 10, range: '+ 3' }

- id: crag-golem
  names: { en: Crag Golem, fr: Golem des falaises, es: Gólem del risco, ru: Скальный голем }
  icon: rock-golem
  level: 7
  type: rock
  attribute: earth
  hp: 2300
  atk: 1900
  def: 400
  move: { pattern: '+ 3', cost: 10 }
  attack: { pattern: ':: 2', cost: 20 }
  ability: { effect: shield, amount: 400, cost: 10, range: ':: 1' }

- id: sky-wyvern
  names: { en: Sky Wyvern, fr: Vouivre céleste, es: Guiverno celeste, ru: Небесная виверна }
  icon: wyvern
  level: 8
  type: dragon
  attribute: wind
  hp: 2400
  atk: 2250
  def: 400
  move: { pattern: ':: 3', cost: 10 }
  attack: { pattern: '+ 2', cost: 20 }

- id: cinder-dragon
  names: { en: Cinder Dragon, fr: Dragon de braise, es: Dragón de ceniza, ru: Пепельный дракон }
  icon: spiked-dragon-head
  level: 8
  type: dragon
  attribute: fire
  hp: 2400
  atk: 2200
  def: 400
  move: { pattern: ':: 2', cost: 10 }
  attack: { pattern: '+ 3', cost: 20 }
  ability: { effect: blast, amount: 400, cost: 20, range: 'x 2' }
