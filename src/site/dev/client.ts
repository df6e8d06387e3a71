// The one script that `lectern dev` adds to every page.
import type { Problem } from '../../lecture/problem.ts';
import type { PageData } from '../page/data.ts';
import { page } from '../page/page.ts';
import { EDIT_EVENT, type Edit, EVENTS_PATH, type BuildStatus } from './edit.ts';

const OVERLAY_STYLE =
  'position:fixed;inset:0;z-index:9;display:grid;gap:1.5em;place-content:center;padding:2em;overflow:auto;' +
  'background:color-mix(in oklab,var(--paper) 95%,transparent);font-size:1.2em';

function showProblems(problems: Problem[]): void {
  document.getElementById('lectern-problems')?.remove();
  if (problems.length === 0) return;
  const overlay = Object.assign(document.createElement('div'), {
    id: 'lectern-problems',
    role: 'alert',
    style: OVERLAY_STYLE,
  });
  for (const { file, line, cause, remedy } of problems) {
    const card = overlay.appendChild(
      Object.assign(document.createElement('div'), { className: 'card stack user-text' }),
    );
    card.style.cssText = 'max-width:44em;border-left:0.3em solid var(--bad)';
    for (const [tag, textContent] of Object.entries({ code: `${file}:${line}`, b: cause, p: remedy })) {
      card.append(Object.assign(document.createElement(tag), { textContent }));
    }
  }
  document.body.append(overlay);
}

let version = new URL(import.meta.url).searchParams.get('version');

async function takeEdit(): Promise<void> {
  const edited = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), 'text/html');
  const data = JSON.parse(edited.getElementById('page-data')?.textContent ?? '{}') as PageData;
  if (data.build !== page.build) return location.reload();
  const styles = edited.getElementById('own-styles');
  const current = document.getElementById('own-styles');
  if (styles && current?.textContent !== styles.textContent) current?.replaceWith(styles);
  const edit = new CustomEvent<Edit>(EDIT_EVENT, { detail: { document: edited, data }, cancelable: true });
  // A phone gets its slides from the room.
  if (dispatchEvent(edit) && location.pathname !== '/join/') location.reload();
}

let stream: EventSource | undefined;

// A browser holds only six streams to one host, so frames and hidden tabs keep none.
function listenWhileVisible(): void {
  stream?.close();
  if (document.hidden || window !== top) return;
  stream = new EventSource(EVENTS_PATH);
  stream.onmessage = ({ data }: MessageEvent<string>) => {
    const status = JSON.parse(data) as BuildStatus;
    showProblems(status.problems);
    if (status.version !== version) void takeEdit();
    version = status.version;
  };
}

listenWhileVisible();
document.addEventListener('visibilitychange', listenWhileVisible);
