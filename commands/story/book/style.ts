/** The exported page's looks. It uses the reader's own fonts, since it may fetch none. */

/** Speakers take these hues in turn. */
const HUES = [16, 204, 142, 286, 40, 338, 178, 240];
export const VOICES = HUES.length;

export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #faf6ee; --ink: #29241e; --quiet: #6a6154; --rule: #dcd3c2; --accent: #8f3b1f; --wash: #f1eadb;
  --voice: 52% 31%; --tint: 38% 87%;
  --serif: "Iowan Old Style", Charter, "Sitka Text", Georgia, "Noto Serif", "Liberation Serif", serif;
  --sans: system-ui, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #1b1916; --ink: #e6dfd1; --quiet: #a59c8c; --rule: #3d382f; --accent: #e39b70; --wash: #26231e;
    --voice: 52% 73%; --tint: 22% 21%;
  }
}
* { box-sizing: border-box; }
html { background: var(--paper); color: var(--ink); text-size-adjust: 100%; -webkit-text-size-adjust: 100%; }
body {
  max-width: 35em; margin: 0 auto; padding: 0 1.15em 4em;
  font: clamp(1.1rem, 1rem + 0.45vw, 1.27rem) / 1.55 var(--serif); overflow-wrap: anywhere;
}
h1, h2, h3, p, ol, ul, figure, blockquote { margin: 0; }
h1, h2, h3 { font-weight: 400; line-height: 1.15; text-wrap: balance; }
p { orphans: 2; widows: 2; text-wrap: pretty; }
a { color: inherit; text-decoration-color: var(--quiet); text-underline-offset: 0.2em; }
pre { white-space: pre-wrap; }

.cover, .chapter, footer { text-align: center; }
.cover { padding: clamp(3.5em, 14vh, 7em) 0 2.5em; }
h1 { margin: 0.25em 0 0.4em; font-size: clamp(2.1em, 9vw, 3em); letter-spacing: -0.01em; }
.label { color: var(--accent); font: 600 0.66em / 1.5 var(--sans); letter-spacing: 0.16em; text-transform: uppercase; }
.series, h3 { color: var(--accent); font-size: 1.15em; font-style: italic; }
.dates { color: var(--quiet); font-size: 0.92em; font-style: italic; }
.copy { max-width: 24em; margin: 0 auto; color: var(--quiet); font: 0.72em / 1.5 var(--sans); text-wrap: balance; }
.copy.gm { color: var(--accent); font-weight: 600; }
.copy::before, footer::before { content: ""; display: block; width: 3rem; margin: 1.8rem auto; border-top: 1px solid var(--accent); }

nav { max-width: 24em; margin: 0 auto; }
nav h2.label { margin-bottom: 0.9em; text-align: center; }
nav ol { padding: 0; list-style: none; border-top: 1px solid var(--rule); }
nav a { display: flex; gap: 0.8em; padding: 0.55em 0.2em; border-bottom: 1px solid var(--rule); text-decoration: none; }
nav a:hover { color: var(--accent); }
nav span { flex: none; min-width: 1.2em; color: var(--quiet); text-align: right; }
nav b { font-weight: 400; }

.chapter { margin: 2.5em 0 2em; padding-top: 2em; }
.chapter h2 { margin: 0.3em 0; font-size: 1.75em; }
.note { margin: 2em 0 1.3em; color: var(--quiet); font-size: 0.82em; font-style: italic; text-align: center; }
.note, h3 { display: flex; gap: 1em; align-items: center; break-after: avoid; }
.note::before, .note::after, h3::before, h3::after { content: ""; flex: 1 0 1em; border-top: 1px solid var(--rule); }
footer { margin-top: 3em; }

.narration, .speech { margin: 1.25em 0; }
:is(.narration, .said) > * + * { margin-top: 0.65em; }
:is(.narration, .said) blockquote { padding: 0 1.3em; font-style: italic; }
:is(.chapter + .narration, main > .narration:first-child) > p:first-child::first-letter {
  initial-letter: 2; margin-right: 0.2em; color: var(--accent);
}
.speech { display: grid; grid-template-columns: 2.3em minmax(0, 1fr); grid-template-rows: auto 1fr; column-gap: 0.7em; }
.face {
  grid-row: span 2; width: 2.3em; height: 2.3em; margin-top: 0.2em; overflow: hidden; border-radius: 50%;
  background: hsl(var(--hue) var(--tint)); color: hsl(var(--hue) var(--voice)); line-height: 2.3; text-align: center;
}
.speaker { color: var(--quiet); font: 0.74em / 1.6 var(--sans); break-after: avoid; }
.speaker b { margin-right: 0.3em; color: hsl(var(--hue) var(--voice)); font-weight: 600; letter-spacing: 0.02em; }
.whisper { margin-inline: -0.55em; padding: 0.55em; border-radius: 0.5em; background: var(--wash); }
.unread { color: var(--quiet); font-style: italic; }
.spoiler { border-radius: 0.2em; background: var(--rule); color: transparent; cursor: pointer; }
.spoiler:is(:hover, :focus) { background: var(--wash); color: inherit; }
${HUES.map((hue, index) => `.voice-${index} { --hue: ${hue}; }`).join('\n')}

.aside {
  margin-left: 1.1em; padding: 0.25em 0 0.25em 1.8em; border-left: 2px solid var(--rule);
  color: var(--quiet); break-inside: avoid;
}
.aside > *, figcaption { font: 0.74em / 1.5 var(--sans); }
.aside strong { font-weight: 600; }
.aside > small { display: block; font-size: 0.62em; line-height: 1.45; }
.aside > small strong { font-weight: inherit; }
.move { padding-block: 0.3em; }
.move > p { color: var(--ink); font: 0.92em / 1.4 var(--serif); }
.move > small { margin-top: 0.2em; }
@media screen { .aside { filter: saturate(0.35); } }
.aside ul { padding-left: 1.1em; }
.aside > blockquote { margin: 0.15em 0 0.3em; color: var(--ink); font: italic 1em / 1.45 var(--serif); }
h3 { margin: 1.9em 0 1em; text-align: center; }
hr { height: 1.3em; margin: 0; border: 0; }
figure { margin: 1.6em 0 2em; text-align: center; break-inside: avoid; }
figure img { display: block; width: 100%; max-width: 23em; height: auto; margin: 0 auto 0.7em; border-radius: 0.4em; }
figcaption { color: var(--quiet); }
@media (max-width: 30em) { .aside { margin-left: 0.1em; padding-left: 0.8em; } }

@page { margin: 22mm 20mm; }
@media print {
  :root { --paper: #fff; --ink: #000; }
  body { max-width: 36em; padding-block: 0; font-size: 11.5pt; }
  .chapter { margin-top: 0; break-before: page; }
  .spoiler { background: none; color: inherit; }
  .face, .whisper { print-color-adjust: exact; }
}
`;
