# The skills that are common to all kiumbi. The owner picks one for a kiumbi that has 5 experience.
# Each gives any of life, attack, traits and power, written as in kiumbi.yaml.

- id: thick-hide
  names: { en: Thick Hide, fr: Cuir épais, es: Piel gruesa, ru: Толстая шкура }
  icon: animal-hide
  life: 1

- id: sharp-claws
  names: { en: Sharp Claws, fr: Griffes acérées, es: Garras afiladas, ru: Острые когти }
  icon: claw-slashes
  attack: 1

- id: light-sleeper
  names: { en: Light Sleeper, fr: Sommeil léger, es: Sueño ligero, ru: Чуткий сон }
  icon: eyeball
  traits: [awake]

- id: spell-ward
  names: { en: Spell Ward, fr: Garde-sort, es: Amparo mágico, ru: Оберег }
  icon: magic-shield
  traits: [warded]
