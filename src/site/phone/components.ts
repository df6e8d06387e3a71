/** A lecture's imported components, on a page that has one slide at a time. */
import type { Bundle } from '../page/data.ts';
import { loadBundle } from '../page/faces.ts';

const loading = new Map<string, Promise<HTMLElement>>();

/** Puts all of a lecture's components in a hidden element, and runs their scripts, as the deck's page would. */
async function runScripts(bundle: Bundle): Promise<HTMLElement> {
  const { html, scripts } = await loadBundle<{ html: string; scripts: string[] }>(bundle);
  const store = Object.assign(document.createElement('div'), { hidden: true });
  // It comes first, so that `querySelector` finds a component here, and not the slide's copy, which is thrown away.
  document.body.prepend(store);
  // Unlike `innerHTML`, this runs the scripts that stand in the HTML.
  store.append(document.createRange().createContextualFragment(html));
  await Promise.allSettled(scripts.map((script) => loadBundle({ script, imports: [] })));
  document.dispatchEvent(new Event('DOMContentLoaded'));
  return store;
}

export function loadComponents(bundle: Bundle): Promise<HTMLElement> {
  const store = loading.get(bundle.script) ?? runScripts(bundle);
  loading.set(bundle.script, store);
  store.catch(() => loading.delete(bundle.script));
  return store;
}

/** Swaps a slide's components for those in `store`, which the scripts know. Returns the way to give them back. */
export function borrowComponents(slide: HTMLElement, store: HTMLElement): () => void {
  const borrowed: Element[] = [];
  for (const copy of slide.querySelectorAll<HTMLElement>('[data-scripted]')) {
    const original = store.querySelector(`[data-scripted="${copy.dataset.scripted}"]`);
    if (!original) continue;
    copy.replaceWith(original);
    borrowed.push(original);
  }
  return () => store.append(...borrowed);
}
