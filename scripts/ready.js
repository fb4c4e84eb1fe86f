// Installs what is missing and builds what is stale. It is plain JavaScript, since it runs before anything else exists.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = ['src', 'commands', 'renderers'];
const PROJECTS = ['.', 'src/sandbox/web/page'];
const STAMP = 'dist/.built-from';

process.chdir(join(dirname(fileURLToPath(import.meta.url)), '..'));
const manifest = readJson('package.json');

requireNode();
refuseDoomedInstall();
if (!isInstalled()) install();
const fingerprint = fingerprintOfSources();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== fingerprint) build(fingerprint);

function requireNode() {
  const least = manifest.engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(least, 'en', { numeric: true }) >= 0) return;
  console.error(`Longtable needs Node ${least} or later, and this is ${process.versions.node}.`);
  process.exit(2);
}

/** Without the flag, npm links the global package to a temporary clone, and then deletes the clone. */
function refuseDoomedInstall() {
  const { _PACOTE_NO_PREPARE_: isFromGit, npm_config_global: global, npm_config_install_links: copies } = process.env;
  if (!isFromGit || global !== 'true' || copies === 'true') return;
  console.error('To install Longtable globally from git, add a flag: npm install -g --install-links URL');
  process.exit(2);
}

function isInstalled() {
  const locked = existsSync('package-lock.json') ? readJson('package-lock.json').packages : {};
  return Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).every((name) => {
    const installed = `node_modules/${name}/package.json`;
    const wanted = locked[`node_modules/${name}`]?.version;
    return existsSync(installed) && (wanted === undefined || readJson(installed).version === wanted);
  });
}

function install() {
  console.error('Installing packages…');
  // No package needs a script, and our own `prepare` is this file. During `npm install -g` from git and `npm pack`,
  // npm passes its own flags down, and they would send the compiler elsewhere or nowhere.
  const flags = ['--include=dev', '--ignore-scripts', '--global=false', '--location=project', '--dry-run=false'];
  const command = [existsSync('package-lock.json') ? 'ci' : 'install', ...flags, '--no-audit', '--no-fund'];
  run('npm', command, { shell: process.platform === 'win32' });
}

function build(fingerprint) {
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  for (const project of PROJECTS) run(process.execPath, ['node_modules/typescript/bin/tsc', '-p', project]);
  chmodSync(manifest.bin.longtable, 0o755);
  writeFileSync(STAMP, fingerprint);
}

function fingerprintOfSources() {
  const sources = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  );
  const hash = createHash('sha256');
  for (const file of ['tsconfig.json', ...sources.sort()].filter((name) => /\.(tsx?|json)$/.test(name))) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Its output goes to standard error, which keeps standard output for the command that comes next. */
function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}
