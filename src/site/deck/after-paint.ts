/** A page with an inline script holds its other scripts and its fonts in templates, where they are not fetched. */

/** A hidden tab is never painted, and must load all the same. */
const LONGEST_WAIT_MS = 300;

const templates = (name: string): NodeListOf<HTMLTemplateElement> =>
  document.querySelectorAll(`template.${name}`);

export function loadScripts(): void {
  for (const held of templates('later-scripts')) held.replaceWith(held.content);
}

export function loadStyles(): void {
  for (const held of templates('later-styles')) document.getElementById('own-styles')?.before(held.content);
}

export function loadDeferred(): void {
  loadStyles();
  loadScripts();
}

/** On a slow phone, just asking for the deck's scripts and fonts holds up its first slide. */
export function loadDeferredAfterPaint(): void {
  const observer = new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) loadDeferred();
  });
  observer.observe({ type: 'paint', buffered: true });
  setTimeout(loadDeferred, LONGEST_WAIT_MS);
}
