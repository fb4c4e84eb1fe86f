import { checkDiscord } from '../hosting/check-discord.ts';
import { checkStore } from '../hosting/check-store.ts';
import type { Finding } from '../hosting/finding.ts';
import { readSettings } from '../settings.ts';
import { report } from './output.ts';

const ALPHABETS = 'Aa Éœ Ñ¿ Жё 09';

/** `longtable doctor`. Its exit status is 1 if a check failed; warnings leave it at 0. */
export async function doctor(options: { json?: boolean }): Promise<void> {
  const settings = readSettings();
  const checking = Object.entries({ token: checkDiscord, fonts: checkFonts, store: checkStore }).map(([check, run]) =>
    run(settings).catch((error: Error): Finding[] => [{ check, status: 'failed', message: error.message }]),
  );
  const checks = (await Promise.all(checking)).flat();
  const ok = checks.every(({ status }) => status !== 'failed');
  const lines = checks.map(({ check, status, message }) => `${status.padEnd(8)} ${check.padEnd(12)} ${message}`);
  report(options, { ok, checks }, lines.join('\n'));
  process.exitCode = ok ? 0 : 1;
}

/** The canvas is loaded here, since a binary that does not suit the machine is one of the things to find. */
async function checkFonts(): Promise<Finding[]> {
  const [{ createCanvas }, { canDraw, font }] = await Promise.all([
    import('@napi-rs/canvas'),
    import('../../renderers/kit/fonts.ts'),
  ]);
  const pen = createCanvas(200, 30).getContext('2d');
  pen.font = font(20, 500);
  pen.fillText(ALPHABETS, 0, 22);
  if (!canDraw(ALPHABETS) || !pen.getImageData(0, 0, 200, 30).data.some(Boolean)) {
    throw new Error('The fonts do not draw Latin and Cyrillic. Install the packages again.');
  }
  return [{ check: 'fonts', status: 'ok', message: 'Pictures can show Latin and Cyrillic.' }];
}
