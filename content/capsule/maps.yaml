# The maps of Capsule Monsters, drawn as the picture shows them: the top row first, and a1 at the bottom left.
#
#   .  cement       ~  water          g  grass        T  tree          #  stone
#   ^  magma        e  dry earth      s  sand         b  blood         O  magic circle
#   V  voodoo doll  c  clear water    d  dark water   @  whirlpool     !  high voltage
#   m  metal        B  button         i  ice          X  precipice
#   E  electric machine               D  desert monster
#
# A map is 5 to 12 squares a side, has two circles or none, and leaves a way from one side to the other. The top
# two and bottom two rows are where the sides set up: nothing there may block, hurt or move a piece, and no desert
# monster may reach them. Names have 24 characters at most. Spaces in a row are only for the eye.

- id: canals
  names: { en: The Canals, fr: Les Canaux, es: Los Canales, ru: Каналы }
  rows:
    - '. . . . . . . .'
    - '. ~ . . . . ~ .'
    - '. ~ . . . . ~ .'
    - '~ ~ ~ . . ~ ~ ~'
    - '~ ~ ~ . . ~ ~ ~'
    - '. ~ . . . . ~ .'
    - '. ~ . . . . ~ .'
    - '. . . . . . . .'

- id: forest
  names: { en: Old Forest, fr: Vieille Forêt, es: Bosque Viejo, ru: Старый лес }
  rows:
    - 'g g . . . . g g'
    - 'g g g . . g g g'
    - 'g T g . . g g T'
    - 'g g g g . T g g'
    - 'g g g g . T g g'
    - 'g T g . . g g T'
    - 'g g g . . g g g'
    - 'g g . . . . g g'

- id: volcano
  names: { en: The Volcano, fr: Le Volcan, es: El Volcán, ru: Вулкан }
  rows:
    - 's s s s s s s s'
    - 's s s e e s s s'
    - '^ s e e e e s s'
    - '^ e e ^ ^ e e ^'
    - '^ e e ^ ^ e e ^'
    - '^ s e e e e s s'
    - 's s s e e s s s'
    - 's s s s s s s s'

- id: crypt
  names: { en: Vampire’s Crypt, fr: Crypte du vampire, es: Cripta del vampiro, ru: Склеп вампира }
  rows:
    - '. . . . . . . .'
    - '. . . . . b . .'
    - '. O . . b b . #'
    - '# . b b . . b V'
    - '# . b b . . b V'
    - '. O . . b b . #'
    - '. . . . . b . .'
    - '. . . . . . . .'

- id: strait
  names: { en: Whirlpool Strait, fr: Détroit des tourbillons, es: Estrecho de remolinos, ru: Пролив водоворотов }
  rows:
    - '. . . . . . . .'
    - '. . c c c c . .'
    - '# c c d d c @ c'
    - 'c d @ d d d d c'
    - 'c d @ d d d d c'
    - '# c c d d c @ c'
    - '. . c c c c . .'
    - '. . . . . . . .'

- id: power-plant
  names: { en: Power Plant, fr: Centrale électrique, es: Central eléctrica, ru: Электростанция }
  rows:
    - '. . m m m m . .'
    - '. . . m m . . .'
    - 'B . m . . m . E'
    - 'm ! ! m ! ! ! m'
    - 'm ! ! m ! ! ! m'
    - 'B . m . . m . E'
    - '. . . m m . . .'
    - '. . m m m m . .'

- id: desert
  names: { en: Hungry Desert, fr: Désert affamé, es: Desierto hambriento, ru: Голодная пустыня }
  rows:
    - 's s s . . s s s'
    - 's s s s s s s s'
    - 's s # # s s s s'
    - 's D s s s s s s'
    - 's D s s s s s s'
    - 's s # # s s s s'
    - 's s s s s s s s'
    - 's s s . . s s s'

- id: glacier
  names: { en: The Glacier, fr: Le Glacier, es: El Glaciar, ru: Ледник }
  rows:
    - '. . . . . . . .'
    - '. . . . . . . .'
    - 'X . . i i i . #'
    - 'i i i . X . i X'
    - 'i i i . X . i X'
    - 'X . . i i i . #'
    - '. . . . . . . .'
    - '. . . . . . . .'
