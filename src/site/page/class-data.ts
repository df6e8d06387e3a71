import type { Link } from '../../client/link.ts';
import { page } from './page.ts';

/** A public page says nothing of a lecture that is presented early, so its class is told by the room. */
export function takeClassData({ classInfo }: Link): void {
  classInfo.subscribe((info) => Object.assign(page, info?.pageData));
}
