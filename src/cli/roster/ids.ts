/** What a spreadsheet does to an id that it takes for a number. */

const GROUPED = /^[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*$/;
const EXPONENT = /^(\d)(?:[.,](\d+))?E\+(\d+)$/i;

/** Undoes whatever can be undone: 1,000,123, 1000123.0 and 1.000123E+06 are all 1000123. */
export function tidyId(cell = ''): string {
  const id = cell.normalize('NFKC').replace(/(?<=^[\d,. ]+)[.,]00?$/, '');
  if (GROUPED.test(id)) return id.replace(/\D/g, '');
  const [, first, rest = '', exponent] = EXPONENT.exec(id) ?? [];
  return first && rest.length === Number(exponent) ? first + rest : id;
}

/** For an id that has been tidied: its last digits are lost. */
export const isRounded = (id: string): boolean => EXPONENT.test(id);

/** What is left of an id once it has lost its leading zeros or its case. */
export const looseId = (id: string): string => id.toLowerCase().replace(/^0+(?=\d+$)/, '');
