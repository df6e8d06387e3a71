/** An island is a component that Astro hydrates. The build renames each, so that it waits for its slide. */
const WAITING = 'lectern-island';
const PRINT_TIMEOUT_MS = 10_000;

type Directive = (load: () => Promise<() => Promise<void>>) => Promise<void>;

/** A failure can wait until the island asks for the same module, and reports it. */
function load(address: string | null | undefined): void {
  if (address) import(address).catch(() => undefined);
}

/** Hands the islands in `root` to Astro, which hydrates each as its `client:` directive says. */
export function wakeIslands(root: ParentNode): void {
  for (const waiting of root.querySelectorAll<HTMLElement>(WAITING)) {
    const island = document.createElement('astro-island');
    for (const { name, value } of waiting.attributes) island.setAttribute(name, value);
    island.append(...waiting.childNodes);
    waiting.replaceWith(island);
    load(island.dataset.runtime);
  }
}

/** Astro unmounts the islands that have left the page only when it hears this. */
export function unmountRemovedIslands(): void {
  document.dispatchEvent(new Event('astro:after-swap'));
}

export function preloadIslands(): void {
  for (const waiting of document.querySelectorAll(WAITING)) {
    for (const name of ['data-runtime', 'renderer-url', 'component-url']) load(waiting.getAttribute(name));
  }
}

/** Hydrates every island at once, since nothing scrolls into view on paper. */
export async function hydrateForPrint(): Promise<void> {
  const waiting = [...document.querySelectorAll(WAITING)];
  if (waiting.length === 0) return;
  const { Astro } = Object.assign(self, { Astro: {} as Record<string, Directive> });
  Astro.print = async (loadIsland) => (await loadIsland())();
  for (const each of waiting)
    if (each.getAttribute('client') !== 'only') each.setAttribute('client', 'print');
  wakeIslands(document);

  const ends = [...document.querySelectorAll('astro-island')].map(
    (island) =>
      new Promise((ended) => {
        island.addEventListener('astro:hydrate', ended);
        island.addEventListener('astro:hydration-error', (event) => {
          // `lectern check` listens for errors in the page.
          reportError((event as CustomEvent<{ error: unknown }>).detail.error);
          ended(event);
        });
        // One that its parent draws again is no longer the element that was listened to.
        island.parentElement?.closest('astro-island')?.addEventListener('astro:hydrate', ended);
      }),
  );
  await Promise.race([Promise.all(ends), new Promise((waited) => setTimeout(waited, PRINT_TIMEOUT_MS))]);
}
