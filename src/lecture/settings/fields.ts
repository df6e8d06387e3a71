import { isMap, isNode, isScalar, isSeq, type YAMLMap } from 'yaml';
import { withHash } from '../names.ts';
import type { Problem, Reporter } from '../problem.ts';
import { suggest } from '../typos.ts';
import { otherWeekday, readMoment, type Moment } from './dates.ts';
import { parseYaml } from './yaml.ts';

/** "time_zone", "Time zone" and "timeZone" are one name. Marp's "class" and "_class" are two. */
function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/(?!^)[\s_-]/g, '')
    .replace(/^color$/, 'colour');
}

function plainData(node: unknown): unknown {
  if (isSeq(node)) return node.items.map(plainData);
  if (isMap(node))
    return Object.fromEntries(node.items.map(({ key, value }) => [String(key), plainData(value)]));
  if (!isScalar(node)) return null;
  const text = String(node.value);
  // "1.10" and "09" stay as they were typed.
  const isLiteral = node.type === 'PLAIN' && (/^(?:true|false)$/.test(text) || String(Number(text)) === text);
  return isLiteral && !/NaN|Infinity/.test(text) ? JSON.parse(text) : text;
}

/** The settings in a piece of YAML. Each is read as it was typed, and a bad one is reported at its line. */
export class Fields {
  readonly #entries = new Map<string, { name: string; line: number; value: unknown }>();
  readonly #lineAt: (offset: number) => number;
  readonly #reporter: Reporter;
  readonly line: number;

  constructor(map: YAMLMap | undefined, lineAt: (offset: number) => number, reporter: Reporter) {
    this.#lineAt = lineAt;
    this.#reporter = reporter;
    this.line = lineAt(map?.range?.[0] ?? 0);
    for (const { key, value } of map?.items ?? []) {
      if (!isScalar(key)) continue;
      const name = String(key.value);
      const line = lineAt(key.range?.[0] ?? 0);
      const earlier = this.#entries.get(keyOf(name));
      if (earlier)
        reporter.warn(
          line,
          `"${name}" replaces "${earlier.name}" on line ${earlier.line}.`,
          'Keep one of them.',
        );
      this.#entries.set(keyOf(name), { name, line, value });
    }
  }

  static parse(yaml: string, firstLine: number, reporter: Reporter): Fields {
    const { map, lineAt } = parseYaml(yaml, firstLine, reporter);
    return new Fields(map, lineAt, reporter);
  }

