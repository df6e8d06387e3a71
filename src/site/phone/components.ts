/** A lecture's imported components, on a page that has one slide at a time. Only such a lecture's phones fetch this. */
import type { Bundle } from '../page/data.ts';
import { loadBundle } from '../page/faces.ts';
import { unmountRemovedIslands, wakeIslands } from '../page/islands.ts';

/** Brings a slide's components to life. Returns the way to put them away. */
export type ShowComponents = (slide: HTMLElement) => () => void;

const loading = new Map<string, Promise<ShowComponents>>();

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

/** Swaps a slide's components for those in `store`, which the scripts know. Returns the way to give them back. */
function borrowComponents(slide: HTMLElement, store: HTMLElement): () => void {
  const borrowed: Element[] = [];
  for (const copy of slide.querySelectorAll<HTMLElement>('[data-scripted]')) {
    const original = store.querySelector(`[data-scripted="${copy.dataset.scripted}"]`);
    if (!original) continue;
    copy.replaceWith(original);
    borrowed.push(original);
  }
  wakeIslands(slide);
  return () => {
    store.append(...borrowed);
    setTimeout(unmountRemovedIslands);
  };
}

export default function loadComponents(bundle: Bundle): Promise<ShowComponents> {
  const show =
    loading.get(bundle.script) ??
    runScripts(bundle).then((store) => (slide: HTMLElement) => borrowComponents(slide, store));
  loading.set(bundle.script, show);
  show.catch(() => loading.delete(bundle.script));
  return show;
}
