// A lecture that is not yet released has no pages, until its lecturer's link asks for them from here.
import type { Failure } from '../../room/api/types.ts';
import { takeFromLink } from '../page/link-secrets.ts';
import { page } from '../page/page.ts';
import './main.tsx';

const [, lecture] = /^\/([^/]+)\/(?:slides|console)\/$/.exec(location.pathname) ?? [];
const secret = page.live && lecture ? (takeFromLink('key') ?? takeFromLink('screen')) : undefined;
const lede = document.querySelector('.lede');

if (lecture && secret && lede) {
  lede.textContent = 'Looking for a lecture that is not yet released…';
  const response = await fetch(`/api/course/${lecture}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${secret}` },
  });
  // Checking first keeps a browser that refuses the cookie from reloading for ever.
  if (response.ok && (await fetch(location.pathname, { method: 'HEAD' })).ok) location.reload();
  else
    lede.textContent = response.ok
      ? 'Allow cookies for this site, and reload.'
      : ((await response.json()) as Failure).message;
}
