import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const MOST_MESSAGES = 50;
const MOST_BYTES = 1000;

const messages = [];

function sendFile(res, name, type) {
  res.setHeader('Content-Type', `${type}; charset=utf-8`);
  res.end(readFileSync(new URL(`public/${name}`, import.meta.url)));
}

function list(req, res) {
  res.setHeader('Content-Type', 'application/json');
  res.setHeader('Cache-Control', 'no-store');
  res.end(JSON.stringify(messages));
}

async function post(req, res) {
  const size = Number(req.headers['content-length']);
  if (!(size <= MOST_BYTES)) return res.writeHead(413).end('That message is too long.');
  const message = (await text(req)).trim();
  if (!message) return res.writeHead(400).end('That message is empty.');
  messages.unshift(message);
  messages.splice(MOST_MESSAGES);
  res.writeHead(201).end();
}

const routes = {
  'GET /': (req, res) => sendFile(res, 'index.html', 'text/html'),
  'GET /app.js': (req, res) => sendFile(res, 'app.js', 'text/javascript'),
  'GET /messages': list,
  'POST /messages': post,
};

const { HOST = '127.0.0.1', PORT = 4000 } = process.env;

createServer(async (req, res) => {
  const route = routes[`${req.method} ${req.url.split('?')[0]}`];
  if (!route) return res.writeHead(404).end('Not found.');
  try {
    await route(req, res);
  } catch (error) {
    console.error(error);
    res.destroy();
  }
}).listen(PORT, HOST, () => console.log(`The board is at http://${HOST}:${PORT}/`));
