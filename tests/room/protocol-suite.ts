import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { connectLive } from '../../src/client/live.ts';
import { BY_CODE, PING, PONG, PROTOCOL, roomPath } from '../../src/room/protocol/messages.ts';
import {
  asPresenter,
  closeSockets,
  dial,
  enter,
  enterAsStudent,
  freshClass,
  request,
  until,
  type Target,
} from './client.ts';

export { PROTOCOL_COURSE, type Target } from './client.ts';

/** What every host must do. `target` gives a running server that was built from `PROTOCOL_COURSE`. */
export function protocolSuite(target: () => Target) {
  let host: Target;
  let opened;
  let presenter;
  const student = (more = {}) => enterAsStudent(host, opened, more);
  const goto = (slide, step = 0) => presenter.command({ name: 'goto', slide, step });
  const api = (method, path = '', body = undefined) =>
    asPresenter(host, method, `/api/classes/${opened.id}${path}`, body);
  const open = (method, path, body = undefined) => request(host, method, path, { body });

  beforeEach(async () => {
    host = target();
    opened = await freshClass(host);
    presenter = await enter(host, opened.id, { as: 'console', key: host.key });
  });
  afterEach(closeSockets);

  describe('joining', () => {
    test('takes a code however it is typed, and gives a name and the slide', async () => {
      const typed = ` ${opened.code.slice(0, 3)} ${opened.code.slice(3)}`.toLowerCase();
      expect((await open('POST', '/api/join', { code: typed })).body).toEqual({ class: opened.id });
      const phone = await student({ code: typed });
      expect(phone.last('me').me).toMatchObject({
        role: 'student',
        name: expect.stringMatching(/^\w+ \w+$/),
      });
      expect(phone.last('slide').slide.id).toBe('hello');
      expect(phone.frames.join()).not.toMatch(new RegExp(`Whisper|${opened.code}`));
    });

    test('turns strangers away', async () => {
      expect((await open('POST', '/api/join', { code: 'AAAAAA' })).body.reason).toBe('wrong-code');
      const farewell = async (proof) => (await enter(host, opened.id, proof)).last('bye')?.reason;
      expect(await farewell({ as: 'student', secret: 'x'.repeat(20), code: 'AAAAAA' })).toBe('wrong-code');
      expect(await farewell({ as: 'console', key: opened.screenToken })).toBe('wrong-key');
      expect(await farewell({ as: 'screen', token: opened.code })).toBe('wrong-key');
      expect((await enterAsStudent(host, { ...opened, id: 'a'.repeat(16) })).last('bye').reason).toBe(
        'ended',
      );
    });

    test('lets nobody call a room or the directory', async () => {
      for (const path of [
        roomPath(opened.id),
        '/parties/directory/directory',
        `/parties/main/${opened.id}`,
      ]) {
        expect((await open('POST', path, { name: 'erase', args: [] })).status).toBe(404);
      }
      expect((await student()).last('welcome')).toBeDefined();
    });

    test('tells a page from another build or protocol to reload', async () => {
      expect((await student({ build: 'older' })).last('bye').reason).toBe('outdated');
      expect((await student({ protocol: 0 })).last('bye').reason).toBe('outdated');
    });

    test('checks the origin', async () => {
      const headers = { Origin: 'http://elsewhere.test' };
      await expect(dial(host, roomPath(opened.id), { headers })).rejects.toThrow('403');
      await dial(host, roomPath(opened.id), { origin: host.origin });
      const ending = await request(host, 'POST', `/api/classes/${opened.id}/end`, { key: host.key, headers });
      expect(ending).toMatchObject({ status: 403, body: { reason: 'bad-origin' } });
    });

    test('a socket may name its class by the code, and meets the same checks', async () => {
      const byCode = (code, options = {}) => dial(host, roomPath(BY_CODE), options, [BY_CODE, code]);
      await expect(byCode('AAAAAA')).rejects.toThrow('404');
      await expect(dial(host, roomPath(BY_CODE))).rejects.toThrow('404');
      await expect(byCode(opened.code, { origin: 'http://elsewhere.test' })).rejects.toThrow('403');
      async function answer(secret) {
        const phone = await byCode(opened.code.toLowerCase());
        phone.send({ type: 'hello', protocol: PROTOCOL, as: 'student', secret, code: opened.code });
        return until(() => phone.last('class')?.info.id ?? phone.last('bye')?.reason);
      }
      expect(await answer('a'.repeat(20))).toBe(opened.id);
      await presenter.command({ name: 'lock', on: true });
      expect(await answer('b'.repeat(20))).toBe('locked');
    });

    test('counts people, whatever connection id they claim, until their last tab closes', async () => {
      const proof = (secret) => ({ as: 'student', secret: secret.repeat(20), code: opened.code });
      const [tab, otherTab, other] = await Promise.all(
        ['a', 'a', 'b'].map((secret) => enter(host, opened.id, proof(secret), '?_pk=same')),
      );
      await until(() => [presenter, tab, other].every((one) => one.last('count').count === 2));
      tab.socket.close();
      other.socket.terminate();
      await until(() => presenter.last('count').count === 1);
      expect(presenter.last('names').names).toEqual([otherTab.last('me').me.name]);
    });

    test('answers a close that has no code', async () => {
      presenter.socket.close();
      expect(await presenter.closed).toBe(1000);
    });

    test('answers a ping', async () => {
      presenter.socket.send(PING);
      await until(() => presenter.frames.includes(PONG));
    });

    test('a new code or a lock keeps out newcomers only', async () => {
      const secret = 's'.repeat(20);
      await student({ secret });
      const { code } = await api('POST', '/code');
      await until(() => presenter.last('class').info.joining.code === code);
      expect((await student()).last('bye').reason).toBe('wrong-code');
      await presenter.command({ name: 'lock', on: true });
      expect((await student({ code })).last('bye').reason).toBe('locked');
      expect((await student({ secret })).last('welcome')).toBeDefined();
    });
  });

  describe('in class', () => {
    test('a vote counts once, in its round, and reaches the screen', async () => {
      const screen = await enter(host, opened.id, { as: 'screen', token: opened.screenToken });
      const phone = await student();
      await goto('pick');
      const vote = (option, id) => phone.act('pick', 'vote', { option }, { id, round: 1 });
      await vote(0, 'first');
      await vote(1, 'second');
      expect(await vote(0, 'first')).toMatchObject({ type: 'ack' });
      expect(phone.last('own').own).toBe(1);
      await expect.poll(() => screen.last('view').view.options.map(({ count }) => count)).toEqual([0, 1]);
      await presenter.command({ name: 'reset', activity: 'pick', round: 1 });
      expect(await vote(0, 'late')).toMatchObject({ reason: 'round-over' });
      expect((await api('GET')).results).toMatchObject([{ activity: 'pick', round: 1, participants: 1 }]);
    });

    test('bad messages are refused, and the socket goes on working', async () => {
      const phone = await student();
      for (const data of ['{', 'null', Buffer.from([1, 2])]) phone.socket.send(data);
      expect(await phone.act('board', 'post', { text: 'x'.repeat(20_000) })).toMatchObject({
        reason: 'too-large',
      });
      expect(await phone.command({ name: 'goto', slide: 'quiz', step: 1 })).toMatchObject({
        reason: 'forbidden',
      });
      expect(phone.frames.join().match(/"malformed"/g)).toHaveLength(3);
      expect(await phone.act('board', 'post', { text: 'Hello' })).toMatchObject({ type: 'ack' });
    });

    test('a flooder is cut off, and its neighbour still votes', async () => {
      const [flooder, phone] = await Promise.all([student(), student()]);
      await goto('pick');
      for (let n = 0; n < 1000; n++) flooder.send({ type: 'watch', topic: 'people', on: false });
      expect(await phone.act('pick', 'vote', { option: 0 })).toMatchObject({ type: 'ack' });
      expect(await flooder.closed).toBe(1008);
      expect(flooder.last('refused').reason).toBe('too-fast');
    });

    test('the filter holds a post, and only the console hears of it', async () => {
      const screen = await enter(host, opened.id, { as: 'deck', key: host.key, watch: ['activity:board'] });
      const phone = await student();
      await phone.act('board', 'post', { text: 'What the fuck' });
      await phone.act('board', 'post', { text: 'A fair question' });
      await until(
        () => screen.frames.join().includes('A fair question') && presenter.last('desk').desk.heldCount,
      );
      expect(screen.frames.join()).not.toContain('fuck');
    });

    test('an answer is in no frame, route or publication before the reveal', async () => {
      const [deck, phone] = await Promise.all([
        enter(host, opened.id, { as: 'deck', key: host.key }),
        student(),
      ]);
      await goto('quiz');
      await phone.act('quiz', 'answer', { chosen: [1] });
      await until(() => deck.last('view').view.answered === 1);
      const lecture = await asPresenter(host, 'GET', '/api/lectures/one');
      expect(JSON.stringify([deck.frames, phone.frames, lecture])).not.toMatch(/hidden reason|counts/);
      expect((await open('GET', '/api/answers/one')).body).toEqual({});
      expect((await api('PUT', '/publication', { items: [] })).results).toEqual([]);
      await goto('quiz', 1);
      await until(() => phone.frames.join().includes('hidden reason'));
      expect((await open('GET', '/api/answers/one')).body.quiz.right).toEqual([1]);
      await api('PUT', '/publication', { items: [] });
      expect((await open('GET', '/api/published')).body.one.results[0].rows[1]).toMatchObject({
        correct: true,
      });
    });

    test('a link follows the class until it ends', async () => {
      const link = connectLive({ origin: host.origin, credentials: { as: 'student', code: opened.code } });
      await goto('pick');
      await until(() => link.activity('pick').value);
      expect(await link.act('pick', 'vote', { option: 1 })).toEqual({ ok: true });
      expect(link.activity('pick').value).toMatchObject({ own: 1, pending: [] });
      expect((await open('GET', '/api/live')).body).toEqual({ lectures: ['One'] });
      await api('POST', '/end');
      await until(() => link.status.value === 'closed');
      expect(link.farewell.value.reason).toBe('ended');
      expect((await student()).last('bye').reason).toBe('ended');
    });

    test('a deleted class is gone, with its publication', async () => {
      await api('PUT', '/publication', { items: [] });
      await api('DELETE');
      await until(() => presenter.last('bye'));
      expect((await api('GET')).reason).toBe('no-class');
      expect((await open('GET', '/api/published')).body).toEqual({});
      expect((await student()).last('bye').reason).toBe('ended');
    });
  });

  describe('routes', () => {
    test('refuse a bad or huge body in plain words', async () => {
      expect(await open('POST', '/api/join', '{')).toMatchObject({
        status: 400,
        body: { reason: 'malformed' },
      });
      expect((await open('POST', '/api/join', { code: 'x'.repeat(270_000) })).status).toBe(413);
      expect((await open('GET', '/api/classes')).status).toBe(401);
      expect((await open('GET', '/api/answers/constructor')).status).toBe(404);
    });

    test('trade a pairing code for the key once', async () => {
      const { code } = await asPresenter(host, 'POST', '/api/pairings');
      expect((await open('POST', '/api/pair', { code })).body).toEqual({ key: host.key });
      expect((await open('POST', '/api/pair', { code })).body.reason).toBe('wrong-code');
    });
  });

  describe('services', () => {
    const at = (path, ticket) => `/parties/service/${opened.id}/echo${path}?ticket=${ticket}`;

    test('get their path, body and caller, from ticket holders only', async () => {
      const { id, ticket } = (await student()).last('me').me;
      const { body } = await open('POST', `${at('/a/b', ticket)}&n=1`, 'hi');
      expect(body).toEqual({ pathname: '/a/b', search: '?n=1', body: 'hi', caller: { id, role: 'student' } });
      expect((await open('GET', at('/', ticket.replace('student', 'presenter')))).status).toBe(401);
      const failed = await open('GET', at('/fail', ticket));
      expect(failed.status).toBe(500);
      expect(JSON.stringify(failed.body)).not.toMatch(/private detail|\.js/);
    });

    test('act and count in their class’s room', async () => {
      const { ticket } = presenter.last('me').me;
      const ask = async (path, body) => (await open('POST', at(path, ticket), body)).body;
      expect([await ask('/count', '0'), await ask('/count', '2'), await ask('/count', '3')]).toEqual([
        0, 2, 5,
      ]);
      expect([await ask('/act', 'setOpen'), await ask('/act', 'vote')]).toEqual([
        'stored',
        expect.stringContaining('does not allow'),
      ]);
      await goto('pick');
      expect(presenter.last('view', 'pick').view.open).toBe(false);
    });

    test('stream, and hold sockets', async () => {
      const { ticket } = presenter.last('me').me;
      const reader = (await fetch(host.origin + at('/stream', ticket))).body.getReader();
      expect(new TextDecoder().decode((await reader.read()).value)).toBe('data: first\n\n');
      await reader.cancel();
      const client = await dial(host, at('/socket', ticket));
      client.socket.send('hi');
      await expect.poll(() => client.frames).toEqual(['presenter by websocket: hi']);
    });
  });
}
