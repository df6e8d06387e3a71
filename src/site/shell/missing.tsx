// A lecture that is not yet released has no pages, until its lecturer's link or pairing code asks for them from here.
import { effect } from '@preact/signals';
import type { Failure } from '../../room/api/types.ts';
import { CodeForm } from '../console/CodeForm.tsx';
import { key } from '../console/key.ts';
import { askForEarlyPages } from '../page/early.ts';
import { takeFromLink } from '../page/link-secrets.ts';
import { page } from '../page/page.ts';
import { drawInto } from '../page/slots.ts';
import './main.tsx';

const [, lecture, view] = /^\/([^/]+)\/(slides|console)\/$/.exec(location.pathname) ?? [];
const lede = document.querySelector('.lede') as HTMLElement;

async function openEarly(id: string, secret: string): Promise<void> {
  lede.textContent = 'Looking for a lecture that is not yet released…';
  const response = await askForEarlyPages(id, secret);
  if (!response.ok) lede.textContent = ((await response.json()) as Failure).message;
  // Checking first keeps a browser that refuses the cookie from reloading for ever.
  else if ((await fetch(location.pathname, { method: 'HEAD' })).ok) location.reload();
  else lede.textContent = 'Allow cookies for this site, and reload.';
}

if (page.live && lecture) {
  const token = takeFromLink('screen');
  effect(() => {
    const secret = key.value ?? token;
    if (secret) void openEarly(lecture, secret);
  });
  if (view === 'console' && !key.value && !token) {
    drawInto(
      document.querySelector('.pairing-slot') as Element,
      <>
        <p>To pair this device with a lecture that is presented early, enter the code from its console.</p>
        <CodeForm />
      </>,
    );
  }
}
