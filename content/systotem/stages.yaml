# The stages of mutation, in order. Each adds to those before it.
#
# sign                what it does beyond its figures
# changes             added to characteristics, which stop at 0
# slowerRegeneration  rounds added to a regeneration in combat

- id: hunger
  names: { en: Hunger, fr: La Faim, es: El Hambre, ru: Голод }
  sign:
    en: No food tempts you but meat.
    fr: Rien ne te fait envie, sauf la viande.
    es: Solo te apetece la carne.
    ru: Тебя тянет только на мясо.
  changes: { bear: 1, owl: -1 }
  slowerRegeneration: 1

- id: hide
  names: { en: Hide, fr: Le Cuir, es: El Cuero, ru: Шкура }
  sign:
    en: Your skin thickens, and strangers look away.
    fr: Ta peau s’épaissit, et les inconnus détournent les yeux.
    es: Tu piel se endurece y los desconocidos apartan la mirada.
    ru: Твоя кожа грубеет, и незнакомцы отводят глаза.
  changes: { turtle: 1, raven: -1 }
  slowerRegeneration: 0

- id: prowl
  names: { en: Prowl, fr: La Traque, es: El Acecho, ru: Охота }
  sign:
    en: You sleep by day, and words come slowly.
    fr: Tu dors le jour, et les mots te viennent mal.
    es: Duermes de día y te cuesta encontrar las palabras.
    ru: Ты спишь днём и с трудом подбираешь слова.
  changes: { coyote: 1, eagle: -1 }
  slowerRegeneration: 1
