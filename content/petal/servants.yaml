# Servants, whose power falls on the challenger. Icons are from game-icons.net (CC BY 3.0).

- id: mirror-bearer
  names: { en: The Mirror Bearer, fr: La Porte-Miroir, es: La del Espejo, ru: Хранительница зеркала }
  icon: mirror-mirror
  each: firing
  effect: dice
  amount: -1

- id: thorn-page
  names: { en: The Page of Thorns, fr: Le Page aux épines, es: El Paje de espinas, ru: Терновый паж }
  icon: crown-of-thorns
  each: lap
  effect: boxes
  amount: 1

- id: hour-keeper
  names: { en: The Keeper of Hours, fr: La Gardienne des heures, es: La Guardiana de las horas, ru: Смотрительница часов }
  icon: hourglass
  each: lap
  effect: segments
  amount: 1
  ruling:
    en: A moment from the challenger's past plays out for all to see.
    fr: Un instant du passé de qui a lancé le défi se rejoue aux yeux de tous.
    es: Un instante del pasado de quien retó se repite a la vista de todos.
    ru: На глазах у всех оживает миг из прошлого того, кто бросил вызов.

# The one who hopes that the challenger will win.
- id: lantern-child
  names: { en: The Lantern Child, fr: L'Enfant à la lanterne, es: La Niña del farol, ru: Дитя с фонарём }
  icon: lantern-flame
  each: firing
  effect: dice
  amount: 1
