import type { JSX } from 'preact';
import { joinUrl, shortAddress } from '../../ui/join-url.ts';
import { EditNotice } from './Course.tsx';
import type { LiveClass } from './live-class.ts';

function NobodyYet({ live: { info } }: { live: LiveClass }): JSX.Element {
  const address = joinUrl(info);
  return (
    <details class="card console-notice">
      <summary class="disclosure console-opener">
        <b>Nobody has connected yet.</b> If students are trying, the network may be keeping phones from this
        computer.
      </summary>
      <ol class="stack">
        <li>
          Try <b class="user-text">{address && shortAddress(address)}</b> on your own phone, on the students’
          Wi-Fi.
        </li>
        <li>If this computer is on several networks, pick another join address under Class.</li>
        <li>
          Let Node through this computer’s firewall, turn off any VPN, and start without{' '}
          <code>--host 127.0.0.1</code>.
        </li>
        <li>
          If the Wi-Fi keeps devices apart, open a tunnel and start again with <code>--public-url</code>, or
          use <code>lectern deploy</code>.
        </li>
      </ol>
    </details>
  );
}

export function Notices({ live }: { live: LiveClass }): JSX.Element {
  const desk = live.link.desk.value;
  return (
    <>
      {desk?.warnings.map((warning) => (
        <p key={warning} class="card console-notice" role="alert">
          {warning}
        </p>
      ))}
      <EditNotice />
      {desk?.joined === 0 && <NobodyYet live={live} />}
    </>
  );
}
