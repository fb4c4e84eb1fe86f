# Duelling weapons. src/games/petal/content.ts says what each field means.
# Icons are from game-icons.net (CC BY 3.0).

# Counts single boxes: its riposte leaves the gauge odd, and the needle makes up the one that a milestone lacks.
- id: dawn-rapier
  names: { en: Dawn Rapier, fr: Rapière de l'aube, es: Estoque del alba, ru: Рапира зари }
  icon: fencer
  attack: { en: Fencing, fr: Escrime, es: Esgrima, ru: Фехтование }
  defence: { en: Etiquette, fr: Étiquette, es: Etiqueta, ru: Этикет }
  special:
    names: { en: Needle, fr: Aiguille, es: Aguja, ru: Игла }
    skill: { en: Embroidery, fr: Broderie, es: Bordado, ru: Вышивание }
    cost: 2
    needs: 1
    hit: [{ effect: boxes, on: foe, amount: 1 }]
  passive:
    names: { en: Riposte, fr: Riposte, es: Contragolpe, ru: Рипост }
    when: parry
    effects: [{ effect: boxes, on: foe, amount: 1 }]
  power:
    names: { en: First Light, fr: Point du jour, es: Primera luz, ru: Первый луч }
    help: [{ effect: boxes, on: foe, amount: 4 }]
    price: [{ effect: fatigue, on: self, amount: 2 }]

# Slow and huge. A failed cut costs it dearly, so it likes to reach the third milestone first.
- id: bell-hammer
  names: { en: Bell Hammer, fr: Marteau du beffroi, es: Mazo de campana, ru: Колокольный молот }
  icon: warhammer
  attack: { en: Smithing, fr: Forge, es: Forja, ru: Ковка }
  defence: { en: Endurance, fr: Endurance, es: Aguante, ru: Стойкость }
  special:
    names: { en: Full Peal, fr: Grande volée, es: Repique, ru: Набат }
    skill: { en: Music, fr: Musique, es: Música, ru: Музыка }
    cost: 5
    hit: [{ effect: boxes, on: foe, amount: 5 }]
    miss: [{ effect: boxes, on: self, amount: 2 }]
  passive:
    names: { en: Dead Weight, fr: Poids mort, es: Peso muerto, ru: Тяжесть }
    when: failed-cut
    effects: [{ effect: segments, on: self, amount: 2 }]
  power:
    names: { en: The Thirteenth Stroke, fr: Le treizième coup, es: La campanada trece, ru: Тринадцатый удар }
    help: [{ effect: segments, on: foe, amount: 6 }]
    price: [{ effect: boxes, on: self, amount: 2 }]

# Defends: it slips back under a milestone just as the other is ready to cut.
- id: moon-fan
  names: { en: Moon Fan, fr: Éventail de lune, es: Abanico de luna, ru: Лунный веер }
  icon: handheld-fan
  attack: { en: Dance, fr: Danse, es: Danza, ru: Танец }
  defence: { en: Poise, fr: Maintien, es: Aplomo, ru: Осанка }
  special:
    names: { en: Veil, fr: Voile, es: Velo, ru: Вуаль }
    skill: { en: Theatre, fr: Théâtre, es: Teatro, ru: Театр }
    cost: 2
    needs: 2
    uses: 2
    hit: [{ effect: boxes, on: self, amount: -2 }]
  passive:
    names: { en: Sidestep, fr: Pas de côté, es: Quiebro, ru: Шаг в сторону }
    when: survived-cut
    effects: [{ effect: segments, on: foe, amount: 1 }]
  power:
    names: { en: Eclipse, fr: Éclipse, es: Eclipse, ru: Затмение }
    help: [{ effect: boxes, on: self, amount: -5 }]
    price: [{ effect: lasting-dice, on: self, amount: -2 }]

# Steals time, to get one more try in before the other's.
- id: bramble-whip
  names: { en: Bramble Whip, fr: Fouet de ronces, es: Látigo de zarza, ru: Терновый хлыст }
  icon: vine-whip
  attack: { en: Riding, fr: Équitation, es: Equitación, ru: Верховая езда }
  defence: { en: Acrobatics, fr: Acrobatie, es: Acrobacia, ru: Акробатика }
  special:
    names: { en: Snare, fr: Collet, es: Lazo, ru: Силок }
    skill: { en: Gardening, fr: Jardinage, es: Jardinería, ru: Садоводство }
    cost: 2
    uses: 2
    hit: [{ effect: segments, on: foe, amount: 4 }]
  passive:
    names: { en: Thorns, fr: Épines, es: Espinas, ru: Шипы }
    when: struck
    effects: [{ effect: dice, on: foe, amount: -1 }]
  power:
    names: { en: Wild Bloom, fr: Floraison sauvage, es: Floración salvaje, ru: Дикий цвет }
    help: [{ effect: boxes, on: foe, amount: 5 }]
    price: [{ effect: boxes, on: self, amount: 3 }]

# Cuts early and often, since even a failed cut does something, and bares its own petal for speed.
- id: autumn-scythe
  names: { en: Autumn Scythe, fr: Faux d'automne, es: Guadaña de otoño, ru: Осенняя коса }
  icon: scythe
  attack: { en: Athletics, fr: Athlétisme, es: Atletismo, ru: Атлетика }
  defence: { en: Vigilance, fr: Vigilance, es: Vigilancia, ru: Бдительность }
  special:
    names: { en: Harvest, fr: Moisson, es: Siega, ru: Жатва }
    skill: { en: Daring, fr: Audace, es: Audacia, ru: Дерзость }
    cost: 2
    needs: 1
    hit: [{ effect: boxes, on: foe, amount: 3 }, { effect: boxes, on: self, amount: 2 }]
  passive:
    names: { en: Falling Leaves, fr: Feuilles mortes, es: Hojarasca, ru: Листопад }
    when: failed-cut
    effects: [{ effect: boxes, on: foe, amount: 1 }]
  power:
    names: { en: The Last Leaf, fr: La dernière feuille, es: La última hoja, ru: Последний лист }
    help: [{ effect: boxes, on: foe, amount: 3 }, { effect: boxes, on: self, amount: -2 }]
    price:
      - { effect: segments, on: self, amount: 3 }
      - effect: ruling
        text:
          en: A happy memory withers and falls.
          fr: Un souvenir heureux se fane et tombe.
          es: Un recuerdo feliz se marchita y cae.
          ru: Счастливое воспоминание вянет и опадает.

# Wears the other down: its special attack pays best at the very start, and nothing at the end.
- id: willow-staff
  names: { en: Willow Staff, fr: Bâton de saule, es: Vara de sauce, ru: Ивовый посох }
  icon: bo
  attack: { en: Discipline, fr: Discipline, es: Disciplina, ru: Выучка }
  defence: { en: Meditation, fr: Méditation, es: Meditación, ru: Медитация }
  special:
    names: { en: Long Rain, fr: Longue pluie, es: Lluvia larga, ru: Долгий дождь }
    skill: { en: Medicine, fr: Médecine, es: Medicina, ru: Врачевание }
    cost: 3
    hit: [{ effect: fatigue, on: foe, amount: 2 }, { effect: boxes, on: foe, amount: 1 }]
  passive:
    names: { en: Bend and Rise, fr: Plier sans rompre, es: Ceder y alzarse, ru: Гибкость }
    when: struck
    effects: [{ effect: dice, on: self, amount: 1 }]
  power:
    names: { en: Deep Roots, fr: Racines profondes, es: Raíces hondas, ru: Глубокие корни }
    help: [{ effect: boxes, on: self, amount: -3 }, { effect: lasting-dice, on: self, amount: 2 }]
    price: [{ effect: segments, on: self, amount: 3 }]
