// Installs the benchmarks' peers if they are missing, and builds the benchmarks.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const run = (command, cwd) => execSync(command, { cwd, stdio: ['ignore', 2, 2] });

const { packages } = readJson('bench/package-lock.json');
const isInstalled = Object.keys(packages[''].dependencies).every((name) => {
  const manifest = `bench/node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === packages[`node_modules/${name}`].version;
});
if (!isInstalled) run('npm ci --ignore-scripts --no-audit --no-fund', 'bench');
run('npx --no-install tsc -p bench');
