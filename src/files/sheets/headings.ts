/** What a sheet's fields and their fixed values are called in files. An export uses the first of each list. */
import { fold, LANGUAGES, type Language, type Names } from '../../engine/names.ts';
import { CHARACTERISTIC_NAMES, type Characteristic, COMMON_SKILLS } from '../../games/systotem/terms.ts';

/** The words for something in English, French, Spanish and Russian, with `|` between synonyms. */
type Synonyms = readonly [string, string, string, string];

/** The form in which headings are compared: `Life per box`, `life_per_box` and `lifePerBox:` are one. */
export function headingKey(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, '');
}

class Vocabulary<Id extends string> {
  readonly #ids = new Map<string, Id>();

  constructor(private readonly synonyms: Record<Id, Synonyms>) {
    for (const id in synonyms) {
      for (const word of synonyms[id].join('|').split('|')) this.#ids.set(headingKey(word), id);
    }
  }

  meaning(text: string): Id | undefined {
    return this.#ids.get(headingKey(text));
  }

  word(id: Id, language: Language): string {
    return this.synonyms[id][LANGUAGES.indexOf(language)]?.split('|')[0] ?? id;
  }

  names(id: Id): Names {
    return { en: this.word(id, 'en'), fr: this.word(id, 'fr'), es: this.word(id, 'es'), ru: this.word(id, 'ru') };
  }
}

const FIELD_WORDS = {
  name: [
    'Name|Names|Character|Character name|Char name|Full name|Hero',
    'Nom|Noms|Personnage|Nom du personnage|Perso|Héros',
    'Nombre|Nombres|Personaje|Nombre del personaje|Héroe',
    'Имя|Имена|Персонаж|Имя персонажа|Герой|Название',
  ],
  npc: ['NPC|Is NPC', 'PNJ', 'PNJ|PNC', 'НИП|НПС|НПЦ|Неигровой персонаж'],
  type: ['Type|Kind|Role|PC/NPC', 'Type|Rôle|PJ/PNJ', 'Tipo|Rol', 'Тип|Роль'],
  totems: [
    'Totems|Characteristics|Stats|Attributes',
    'Totems|Caractéristiques|Caracs|Attributs',
    'Tótems|Características|Atributos',
    'Тотемы|Характеристики|Атрибуты',
  ],
  skills: ['Skills|Other skills', 'Compétences', 'Habilidades|Competencias', 'Навыки|Умения'],
  specialities: [
    'Specialities|Speciality|Specialties|Specialty|Specialisations|Specializations',
    'Spécialités|Spécialité',
    'Especialidades|Especialidad',
    'Специализации|Специализация|Специальности|Специальность',
  ],
  initiative: ['Initiative|Init', 'Initiative', 'Iniciativa', 'Инициатива'],
  spirit: ['Spirit|Max Spirit', 'Esprit', 'Espíritu', 'Дух'],
  lifePerBox: [
    'Life per box|Life points per box|Life points per health box|HP per box|Health per box',
    'Vie par case|Points de vie par case|PV par case',
    'Vida por casilla|Puntos de vida por casilla|PV por casilla',
    'Жизнь в ячейке|Жизнь на ячейку|Жизни на ячейку|Жизней в ячейке|Жизнь на клетку',
  ],
  lifeLost: ['Life lost|Wounds', 'Vie perdue|Blessures', 'Vida perdida|Heridas', 'Потеряно жизни|Раны'],
  spiritSpent: ['Spirit spent', 'Esprit dépensé', 'Espíritu gastado', 'Потрачено Духа'],
  mutation: ['Mutation|Mutations|Mutation stage', 'Mutation', 'Mutación', 'Мутация|Мутации'],
  weapons: ['Weapons|Weapon', 'Armes|Arme', 'Armas|Arma', 'Оружие'],
  armour: ['Armour|Armor', 'Armure', 'Armadura', 'Броня|Доспех|Доспехи'],
  defenceSkill: ['Defence skill|Defense skill', 'Compétence de défense', 'Habilidad de defensa', 'Навык защиты'],
  stance: ['Stance|Stances', 'Posture|Postures', 'Postura|Posturas', 'Стойка|Стойки'],
  defenceStance: ['Defence stance|Defense stance', 'Posture de défense', 'Postura de defensa', 'Стойка защиты'],
  counterStance: ['Counter stance', 'Posture de riposte', 'Postura de contraataque', 'Стойка контратаки'],
  spiritStance: ['Spirit stance', "Posture d'Esprit", 'Postura de Espíritu', 'Стойка Духа'],
  conditions: ['Conditions|Condition', 'États|État', 'Estados|Estado|Condiciones', 'Состояния|Состояние'],
  counters: ['Counters|Counter', 'Compteurs|Compteur', 'Contadores|Contador', 'Счётчики|Счётчик'],
  notes: [
    'Notes|Note|Comments|Comment',
    'Notes|Remarques|Commentaires|Commentaire',
    'Notas|Nota|Comentarios|Observaciones',
    'Заметки|Примечания|Примечание|Комментарий|Комментарии',
  ],
} as const;
export type Field = keyof typeof FIELD_WORDS;
export const FIELDS = new Vocabulary(FIELD_WORDS);

function totemWords(id: Characteristic, ...others: string[]): Synonyms {
  const { en, fr, es, ru } = CHARACTERISTIC_NAMES[id];
  return [[en, ...others].join('|'), fr, es, ru];
}

