// The page that shows a piece of HTML. It is loaded again for each run.
import { forwardKeys, tellParent } from './forward-keys.ts';
import { captureConsole, outputTo } from './output.ts';
import type { ToSandbox } from './protocol.ts';

const NO_SCRIPTS = `<meta http-equiv="Content-Security-Policy" content="script-src 'none'">`;

function show({ source, data }: MessageEvent<ToSandbox>): void {
  // Outside a sandbox, the HTML would have the site's origin.
  if (source !== parent || origin !== 'null' || data.type !== 'preview') return;
  // This drops every listener, so they are added after it.
  document.open();
  forwardKeys();
  captureConsole(outputTo(tellParent));
  document.write(`<!doctype html>${data.scripts ? '' : NO_SCRIPTS}${data.html}`);
  document.close();
}

addEventListener('message', show);
tellParent({ type: 'started' });
