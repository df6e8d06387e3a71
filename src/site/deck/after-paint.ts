/** A hidden tab is never painted, and must load all the same. */
const LONGEST_WAIT_MS = 300;

/** The page holds its scripts and fonts in a `<template>`, where they are not fetched. This takes them out. */
export function loadDeferred(): void {
  for (const held of document.querySelectorAll<HTMLTemplateElement>('template.after-paint')) {
    held.replaceWith(held.content);
  }
}

/** On a slow phone, just asking for the deck's scripts and fonts holds up its first slide. */
export function loadDeferredAfterPaint(): void {
  requestAnimationFrame(() => setTimeout(loadDeferred));
  setTimeout(loadDeferred, LONGEST_WAIT_MS);
}
