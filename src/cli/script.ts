import { createLogger } from '../log.ts';
import { runScript } from '../sandbox/script/run.ts';
import { readSettings } from '../settings.ts';

interface ScriptOptions {
  json?: boolean;
  seed?: string;
  out?: string;
  sandbox?: string;
}

/** `longtable script`. It runs on the sandbox whether or not there is a token. */
export async function script(file: string, { json, seed, out, sandbox }: ScriptOptions): Promise<void> {
  const { redisUrl, dataFolder, logLevel } = readSettings();
  process.exitCode = await runScript({
    file,
    json,
    seed,
    outDir: out,
    sandboxName: sandbox,
    redisUrl,
    dataFolder,
    logger: createLogger(logLevel === 'info' ? 'warn' : logLevel),
    input: process.stdin,
    output: process.stdout,
  });
}
