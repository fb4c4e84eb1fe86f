# The ready-made player characters. Each has 16 points of characteristics and 10 levels of skills.
# Skills go by their English names. The first weapon is the one in hand when a fight starts.

- id: marta
  names: { en: Marta Quill, fr: Marta Quill, es: Marta Quill, ru: Марта Квилл }
  pitch:
    en: A dock worker who stands in front, and stays standing.
    fr: Une débardeuse qui se met devant, et qui reste debout.
    es: Una estibadora que se pone delante y no cae.
    ru: Грузчица из порта, которая встаёт впереди и не падает.
  characteristics: { eagle: 2, wolf: 2, turtle: 3, raven: 1, bear: 3, spider: 2, coyote: 2, owl: 1 }
  skills: { Athlete: 2, Brawl: 3, Melee: 2, Mechanics: 1, Driving: 1, Survival: 1 }
  specialities:
    - { en: Wrestling, fr: Lutte, es: Lucha, ru: Борьба }
  weapons:
    - names: { en: Cargo hook, fr: Croc de docker, es: Garfio de carga, ru: Грузовой крюк }
      skill: Melee
      damage: 4
  armour: 1

- id: ilan
  names: { en: Ilan Reed, fr: Ilan Reed, es: Ilan Reed, ru: Илан Рид }
  pitch:
    en: A tracker who sees it first and shoots first.
    fr: Un pisteur qui voit le premier et tire le premier.
    es: Un rastreador que ve primero y dispara primero.
    ru: Следопыт, который первым видит и первым стреляет.
  characteristics: { eagle: 2, wolf: 2, turtle: 1, raven: 1, bear: 2, spider: 2, coyote: 3, owl: 3 }
  skills: { Athlete: 1, Archery: 3, Tracking: 3, Survival: 2, Stealth: 1 }
  specialities:
    - { en: Ambush, fr: Embuscade, es: Emboscada, ru: Засада }
  weapons:
    - names: { en: Hunting bow, fr: Arc de chasse, es: Arco de caza, ru: Охотничий лук }
      skill: Archery
      damage: 5

- id: noor
  names: { en: Noor Vesper, fr: Noor Vesper, es: Noor Vesper, ru: Нур Веспер }
  pitch:
    en: A burglar who is never where the blow lands.
    fr: Une cambrioleuse qui n’est jamais là où le coup tombe.
    es: Una ladrona que nunca está donde cae el golpe.
    ru: Взломщица, которой никогда нет там, куда бьют.
  characteristics: { eagle: 1, wolf: 2, turtle: 1, raven: 3, bear: 1, spider: 3, coyote: 3, owl: 2 }
  skills: { Athlete: 1, Dodge: 3, Stealth: 3, Melee: 2, Mechanics: 1 }
  specialities:
    - { en: Locks, fr: Serrures, es: Cerraduras, ru: Замки }
  weapons:
    - names: { en: Flick knife, fr: Cran d’arrêt, es: Navaja, ru: Выкидной нож }
      skill: Melee
      damage: 4

- id: tobias
  names: { en: Tobias Wren, fr: Tobias Wren, es: Tobias Wren, ru: Тобиас Рен }
  pitch:
    en: A field doctor with little muscle and Spirit to spare.
    fr: Un médecin de terrain, peu de muscle et de l’Esprit à revendre.
    es: Un médico de campaña con poco músculo y Espíritu de sobra.
    ru: Полевой врач, у которого мало силы, зато Духа в избытке.
  characteristics: { eagle: 3, wolf: 2, turtle: 2, raven: 3, bear: 1, spider: 1, coyote: 1, owl: 3 }
  skills: { Athlete: 1, Medicine: 3, Lore: 3, Persuasion: 1, Dodge: 1, Firearms: 1 }
  specialities:
    - { en: First aid, fr: Premiers soins, es: Primeros auxilios, ru: Первая помощь }
    - { en: Mutations, fr: Mutations, es: Mutaciones, ru: Мутации }
  weapons:
    - names: { en: Flare gun, fr: Pistolet de détresse, es: Pistola de bengalas, ru: Ракетница }
      skill: Firearms
      damage: 5

- id: celia
  names: { en: Celia Marsh, fr: Célia Marsh, es: Celia Marsh, ru: Селия Марш }
  pitch:
    en: A smuggler who talks fast, drives faster, and keeps a revolver.
    fr: Une contrebandière qui parle vite, roule plus vite et garde un revolver.
    es: Una contrabandista que habla rápido, conduce aún más y lleva revólver.
    ru: Контрабандистка, которая быстро говорит, ещё быстрее водит и носит револьвер.
  characteristics: { eagle: 2, wolf: 3, turtle: 2, raven: 2, bear: 1, spider: 2, coyote: 2, owl: 2 }
  skills: { Athlete: 1, Persuasion: 3, Driving: 3, Firearms: 2, Dodge: 1 }
  specialities:
    - { en: Bluffing, fr: Bluff, es: Farol, ru: Блеф }
  weapons:
    - names: { en: Revolver, fr: Revolver, es: Revólver, ru: Револьвер }
      skill: Firearms
      damage: 6

- id: seven
  names: { en: Number Seven, fr: Numéro Sept, es: Número Siete, ru: Номер Семь }
  pitch:
    en: "A runaway from a laboratory: strong, hungry, and already changing."
    fr: "Un évadé de laboratoire : fort, affamé, et déjà en train de changer."
    es: "Un fugitivo de un laboratorio: fuerte, hambriento y ya cambiando."
    ru: "Беглец из лаборатории: сильный, голодный и уже не совсем человек."
  characteristics: { eagle: 1, wolf: 1, turtle: 2, raven: 2, bear: 3, spider: 2, coyote: 3, owl: 2 }
  skills: { Athlete: 3, Brawl: 3, Survival: 2, Tracking: 1, Stealth: 1 }
  specialities:
    - { en: Climbing, fr: Escalade, es: Escalada, ru: Лазание }
  weapons:
    - names: { en: Claws, fr: Griffes, es: Garras, ru: Когти }
      skill: Brawl
      damage: 4
  mutation: 1
