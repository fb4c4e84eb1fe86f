import { type Pool, poolSchema } from '../games/kiumbi/pool.ts';
import { readBuiltIn } from './built-in.ts';

let content: Pool | undefined;

/** The cards, skills, factions and artifacts that come with the bot, read once. */
export function kiumbiContent(): Pool {
  const { shape } = poolSchema;
  content ??= {
    kiumbi: readBuiltIn('kiumbi/kiumbi.yaml', shape.kiumbi),
    spells: readBuiltIn('kiumbi/spells.yaml', shape.spells),
    portals: readBuiltIn('kiumbi/portals.yaml', shape.portals),
    skills: readBuiltIn('kiumbi/skills.yaml', shape.skills),
    factions: readBuiltIn('kiumbi/factions.yaml', shape.factions),
    artifacts: readBuiltIn('kiumbi/artifacts.yaml', shape.artifacts),
  };
  return content;
}
