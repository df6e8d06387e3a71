import { storage } from '../../ui/storage.ts';

const KEPT_AS = 'lectern:theme';
const { dataset } = document.documentElement;

export function restoreTheme(): void {
  const theme = storage('localStorage')?.getItem(KEPT_AS);
  if (theme) dataset.theme = theme;
}

export function switchTheme(): void {
  // It is "light dark" unless this key, or the deck itself, has chosen.
  const { colorScheme } = getComputedStyle(document.documentElement);
  const dark =
    colorScheme === 'dark' || (colorScheme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  dataset.theme = dark ? 'light' : 'dark';
  storage('localStorage')?.setItem(KEPT_AS, dataset.theme);
}
