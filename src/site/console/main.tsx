import { render, type JSX } from 'preact';
import { ignoreSecondTaps } from '../page/double-taps.ts';
import { page } from '../page/page.ts';
import { keepUsedLayers } from '../page/used-layers.ts';
import { WithMarkup } from '../page/WithMarkup.tsx';
import { key } from './key.ts';
import { PairingForm } from './PairingForm.tsx';
import { Session } from './Session.tsx';
import './console.css';

function NeedsServer(): JSX.Element {
  return (
    <main class="console-message stack">
      <h1>The console needs a running class</h1>
      <p>
        This copy of the site is static, so it has no room and no notes. Run <code>lectern start</code> in the
        course’s folder, and open the console link that it prints.
      </p>
      <p>
        <a href={`${page.base}${page.lecture.id}/slides/`}>Open the slides</a>
      </p>
    </main>
  );
}

function App(): JSX.Element {
  if (!page.live) return <NeedsServer />;
  return key.value === undefined ? <PairingForm /> : <Session key={key.value} presenterKey={key.value} />;
}

ignoreSecondTaps();
keepUsedLayers('localStorage');
render(
  <WithMarkup>
    <App />
  </WithMarkup>,
  document.getElementById('app') ?? document.body,
);
