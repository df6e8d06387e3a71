import { isThisMachine } from 'lectern/ui';
import { useEffect, useState } from 'preact/hooks';

const RETRY_MS = 1500;

/** A frame does not say when it has failed to load. The policy lets a page ask its own origin and this machine. */
async function canBeReached(src: string): Promise<boolean> {
  const { origin, hostname } = new URL(src, location.href);
  if (origin !== location.origin && !isThisMachine(hostname)) return navigator.onLine;
  const response = await fetch(src, { mode: 'no-cors' }).catch(() => undefined);
  void response?.body?.cancel();
  return response !== undefined;
}

/** Whether a frame must wait for the network. Once its page has been reached, it is left alone. */
export function useCutOff(src: string | undefined): boolean {
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!src) return undefined;
    const check = async (): Promise<void> => setFailures((await canBeReached(src)) ? 0 : failures + 1);
    const timer = setTimeout(check, failures > 0 ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [src, failures]);
  return src !== undefined && failures > 0;
}
