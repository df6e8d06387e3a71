import { signal, type Signal } from '@preact/signals';
import { remember, takeFromLink } from '../page/link-secrets.ts';

/** The presenter's key. It is sent to the server and never drawn. */
export const key: Signal<string | undefined> = signal(takeFromLink('key'));

/** A one-time code from a pairing QR code. */
export const scannedCode: Signal<string | undefined> = signal(takeCode());

/** The server turned down the key that this tab had. */
export const keyWasRefused: Signal<boolean> = signal(false);

function takeCode(): string | undefined {
  const code = takeFromLink('pair');
  remember('pair', undefined);
  return code;
}

export function keepKey(paired: string): void {
  remember('key', paired);
  key.value = paired;
}

export function forgetKey(): void {
  remember('key', undefined);
  keyWasRefused.value = true;
  key.value = undefined;
}

// A link pasted into this tab changes only the fragment, so the page does not load again.
addEventListener('hashchange', () => {
  key.value = takeFromLink('key') ?? key.value;
  scannedCode.value = takeCode();
});
