/** The everyday part of LaTeX's siunitx package: numbers and units. Its options are passed over. */
import { argument, optionalArgument, type Expander, type Macro, type Macros } from './commands.ts';

/** Each command's name, and then its symbol. */
const symbolsIn = (table: string): Map<string, string> =>
  new Map(table.split(',').map((pair) => pair.trim().split(' ') as [string, string]));

const PREFIXES = symbolsIn(
  'femto f, pico p, nano n, micro µ, milli m, centi c, deci d, hecto h, kilo k, mega M, giga G, tera T, peta P',
);
const UNITS = symbolsIn(
  `metre m, meter m, gram g, kilogram kg, second s, ampere A, kelvin K, mole mol, candela cd, becquerel Bq, coulomb C,
  farad F, gray Gy, henry H, hertz Hz, joule J, lumen lm, lux lx, newton N, ohm Ω, pascal Pa, radian rad, siemens S,
  sievert Sv, steradian sr, tesla T, volt V, watt W, weber Wb, degreeCelsius °C, celsius °C, degree °, minute min,
  hour h, day d, litre L, liter L, tonne t, hectare ha, bar bar, electronvolt eV, dalton Da, angstrom Å, decibel dB,
  bit bit, byte B, percent \\%`,
);
const SYMBOLS = new Map([...PREFIXES, ...UNITS]);
const UNIT_PART = /\\([a-z]+)|\^\{?(-?[\d.]+)\}?/gi;
const POWERS_BEFORE: Record<string, number> = { per: -1, square: 2, cubic: 3 };
const POWERS_AFTER: Record<string, number> = { squared: 2, cubed: 3 };

function numberOf(written: string): string {
  return written
    .replace(/^\s*[eE]([-+]?\d+)/, '10^{$1}')
    .replace(/(?<=\d)\s*[eE]([-+]?\d+)/, '\\times10^{$1}')
    .replace('+-', '\\pm ')
    .replaceAll(',', '{,}');
}

/** `\kilo\metre\per\second\squared` is km s⁻². A unit may also be written as it reads, as in `kg.m/s^2`. */
function unitOf(written: string): string {
  const names = Array.from(written.matchAll(UNIT_PART), ([, name, power]) => name ?? power ?? '');
  if (written.replace(UNIT_PART, '').trim() || !names.some((name) => SYMBOLS.has(name))) {
    const plain = written.replace(/\\([a-z]+) ?/gi, (command, name: string) => SYMBOLS.get(name) ?? command);
    return `\\mathrm{${plain.replace(/\.(?!\d)|~/g, '\\,')}}`;
  }
  const units: { symbol: string; power: number }[] = [];
  let next = { symbol: '', power: 1 };
  for (const name of names) {
    const last = units.at(-1);
    if (Object.hasOwn(POWERS_BEFORE, name)) next.power *= POWERS_BEFORE[name] ?? 1;
    else if (Object.hasOwn(POWERS_AFTER, name) && last) last.power *= POWERS_AFTER[name] ?? 1;
    else if (/\d/.test(name) && last) last.power *= Number(name);
    else if (PREFIXES.has(name)) next.symbol = PREFIXES.get(name) ?? '';
    else {
      units.push({ ...next, symbol: next.symbol + (SYMBOLS.get(name) ?? `\\${name}`) });
      next = { symbol: '', power: 1 };
    }
  }
  return units
    .map(({ symbol, power }) => `\\mathrm{${symbol}}${power === 1 ? '' : `^{${power}}`}`)
    .join('\\,');
}

function angleOf(written: string): string {
  return written
    .split(';')
    .map((part, index) => part && `${numberOf(part)}\\text{${'°′″'[index] ?? ''}}`)
    .join('');
}

function withOptions(expand: (expander: Expander) => string): Macro {
  return (expander) => {
    optionalArgument(expander);
    return expand(expander);
  };
}

const quantity = (number: string, expander: Expander): string =>
  `${numberOf(number)}\\,${unitOf(argument(expander))}`;

export const UNIT_COMMANDS: Macros = {
  '\\num': withOptions((expander) => numberOf(argument(expander))),
  '\\ang': withOptions((expander) => angleOf(argument(expander))),
  '\\si': withOptions((expander) => unitOf(argument(expander))),
  '\\unit': withOptions((expander) => unitOf(argument(expander))),
  '\\SI': withOptions((expander) => quantity(argument(expander), expander)),
  // The physics package has a \qty too, which puts its one argument in braces.
  '\\qty': withOptions((expander) => {
    const first = argument(expander);
    expander.consumeSpaces();
    return expander.future().text === '{' ? quantity(first, expander) : `{\\left\\{${first}\\right\\}}`;
  }),
};
