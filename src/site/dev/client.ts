// The one script that `lectern dev` adds to every page.
import type { Problem } from '../../lecture/problem.ts';
import { page } from '../page/page.ts';
import { noteLoaded, refreshPage, updatePage } from '../page/refresh.ts';
import { applyPatch, EVENTS_PATH, htmlOf, type BuildStatus } from './build-status.ts';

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

const loadedVersion = new URL(import.meta.url).searchParams.get('version');
let version = loadedVersion;
let parts: string[] = [];

function takeStatus({ version: latest, problems, patch }: BuildStatus): void {
  showProblems(problems);
  if (patch) parts = applyPatch(parts, patch);
  if (patch && latest === loadedVersion) noteLoaded(htmlOf(parts));
  if (latest === version) return;
  version = latest;
  if (patch) updatePage(htmlOf(parts));
  else void refreshPage();
}

const isDeck = document.documentElement.classList.contains('deck');
let stream: EventSource | undefined;

// A browser holds only six streams to one host, so frames and hidden tabs keep none.
function listenWhileVisible(): void {
  stream?.close();
  if (document.hidden || window !== top) return;
  stream = new EventSource(
    isDeck ? `${EVENTS_PATH}?deck=${encodeURIComponent(page.lecture.id)}` : EVENTS_PATH,
  );
  stream.onmessage = ({ data }: MessageEvent<string>) => takeStatus(JSON.parse(data) as BuildStatus);
}

listenWhileVisible();
document.addEventListener('visibilitychange', listenWhileVisible);
