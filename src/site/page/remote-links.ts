/** Hears clicks on the links that stand for pictures from other sites. A phone fetches remote.ts only after one. */
export function onRemoteClick(load: (holder: Element) => unknown): void {
  addEventListener('click', (event) => {
    const holder = (event.target as Element).closest?.('.remote > template + a')?.parentElement;
    if (!holder) return;
    event.preventDefault();
    load(holder);
  });
}
