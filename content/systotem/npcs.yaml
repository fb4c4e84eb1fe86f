# NPCs to copy, written like the ready-made characters.

- id: bystander
  names: { en: Bystander, fr: Passant, es: Transeúnte, ru: Прохожий }
  pitch:
    en: In the wrong place, and no fighter.
    fr: Au mauvais endroit, et pas fait pour se battre.
    es: En el lugar equivocado, y no sabe pelear.
    ru: Оказался не в том месте и драться не умеет.
  characteristics: { eagle: 1, wolf: 1, turtle: 1, raven: 1, bear: 1, spider: 1, coyote: 1, owl: 1 }
  skills: { Athlete: 0 }

- id: thug
  names: { en: Thug, fr: Voyou, es: Matón, ru: Громила }
  pitch:
    en: Hits hard, and guards badly.
    fr: Frappe fort et se protège mal.
    es: Pega fuerte y se cubre mal.
    ru: Бьёт сильно, защищается плохо.
  characteristics: { eagle: 1, wolf: 1, turtle: 2, raven: 1, bear: 2, spider: 1, coyote: 2, owl: 1 }
  skills: { Athlete: 1, Brawl: 2, Melee: 2 }
  weapons:
    - names: { en: Iron bar, fr: Barre de fer, es: Barra de hierro, ru: Арматура }
      skill: Melee
      damage: 4

- id: guard
  names: { en: Guard, fr: Garde, es: Guardia, ru: Охранник }
  pitch:
    en: Trained, watchful, and padded against blows.
    fr: Entraîné, vigilant et protégé contre les coups.
    es: Entrenado, atento y protegido contra los golpes.
    ru: Обучен, бдителен и защищён от ударов.
  characteristics: { eagle: 1, wolf: 2, turtle: 2, raven: 1, bear: 2, spider: 2, coyote: 2, owl: 2 }
  skills: { Athlete: 1, Dodge: 1, Brawl: 1, Melee: 2, Firearms: 1 }
  weapons:
    - names: { en: Baton, fr: Matraque, es: Porra, ru: Резиновая дубинка }
      skill: Melee
      damage: 4
  armour: 1

- id: soldier
  names: { en: Soldier, fr: Soldat, es: Soldado, ru: Солдат }
  pitch:
    en: One shot can end a fight. Best avoided.
    fr: Un seul tir peut finir un combat. Mieux vaut l’éviter.
    es: Un disparo puede acabar el combate. Mejor evitarlo.
    ru: Один выстрел может решить бой. Лучше обойти.
  characteristics: { eagle: 2, wolf: 2, turtle: 2, raven: 1, bear: 2, spider: 2, coyote: 2, owl: 2 }
  skills: { Athlete: 2, Brawl: 2, Melee: 1, Firearms: 2 }
  weapons:
    - names: { en: Service rifle, fr: Fusil d’assaut, es: Fusil de asalto, ru: Автомат }
      skill: Firearms
      damage: 8
  armour: 2

- id: hound
  names: { en: Hound, fr: Molosse, es: Sabueso, ru: Пёс }
  pitch:
    en: Quick and frail, and seldom alone.
    fr: Vif, fragile et rarement seul.
    es: Rápido, frágil y rara vez solo.
    ru: Быстр, уязвим и редко бывает один.
  characteristics: { eagle: 0, wolf: 3, turtle: 1, raven: 0, bear: 1, spider: 2, coyote: 2, owl: 3 }
  skills: { Athlete: 2, Brawl: 1, Tracking: 3 }
  weapons:
    - names: { en: Bite, fr: Morsure, es: Mordisco, ru: Укус }
      skill: Brawl
      damage: 3

- id: beast
  names: { en: Beast, fr: Bête, es: Bestia, ru: Зверь }
  pitch:
    en: What the last mutation leaves. A match for a whole party.
    fr: Ce que laisse la dernière mutation. De taille contre tout un groupe.
    es: Lo que deja la última mutación. Rival para todo un grupo.
    ru: То, что остаётся после последней мутации. Стоит целого отряда.
  characteristics: { eagle: 0, wolf: 1, turtle: 5, raven: 0, bear: 6, spider: 3, coyote: 3, owl: 1 }
  skills: { Athlete: 2, Brawl: 3, Tracking: 2 }
  weapons:
    - names: { en: Claws, fr: Griffes, es: Garras, ru: Когти }
      skill: Brawl
      damage: 7
  armour: 2
