import type { PageData } from './data.ts';

export function readJson<Value>(id: string): Value {
  return JSON.parse(document.getElementById(id)?.textContent ?? 'null') as Value;
}

export const page: PageData = readJson('page-data');

/** Where a lecture can be read once the class is over, and the lecturer's machine is shut. */
export function readingUrlOf(lecture: string): string {
  return `${page.url ?? page.base}${lecture}/`;
}
