import { FluentBundle, FluentResource } from '@fluent/bundle';

/** The text `sandbox-ID` of `locales/LANG/sandbox.ftl`. */
export type Translate = (id: string, values?: Record<string, string | number>) => string;

export function translator(language: string, source: string): Translate {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return (id, values) => {
    const pattern = bundle.getMessage(`sandbox-${id}`)?.value;
    if (!pattern) throw new Error(`There is no text "sandbox-${id}" in ${language}`);
    return bundle.formatPattern(pattern, values);
  };
}
