export const THEME_KEY = 'lectern:theme';

/** Stands in the head of the site's pages, so that a reader who chose dark never sees a flash of light. */
export const THEME_SCRIPT = `try{const t=localStorage['${THEME_KEY}'];if(t)document.documentElement.dataset.theme=t}catch{}`;
