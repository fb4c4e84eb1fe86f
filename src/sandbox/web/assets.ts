// The page's files. Only what is listed here can be fetched, so no address is ever turned into a path.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join, sep } from 'node:path';
import { packagePath } from '../../package-root.ts';

interface Asset {
  type: string;
  read(): string | Buffer;
}

const TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
};

const PREACT = ['preact', 'preact/hooks', 'preact/jsx-runtime'];
const FONTS = ['400Regular', '400Regular_Italic', '600SemiBold'];
const IMPORT_MAP = JSON.stringify({
  imports: {
    ...Object.fromEntries(PREACT.map((name) => [name, `/modules/${name}.js`])),
    '@fluent/bundle': '/modules/fluent/index.js',
  },
});

export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  `script-src 'self' 'sha256-${createHash('sha256').update(IMPORT_MAP).digest('base64')}'`,
  ...['style', 'img', 'font', 'connect'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
  "require-trusted-types-for 'script'",
].join('; ');

const SHELL = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>Longtable</title>
<link rel="icon" href="/static/longtable.svg">
<link rel="stylesheet" href="/static/page.css">
<script type="importmap">${IMPORT_MAP}</script>
<script type="module" src="/code/page/main.js"></script>
<body></body>
</html>`;

/** By address. Packages are found as Node finds them, wherever the installer has put them. */
export function listAssets(): Map<string, Asset> {
  const { resolve } = createRequire(import.meta.url);
  const built = packagePath('dist/src/sandbox/web');
  if (!existsSync(join(built, 'page/main.js'))) throw new Error('The web page is not built: run `npm run build`.');
  const fonts = dirname(resolve('@expo-google-fonts/noto-sans/package.json'));
  return new Map([
    ['/', { type: 'text/html; charset=utf-8', read: () => SHELL }],
    file('/code/protocol.js', join(built, 'protocol.js')),
    ...folder('/code/page', join(built, 'page')),
    ...folder('/static', packagePath('src/sandbox/web/static')),
    ...folder('/modules/fluent', join(dirname(resolve('@fluent/bundle')), 'esm')),
    ...PREACT.map((name) => file(`/modules/${name}.js`, resolve(name))),
    ...FONTS.map((face) => file(`/fonts/${face}.ttf`, join(fonts, face, `NotoSans_${face}.ttf`))),
  ]);
}

function file(address: string, path: string): [string, Asset] {
  return [address, { type: TYPES[extname(path)] ?? '', read: () => readFileSync(path) }];
}

function folder(address: string, path: string): [string, Asset][] {
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => extname(name) in TYPES)
    .map((name) => file(`${address}/${name.replaceAll(sep, '/')}`, join(path, name)));
}
