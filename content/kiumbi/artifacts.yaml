# The artifacts, which a GM grants. `extraCards` is how many more cards the owner's battle deck may hold.

- id: bottomless-satchel
  names: { en: Bottomless Satchel, fr: Besace sans fond, es: Morral sin fondo, ru: Бездонная сума }
  icon: knapsack
  extraCards: 5
