// What every page of the site has. The menu and the search box work without it.
import { render } from 'preact';
import { isTyping } from '../page/clicker.ts';
import { switchTheme } from '../page/theme.ts';
import { ignoreSecondTaps } from '../page/double-taps.ts';
import { SearchResults } from './Search.tsx';
import './shell.css';

const form = document.querySelector('form.search') as HTMLFormElement;
const box = form.querySelector('input') as HTMLInputElement;
const menu = document.querySelector('.menu-button') as HTMLDetailsElement;
ignoreSecondTaps();
render(<SearchResults box={box} />, form.appendChild(document.createElement('div')));

document.querySelector('.theme-switch')?.addEventListener('click', switchTheme);

function clearSearch(): void {
  history.replaceState({ ...(history.state as object), search: undefined }, '');
  box.value = '';
  box.dispatchEvent(new Event('input'));
}

addEventListener('keydown', (event) => {
  if (event.key === '/' && !isTyping(event)) {
    event.preventDefault();
    box.focus();
  } else if (event.key === 'Escape') {
    if (menu.open) menu.querySelector('summary')?.focus();
    menu.open = false;
    if (form.contains(event.target as Node)) clearSearch();
  }
});

addEventListener('click', (event) => {
  const path = event.composedPath();
  if (!path.includes(menu)) menu.open = false;
  if (box.value && form.closest('.masthead') && !path.includes(form)) clearSearch();
});

// A long menu opens at the page that is being read.
const sidebar = document.querySelector('.sidebar');
const here = sidebar?.querySelector<HTMLElement>('[aria-current]');
if (sidebar && here) sidebar.scrollTop = here.offsetTop - sidebar.clientHeight / 2;
// Wide screens have a margin for the contents. Narrow ones keep them folded.
document.querySelector('.contents details')?.toggleAttribute('open', matchMedia('(min-width: 80em)').matches);
