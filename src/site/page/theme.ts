import { storage } from '../../ui/storage.ts';
import { THEME_KEY } from '../views/theme-script.ts';

const { dataset } = document.documentElement;

export function restoreTheme(): void {
  const theme = storage('localStorage')?.getItem(THEME_KEY);
  if (theme) dataset.theme = theme;
}

export function switchTheme(): void {
  // It is "light dark" unless the reader, or the deck itself, has chosen.
  const { colorScheme } = getComputedStyle(document.documentElement);
  const dark =
    colorScheme === 'dark' || (colorScheme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  dataset.theme = dark ? 'light' : 'dark';
  storage('localStorage')?.setItem(THEME_KEY, dataset.theme);
}
