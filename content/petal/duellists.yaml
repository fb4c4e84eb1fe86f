# Ready-made duellists, one for each weapon. Every pool of dice is within one of the same pool of the others.

- id: aurore
  names: { en: Aurore, fr: Aurore, es: Aurora, ru: Аврора }
  ratings: { virtue: 3, attack: 5, defence: 3, special: 2 }
  weapon: dawn-rapier

- id: bastien
  names: { en: Bastien, fr: Bastien, es: Bastián, ru: Бастьен }
  ratings: { virtue: 4, attack: 4, defence: 1, special: 2 }
  weapon: bell-hammer

- id: selene
  names: { en: Selene, fr: Sélène, es: Selene, ru: Селена }
  ratings: { virtue: 3, attack: 5, defence: 2, special: 3 }
  weapon: moon-fan

- id: eglantine
  names: { en: Eglantine, fr: Églantine, es: Eglantina, ru: Эглантина }
  ratings: { virtue: 3, attack: 5, defence: 2, special: 3 }
  weapon: bramble-whip

- id: octave
  names: { en: Octave, fr: Octave, es: Octavio, ru: Октав }
  ratings: { virtue: 4, attack: 3, defence: 2, special: 2 }
  weapon: autumn-scythe

- id: isaure
  names: { en: Isaure, fr: Isaure, es: Isaura, ru: Изаура }
  ratings: { virtue: 2, attack: 6, defence: 4, special: 4 }
  weapon: willow-staff
