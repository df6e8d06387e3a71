const RETRY_MS = 1500;

/** Repeats `attempt` until it succeeds, as a download does once the network is back. Returns the way to stop. */
export function keepTrying(attempt: () => Promise<void>, onFailure: () => void): () => void {
  let wanted = true;
  function next(): void {
    if (!wanted) return;
    attempt().catch(() => {
      if (wanted) onFailure();
      setTimeout(next, RETRY_MS);
    });
  }
  next();
  return () => {
    wanted = false;
  };
}
