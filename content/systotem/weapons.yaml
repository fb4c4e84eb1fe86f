# The weapons that any character of a campaign may attack with. A kick and a punch need no entry.
#
# skill    rolled with Coyote to attack; a common skill goes by its English name
# damage   before armour
# defence  optional: the skill that it is defended against with, in place of the defender's usual one

- id: club
  names: { en: Club, fr: Gourdin, es: Garrote, ru: Дубинка }
  skill: Melee
  damage: 4

- id: knife
  names: { en: Knife, fr: Couteau, es: Cuchillo, ru: Нож }
  skill: Melee
  damage: 4

- id: bow
  names: { en: Bow, fr: Arc, es: Arco, ru: Лук }
  skill: Archery
  damage: 5

- id: pistol
  names: { en: Pistol, fr: Pistolet, es: Pistola, ru: Пистолет }
  skill: Firearms
  damage: 6

- id: rifle
  names: { en: Rifle, fr: Fusil, es: Rifle, ru: Винтовка }
  skill: Firearms
  damage: 8
