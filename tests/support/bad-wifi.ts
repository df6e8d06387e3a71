import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onCleanUp } from './cleanup.ts';

type Direction = 'up' | 'down';

/** A proxy on loopback in front of `origin`, which adds `roundTrip` milliseconds and can be stalled or cut. */
export async function badWifi(origin: string, roundTrip = 300) {
  const sockets = new Set<Socket>();
  const held: Record<Direction, (() => void)[] | undefined> = { up: undefined, down: undefined };
  let isCut = false;

  function forward(from: Socket, to: Socket, direction: Direction, openAt: number): void {
    let last: Promise<unknown> = Promise.resolve();
    function later(step: () => void): void {
      const due = Math.max(Date.now(), openAt) + roundTrip / 2;
      last = last
        .then(() => new Promise((resolve) => setTimeout(resolve, Math.max(0, due - Date.now()))))
        .then(() => (held[direction] ? held[direction].push(step) : step()));
    }
    sockets.add(from);
    from.on('data', (data) => later(() => to.write(data)));
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  const server = createServer({ noDelay: true }, (phone) => {
    if (isCut) return void phone.destroy();
    const room = connect({ port: Number(new URL(origin).port), host: '127.0.0.1', noDelay: true });
    // A new connection costs a round trip before anything is sent on it.
    forward(phone, room, 'up', Date.now() + roundTrip);
    forward(room, phone, 'down', 0);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;

  function cut(): void {
    isCut = true;
    held.up = held.down = undefined;
    for (const socket of sockets) socket.destroy();
  }
  onCleanUp(() => {
    cut();
    server.close();
  });

  return {
    /** The same address, through the proxy. */
    through: (url: string): string => Object.assign(new URL(url), { port }).href,
    get isUp(): boolean {
      return !isCut && !held.down;
    },
    /** Connections stay open, and nothing moves on them: towards the room, from it, or both. */
    stall(...directions: Direction[]): void {
      for (const direction of directions) held[direction] ??= [];
    },
    /** Drops every connection with whatever was held, and refuses new ones. */
    cut,
    mend(): void {
      const steps = [...(held.up ?? []), ...(held.down ?? [])];
      isCut = false;
      held.up = held.down = undefined;
      for (const step of steps) step();
    },
  };
}