export const TOTEMS = new Vocabulary({
  eagle: totemWords('eagle'),
  wolf: totemWords('wolf'),
  turtle: totemWords('turtle', 'Tortoise'),
  raven: totemWords('raven', 'Crow', 'Ворона'),
  bear: totemWords('bear'),
  spider: totemWords('spider'),
  coyote: totemWords('coyote'),
  owl: totemWords('owl', 'Hibou', 'Lechuza', 'Филин'),
});

/** The keys inside a weapon, a skill, a counter or a stance that is written out as a map. */
export const PARTS = new Vocabulary({
  name: ['Name', 'Nom', 'Nombre', 'Название|Имя'],
  skill: ['Skill', 'Compétence', 'Habilidad', 'Навык'],
  value: ['Value|Level|Rating|Current', 'Valeur|Niveau', 'Valor|Nivel', 'Значение|Уровень'],
  max: ['Max|Maximum', 'Max', 'Máximo', 'Максимум|Макс'],
  damage: ['Damage|Dmg', 'Dégâts', 'Daño', 'Урон'],
  defence: ['Defence|Defense', 'Défense', 'Defensa', 'Защита'],
  counter: ['Counter|Counter-attack', 'Riposte|Contre-attaque', 'Contraataque', 'Контратака'],
  spirit: ['Spirit', 'Esprit', 'Espíritu', 'Дух'],
});

export const STANCE_WORDS = new Vocabulary({
  'best-odds': ['best odds', 'au mieux|meilleures chances', 'la mejor|mejor opción', 'по шансам|лучшие шансы'],
  passive: ['passive', 'passive', 'pasiva', 'пассивная|пассивно'],
  active: ['active', 'active', 'activa', 'активная|активно'],
  'when-able': ['when able', 'si possible|dès que possible', 'si es posible|si puede', 'по возможности'],
  always: ['always', 'toujours', 'siempre', 'всегда'],
  never: ['never', 'jamais', 'nunca', 'никогда'],
  ask: ['ask', 'demander', 'preguntar', 'спрашивать|спросить'],
});

export const ANSWERS = new Vocabulary({
  yes: ['yes|y|true|1|x', 'oui|o|vrai', 'sí|s|verdadero', 'да|д|истина'],
  no: ['no|n|false|0', 'non|faux', 'no|falso', 'нет|н|ложь'],
});

export const ROLES = new Vocabulary({
  npc: [
    'NPC|Non-player character',
    'PNJ|Personnage non joueur',
    'PNJ|PNC|Personaje no jugador',
    'НИП|НПС|НПЦ|Неигровой персонаж',
  ],
  player: [
    'Player|PC|Player character',
    'Joueur|Joueuse|PJ|Personnage joueur',
    'Jugador|Jugadora|Personaje jugador',
    'Игрок|ИП|Игровой персонаж',
  ],
});

/** What a list of characters is called: a key of a YAML or JSON file, or a row of its own in a table. */
export const GROUPS = new Vocabulary({
  all: [
    'Characters|Sheets|Party|Members|Heroes',
    'Personnages|Fiches|Groupe|Membres',
    'Personajes|Fichas|Hojas|Grupo|Miembros',
    'Персонажи|Листы|Отряд|Партия|Герои',
  ],
  npc: ['NPCs', 'PNJs', 'PNJs', 'НИПы|Неигровые персонажи'],
  player: ['Players|PCs|Player characters', 'Joueurs|PJs', 'Jugadores', 'Игроки'],
});

/** Rows and columns that hold numbers, and yet are neither characters nor skills. */
export const EXTRAS = new Vocabulary({
  total: [
    'Total|Totals|Grand total|Subtotal|Sum|Average',
    'Totaux|Total général|Sous-total|Somme|Moyenne',
    'Totales|Suma|Promedio',
    'Итого|Итог|Всего|Сумма|Среднее',
  ],
  other: [
    'ID|No|Nr|Number|Index|Row|Unnamed: 0|Age|Player|XP|Level|Version',
    'N°|Numéro|Joueur|Niveau',
    'Núm|Número|Edad|Jugador|Nivel',
    'Номер|№ п/п|Возраст|Игрок|Опыт|Уровень',
  ],
});

const COMMON_SKILL_BY_KEY = new Map(
  COMMON_SKILLS.flatMap((names) => Object.values(names).map((name) => [headingKey(name), names.en] as const)),
);

export function commonSkillHeaded(text: string): string | undefined {
  return COMMON_SKILL_BY_KEY.get(headingKey(text));
}

const LONGEST_HEADING = 60;

/** The field or totem that a heading names. It may end with a hint in brackets, as in `Eagle (1-3)`. */
export function fieldHeaded(text: string): Field | Characteristic | undefined {
  if (text.length > LONGEST_HEADING) return undefined;
  const totem = TOTEMS.meaning(text.replace(/(?<=\p{L} ?)[([].*[)\]]\s*$/u, ''));
  return totem ?? FIELDS.meaning(text.replace(/[([][\d\s–-]*[)\]]\s*$/, ''));
}

export function isHeading(text: string): boolean {
  // Most cells of a table are figures, and this is asked of every one.
  return (
    text.length <= LONGEST_HEADING &&
    /\p{L}/u.test(text) &&
    (fieldHeaded(text) ?? commonSkillHeaded(text)) !== undefined
  );
}