  get names(): string[] {
    return [...this.#entries.values()].map(({ name }) => name);
  }

  has(name: string): boolean {
    return this.#entries.has(keyOf(name));
  }

  lineOf(name: string): number {
    return this.#entries.get(keyOf(name))?.line ?? this.line;
  }

  /** The value as plain data, whatever its shape. */
  data(name: string): unknown {
    const value = this.#entries.get(keyOf(name))?.value;
    return isScalar(value) || isSeq(value) || isMap(value) ? value.toJSON() : undefined;
  }

  /** Every setting as plain data. A bare number, `true` or `false` is what it looks like. */
  toObject(): Record<string, unknown> {
    return Object.fromEntries([...this.#entries.values()].map(({ name, value }) => [name, plainData(value)]));
  }

  text(name: string): string | undefined {
    const value = this.#entries.get(keyOf(name))?.value;
    if (!value) return undefined;
    if (!isScalar(value)) return this.error(name, `"${name}" must be text.`, 'Put its value in "quotes".');
    const text = String(value.value ?? '').trim();
    return text === '' || (value.type === 'PLAIN' && /^(?:~|null)$/.test(text)) ? undefined : text;
  }

  /** YAML takes an unquoted #b93a0e for a comment, which is never what was meant. */
  colour(name: string): string | undefined {
    const value = this.#entries.get(keyOf(name))?.value;
    const comment = isScalar(value) ? /^[\da-f]{3,6}\b/i.exec(value.comment ?? '')?.[0] : undefined;
    const written = this.text(name) ?? comment;
    return written && withHash(written);
  }

  flag(name: string): boolean {
    const text = this.text(name) ?? 'false';
    if (/^(?:true|yes|y|on|1)$/i.test(text)) return true;
    if (/^(?:false|no|n|off|0)$/i.test(text)) return false;
    this.error(name, `"${name}" is "${text}".`, 'Write true or false.');
    return true;
  }

  count(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d{1,4}(?:\.0+)?$/.test(text)) return Number(text);
    return this.error(name, `"${name}" is "${text}".`, 'Write a whole number, such as 9.');
  }

  moment(name: string, timeZone: string): Moment | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const moment = readMoment(text, timeZone);
    if ('cause' in moment)
      return this.error(name, moment.cause, 'Write year, month and day, as 2027-03-04 or 2027-03-04 14:30.');
    const weekday = otherWeekday(text, moment.day);
    if (weekday)
      this.warn(name, `"${text}" falls on a ${weekday}.`, 'Correct the date, or the name of the day.');
    return moment;
  }

  /** A list of texts, each with its line. One text alone is a list of one. */
  texts(name: string): { text: string; line: number }[] {
    const value = this.#entries.get(keyOf(name))?.value;
    if (!isSeq(value)) {
      const text = this.text(name);
      return text === undefined ? [] : [{ text, line: this.lineOf(name) }];
    }
    if (!value.items.every(isScalar)) {
      this.error(name, `"${name}" must be a list of texts.`, 'Put each on its own line, after "- ".');
      return [];
    }
    return value.items
      .map((item) => ({ text: String(item.value ?? '').trim(), line: this.#lineAt(item.range?.[0] ?? 0) }))
      .filter(({ text }) => text !== '');
  }

  /** A list whose entries may each be a text or have settings of their own. */
  entries(name: string): { text?: string; fields?: Fields; line: number }[] {
    const value = this.#entries.get(keyOf(name))?.value;
    if (!isSeq(value)) return this.texts(name);
    return value.items.map((item) => {
      const line = isNode(item) ? this.#lineAt(item.range?.[0] ?? 0) : this.lineOf(name);
      if (isMap(item)) return { fields: new Fields(item, this.#lineAt, this.#reporter), line };
      return { text: isScalar(item) ? String(item.value ?? '').trim() : undefined, line };
    });
  }

  list(name: string): Fields[] {
    const value = this.#entries.get(keyOf(name))?.value;
    if (!value || (isScalar(value) && !this.text(name))) return [];
    if (isSeq(value) && value.items.every(isMap)) {
      return (value.items as YAMLMap[]).map((item) => new Fields(item, this.#lineAt, this.#reporter));
    }
    this.error(
      name,
      `"${name}" must be a list of entries.`,
      'Start each entry on its own line with "- title:".',
    );
    return [];
  }

  /** The settings under a name. There are none if its value is anything else. */
  group(name: string): Fields {
    const value = this.#entries.get(keyOf(name))?.value;
    return new Fields(isMap(value) ? value : undefined, this.#lineAt, this.#reporter);
  }

  /** For a setting that has one of Lectern's names, but another tool's meaning. */
  remove(name: string): void {
    this.#entries.delete(keyOf(name));
  }

  /** The names that are not among `known`, as they were typed. */
  others(known: string[]): string[] {
    const knownKeys = new Set(known.map(keyOf));
    return this.names.filter((name) => !knownKeys.has(keyOf(name)));
  }

  warnOfOthers(known: string[], others = this.others(known)): void {
    for (const name of others) {
      this.warn(name, `Lectern has no setting "${name}" here.`, suggest(name, known));
    }
  }

  warn(name: string, cause: string, remedy: string): void {
    this.#reporter.warn(this.lineOf(name), cause, remedy);
  }

  error(name: string, cause: string, remedy: string, topic?: Problem['topic']): undefined {
    this.#reporter.error(this.lineOf(name), cause, remedy, topic);
    return undefined;
  }
}
