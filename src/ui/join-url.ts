import type { ClassInfo } from '../room/protocol/payloads.ts';
import { isThisMachine } from '../this-machine.ts';

/** The link that puts a phone in the class, or nothing for a page that is not told the code. */
export function joinUrl(classInfo: ClassInfo | undefined): string | undefined {
  if (!classInfo?.joining) return undefined;
  const { code, origins, picked } = classInfo.joining;
  // A public address beats the hall's network, and no phone can use a loopback one.
  const reachable = origins.find((origin) => !isThisMachine(new URL(origin).hostname));
  return `${picked ?? reachable ?? location.origin}/join/#${code}`;
}

/** A link as a person would type it: no scheme, fragment or last slash. */
export function shortAddress(url: string): string {
  const { host, pathname } = new URL(url);
  return host + pathname.replace(/\/$/, '');
}
