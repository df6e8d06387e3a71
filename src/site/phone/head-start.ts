/**
 * Runs in the join page's head. It finds the class, says hello to it and fetches the widgets on show,
 * all while the page's script is still on its way.
 */
import { type LastClass, lastClass, prepareSecret, studentEntry } from '../../client/find-class.ts';
import type { HeadStart } from '../../client/link.ts';
import { request, socketUrl } from '../../client/request.ts';
import type { Admission } from '../../room/api/types.ts';
import { BY_CODE, type Hello, PROTOCOL } from '../../room/protocol/messages.ts';
import { loadScripts, loadStyles } from '../deck/after-paint.ts';
import type { PageData } from '../page/data.ts';
import { fetchFiles } from '../page/fetch-files.ts';
import { codeInLink } from './code-in-link.ts';

declare global {
  interface Window {
    lecternHeadStart?: HeadStart;
  }
}

const ignore = (): undefined => undefined;

function openSocket(started: HeadStart): Promise<WebSocket> {
  const socket = new WebSocket(socketUrl(location.origin, BY_CODE), [BY_CODE, started.code]);
  started.socket = socket;
  for (const type of ['open', 'message', 'close'])
    socket.addEventListener(type, (event) => started.socket && started.events.push(event));
  return new Promise((opened) => (socket.onopen = () => opened(socket)));
}

async function enter(started: HeadStart): Promise<void> {
  const { code } = started;
  const options = { storage: localStorage };
  prepareSecret(options);
  // A subprotocol cannot have a typed code's spaces.
  const opening = /^\w+$/.test(code) && openSocket(started);
  const answer = await started.answer;
  if (!answer || 'reason' in answer) return started.socket?.close();

  const page = JSON.parse(document.getElementById('page-data')?.textContent ?? '') as PageData;
  for (const kind of answer.kinds ?? []) {
    const bundle = page.kinds[kind]?.faces.Phone;
    if (bundle) fetchFiles(bundle).catch(ignore);
  }
  const socket = await opening;
  // Once the page's script has taken over, the hello is its own to say.
  if (!socket || !window.lecternHeadStart) return;
  const found = { id: answer.class, code };
  const entry = studentEntry(options, found);
  const hello: Hello = { type: 'hello', protocol: PROTOCOL, build: page.build, watch: [], ...entry.proof };
  socket.send(JSON.stringify(hello));
  started.entry = entry;
  // The room counts a member from here on, even if the page is reloaded before its script has come.
  lastClass(options).write(found);
}

function start(code: string, last?: string): HeadStart {
  const init = { method: 'POST', body: JSON.stringify({ code, last, withKinds: true }) };
  const answer = request<Admission>(location.origin, 'join', init).catch(ignore);
  const started: HeadStart = { code, answer, events: [] };
  // Whatever fails here is done again by the page's script.
  enter(started).catch(ignore);
  return started;
}

/** A browser that forbids storage throws at the mere name of it. */
function readLastClass(): LastClass | undefined {
  try {
    return lastClass({ storage: localStorage }).read();
  } catch {
    return undefined;
  }
}

const code = codeInLink();
const last = readLastClass();
// A browser that has used this code knows its class, and has the files.
const isNewcomer = code && code !== last?.code;
if (isNewcomer) window.lecternHeadStart = start(code, last?.id);

// The page's script is asked for second, which leaves the connection that is already open to the join call.
loadScripts();
addEventListener('DOMContentLoaded', () => {
  loadScripts();
  // The app asks for a newcomer's fonts once it has drawn the class.
  if (!isNewcomer) loadStyles();
});
