import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { HALL_HOST } from './class.ts';
import { onCleanUp } from './cleanup.ts';

const NO_PASSWORD = Buffer.from([5, 0]);
const reply = (status: number): Buffer => Buffer.from([5, status, 0, 1, 0, 0, 0, 0, 0, 0]);
const [GRANTED, NOT_ALLOWED] = [reply(0), reply(2)];
const BY_NAME = 3;

/**
 * A SOCKS5 proxy, and its port. It takes a browser to the class on `classPort` under the made-up host name, and
 * nowhere else. Only Chromium can be told that by a flag.
 */
export async function proxyToClass(classPort: number): Promise<number> {
  const server = createServer((browser) => {
    onCleanUp(() => browser.destroy());
    browser.on('error', () => browser.destroy());
    browser.once('data', () => {
      browser.write(NO_PASSWORD);
      browser.once('data', (request: Buffer) => {
        const host = request[3] === BY_NAME && request.subarray(5, -2).toString();
        const port = request.readUInt16BE(request.length - 2);
        if (host !== HALL_HOST || port !== classPort) return void browser.end(NOT_ALLOWED);
        const hall = connect(classPort, '127.0.0.1').on('error', () => browser.destroy());
        browser.write(GRANTED);
        browser
          .on('close', () => hall.destroy())
          .pipe(hall)
          .pipe(browser);
      });
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onCleanUp(() => void server.close());
  return server.address().port;
}
