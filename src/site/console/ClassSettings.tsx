import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pairing } from '../../room/api/types.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { useNow } from '../../ui/hooks.ts';
import { joinUrl, shortAddress } from '../../ui/join-url.ts';
import { QrCode } from '../../ui/QrCode.tsx';
import { page } from '../page/page.ts';
import { AssistantLink, RosterSwitch } from './Access.tsx';
import { api } from './api.ts';
import { attempt, confirmFirst, send } from './feedback.tsx';
import type { LiveClass } from './live-class.ts';
import { Switch } from './Switch.tsx';
import { stopwatch } from './time.ts';

interface Props {
  live: LiveClass;
  /** Where another device can reach the server. */
  origin: string;
}

function Joining({ live, origin }: Props): JSX.Element | null {
  const { link, info } = live;
  const url = joinUrl(info);
  if (!info.joining || !url) return null;
  const { code, locked, origins } = info.joining;
  const changeCode = (): void =>
    confirmFirst({
      question: 'Change the join code?',
      consequence: 'The old code and its link stop working. Students who have joined stay in the class.',
      yes: 'Change code',
      goAhead: () => attempt(api('POST', `classes/${info.id}/code`)),
    });

  const askAllToRejoin = (): void =>
    confirmFirst({
      question: 'Ask everyone to join again?',
      consequence:
        'Every phone is sent back to the join page, and the projector shows a new code. Only those who give it count in the open round and later ones. The class is unlocked.',
      yes: 'Send everyone back',
      goAhead: () => attempt(api('POST', `classes/${info.id}/code`, { rejoin: true })),
    });

  return (
    <section class="card stack">
      <h2>Joining</h2>
      <div class="console-with-qr">
        <QrCode text={url} label="QR code to join the class" />
        <div class="stack">
          <p class="user-text">{shortAddress(url)}</p>
          <p class="console-code">{code}</p>
          <div class="row">
            <CopyButton text={url} label="Copy the join link" />
            <button type="button" class="button small" data-once onClick={changeCode}>
              New join code
            </button>
          </div>
        </div>
      </div>
      {origins.length > 1 && (
        <label class="console-field">
          Join address
          <select
            class="field"
            value={origin}
            onChange={({ currentTarget }) => send(link, { name: 'pickOrigin', origin: currentTarget.value })}
          >
            {origins.map((other) => (
              <option key={other}>{other}</option>
            ))}
          </select>
        </label>
      )}
      <RosterSwitch live={live} />
      <Switch
        label="Lock the class"
        hint="Only students who have already joined can come back in."
        on={locked}
        set={(on) => send(link, { name: 'lock', on })}
      />
      <div class="row">
        <button type="button" class="button small" onClick={askAllToRejoin}>
          Ask everyone to join again
        </button>
      </div>
    </section>
  );
}

function PairPhone({ live: { link }, origin }: Props): JSX.Element {
  const [pairing, setPairing] = useState<Pairing>();
  useNow();
  const left = pairing ? pairing.expiresAt - link.now() : 0;
  const address = `${origin}${page.base}${page.lecture.id}/console/`;
  return (
    <section class="card stack">
      <h2>Your phone as a remote</h2>
      {pairing && left > 0 ? (
        <div class="console-with-qr">
          <QrCode text={`${address}#pair=${pairing.code}`} label="QR code to pair a phone" />
          <div class="stack">
            <p class="user-text">Scan this, or open {shortAddress(address)} and enter:</p>
            <p class="console-code">{pairing.code}</p>
            <p class="muted">It works once, within {stopwatch(left)}.</p>
          </div>
        </div>
      ) : (
        <p class="muted">Whoever uses the code first gets this console, so keep it off the projector.</p>
      )}
      <div class="row">
        <button
          type="button"
          class="button small"
          onClick={() => attempt(api<Pairing>('POST', 'pairings').then(setPairing))}
        >
          {left > 0 ? 'New pairing code' : 'Pair a phone'}
        </button>
      </div>
    </section>
  );
}

function ScreenLink({ live: { opened }, origin }: Props): JSX.Element {
  const path = `${page.base}${page.lecture.id}/slides/#screen=${opened.screenToken}`;
  return (
    <section class="card stack">
      <h2>Screen link</h2>
      <p class="muted">
        For the hall’s own computer or an overflow room. It follows the class and cannot drive it.
      </p>
      <div class="row">
        <a class="button small" href={path} target="_blank" rel="noopener">
          Open a screen
        </a>
        <CopyButton text={origin + path} label="Copy the screen link" />
      </div>
    </section>
  );
}

export function ClassSettings({ live }: { live: LiveClass }): JSX.Element {
  const { origin } = new URL(joinUrl(live.info) ?? location.href);
  const end = (): void =>
    confirmFirst({
      question: 'End this class?',
      consequence:
        'Every phone is told, and the join code stops working. The results are kept in its report.',
      yes: 'End class',
      goAhead: () => attempt(api('POST', `classes/${live.info.id}/end`)),
    });
  return (
    <>
      <Joining live={live} origin={origin} />
      <PairPhone live={live} origin={origin} />
      <ScreenLink live={live} origin={origin} />
      <AssistantLink origin={origin} />
      <div class="row">
        <button type="button" class="button" onClick={end}>
          End the class
        </button>
      </div>
    </>
  );
}
