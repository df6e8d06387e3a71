import { expect, onTestFinished, test } from 'vitest';
import { PING, roomPath } from '../../src/room/protocol/messages.ts';
import { closeSockets, dial, enter, enterAsStudent, freshClass, until, type Target } from './client.ts';

/** The slow part of the protocol suite: it waits half a minute for real timeouts. */
export function idleSuite(target: () => Target, { pingsWakeIt = false } = {}) {
  test('an idle room sleeps, drops dead and silent sockets, and wakes whole', async () => {
    const host = target();
    const opened = await freshClass(host);
    const presenter = await enter(host, opened.id, { as: 'console', key: host.key });
    const phone = await enterAsStudent(host, opened, { watch: ['activity:board'] });
    await presenter.command({ name: 'goto', slide: 'echoes', step: 0 });
    await phone.act('echo', 'say', 'before', { id: 'early' });
    const { mark } = phone.last('view', 'echo').view;
    const dead = await enterAsStudent(host, opened);
    const silent = await dial(host, roomPath(opened.id));
    await until(() => presenter.last('count').count === 2);
    dead.socket.pause();

    const ping = (clients) => () => clients.forEach(({ socket }) => socket.send(PING));
    const timers = [
      pingsWakeIt
        ? setTimeout(ping([presenter, phone]), 9000)
        : setInterval(ping([presenter, phone, silent]), 2000),
    ];
    onTestFinished(() => {
      timers.forEach(clearInterval);
      closeSockets();
    });
    await until(() => presenter.last('count').count === 1, 45_000);
    expect(await silent.closed).toBe(1001);

    await phone.act('echo', 'say', 'after');
    await phone.act('echo', 'say', 'before', { id: 'early' });
    await expect.poll(() => presenter.last('view', 'echo').view.said).toEqual(['after']);
    expect(presenter.last('view', 'echo').view.mark).not.toBe(mark);
    await phone.act('board', 'post', { text: 'Still watching' });
    await expect.poll(() => phone.last('view', 'board').view.total).toBe(1);
    expect(await presenter.command({ name: 'goto', slide: 'hello', step: 0 })).toMatchObject({ type: 'ack' });
  });
}
