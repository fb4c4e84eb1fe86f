/** A whole number as people type one, with any kind of minus or digit. `signed` tells "+2" from "2". */
export function signedNumberIn(typed: string): { value: number; signed: boolean } | undefined {
  const plain = typed.normalize('NFKC').replace(/[−–—]/g, '-').replace(/\s/g, '');
  const [, sign, digits] = /^([+-]?)(\d{1,9})$/.exec(plain) ?? [];
  return digits === undefined
    ? undefined
    : { value: sign === '-' ? 0 - Number(digits) : Number(digits), signed: sign !== '' };
}
