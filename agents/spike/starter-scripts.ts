import { scriptedModels, type Script } from '../runtime/index.ts';
import { edit, read } from '../runtime/scenarios/scenario.ts';
import { runtimeWorker, type Worker } from './workers.ts';

const PAGE = 'public/app.js';
const SERVER = 'server.js';
const LOADS_ONCE = '// Once, as the page opens.\nload();';

const POLL = `// Ask again a second after each answer,
// so that slow requests never pile up.
async function poll() {
  await load().catch(console.warn);
  setTimeout(poll, 1000);
}
poll();`;

const LISTEN = `// It reconnects by itself after a drop.
const events = new EventSource('/events');
events.onmessage = ({ data }) =>
  show(JSON.parse(data));`;

const STREAMS = `const streams = new Set();

function send(res) {
  const data = JSON.stringify(messages);
  res.write(\`data: \${data}\\n\\n\`);
}

function subscribe(req, res) {
  const type = 'text/event-stream';
  res.setHeader('Content-Type', type);
  streams.add(res);
  res.on('close', () => streams.delete(res));
  send(res);
}

`;

const polling: Script = {
  task: /^Approach: Polling\b/,
  *play() {
    yield { say: 'First, how does the page get its messages?', calls: [read(PAGE)] };
    yield { say: 'It loads them once. What can the server already do?', calls: [read(SERVER)] };
    yield {
      say: 'It lists them, so only the page has to change.',
      calls: [edit(PAGE, LOADS_ONCE, POLL)],
    };
    return [
      'Design: each tab fetches the list again, a second after its last answer.',
      'Gain: the server is unchanged, and keeps nothing for any tab.',
      'Price: news is up to a second late, and most requests find none.',
    ].join('\n');
  },
};

const sse: Script = {
  task: /^Approach: SSE\b/,
  *play() {
    const [routes, lastRoute] = ['const routes = {', "  'POST /messages': post,\n"];
    const saved = '  messages.splice(MOST_MESSAGES);\n';
    yield { say: 'Both ends will change, so I will read both.', calls: [read(SERVER), read(PAGE)] };
    yield {
      say: 'The server needs a response that it never ends.',
      calls: [edit(SERVER, routes, STREAMS + routes)],
    };
    yield { calls: [edit(SERVER, lastRoute, `${lastRoute}  'GET /events': subscribe,\n`)] };
    yield {
      say: 'After each post, write to every open stream.',
      calls: [edit(SERVER, saved, `${saved}  streams.forEach(send);\n`)],
    };
    yield { say: 'Now the page listens instead of asking.', calls: [edit(PAGE, LOADS_ONCE, LISTEN)] };
    return [
      'Design: each tab holds one response open, and every post is written to all.',
      'Gain: news arrives at once, and a quiet board makes no requests.',
      'Price: the server keeps a connection for each tab, on one machine only.',
    ].join('\n');
  },
};

/** Agents whose words are prepared and whose edits are real. `pace` is milliseconds for each word. */
export function scriptedWorker(pace: number): Worker {
  return runtimeWorker(scriptedModels([polling, sse], { pace }));
}
