/**
 * Runs in the join page's head. It finds the class, opens its socket and fetches the widgets on show,
 * all while the page's script is still on its way.
 */
import type { HeadStart } from '../../client/link.ts';
import { request, socketUrl } from '../../client/request.ts';
import type { Admission } from '../../room/api/types.ts';
import { BY_CODE } from '../../room/protocol/messages.ts';
import { loadScripts, loadStyles } from '../deck/after-paint.ts';
import type { PageData } from '../page/data.ts';
import { codeInLink } from './code-in-link.ts';

declare global {
  interface Window {
    lecternHeadStart?: HeadStart;
  }
}

function fetchWidgets(kinds: string[] = []): void {
  const page = JSON.parse(document.getElementById('page-data')?.textContent ?? '') as PageData;
  for (const kind of kinds) {
    const { script, imports = [], styles } = page.kinds[kind]?.faces.Phone ?? {};
    for (const file of [script, ...imports, styles]) {
      if (file)
        fetch(file)
          .then((response) => response.arrayBuffer())
          .catch(() => undefined);
    }
  }
}

function start(code: string): HeadStart {
  const init = { method: 'POST', body: JSON.stringify({ code, withKinds: true }) };
  const started: HeadStart = {
    code,
    answer: request<Admission>(location.origin, 'join', init).catch(() => undefined),
  };
  // Whatever fails here is done again by the page's script. A subprotocol cannot have a typed code's spaces.
  if (/^\w+$/.test(code))
    started.socket = new WebSocket(socketUrl(location.origin, BY_CODE), [BY_CODE, code]);
  started.answer
    .then((answer) => {
      if (answer && 'class' in answer) return fetchWidgets(answer.kinds);
      started.socket?.close();
    })
    .catch(() => undefined);
  return started;
}

/** A browser that has used this code knows its class, and has the files. */
function hasUsed(code: string): boolean {
  try {
    return localStorage.getItem('lectern:class')?.includes(JSON.stringify(code)) ?? false;
  } catch {
    return false;
  }
}

const code = codeInLink();
const isNewcomer = code && !hasUsed(code);
if (isNewcomer) window.lecternHeadStart = start(code);

// The page's script is asked for second, which leaves the connection that is already open to the join call.
loadScripts();
addEventListener('DOMContentLoaded', () => {
  loadScripts();
  // The app asks for a newcomer's fonts once it has drawn the class.
  if (!isNewcomer) loadStyles();
});
