/** The student's review, the People tab and pictures from other sites. A first vote needs none of them. */
import { signal, type Signal } from '@preact/signals';
import type { Bundle } from '../page/data.ts';
import { loadBundle } from '../page/faces.ts';
import { page } from '../page/page.ts';
import type { Extras } from './extras/main.ts';

export const extras: Signal<Extras | undefined> = signal();

export async function loadExtras(): Promise<Extras> {
  return (extras.value = await loadBundle<Extras>(page.extras as Bundle));
}
