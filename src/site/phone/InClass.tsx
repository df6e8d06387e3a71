import type { ComponentChildren, JSX, TargetedKeyboardEvent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../client/link.ts';
import { preloadFace } from '../page/faces.ts';
import { LiveWidget } from '../page/LiveWidget.tsx';
import { page } from '../page/page.ts';
import { Away } from './Away.tsx';
import { useKeepFocus } from './keep-focus.ts';
import { extras, loadExtras } from './load-extras.ts';
import { Now, type Turning } from './Now.tsx';
import { Outcomes } from './Outcomes.tsx';
import { Title } from './Title.tsx';

const STANDING = Object.entries(page.kinds).flatMap(([kind, { tab }]) => (tab ? [{ kind, tab }] : []));
const TABS = ['Now', ...STANDING.map(({ tab }) => tab), 'Review', 'People'];

function Panel({ link, tab, ...turning }: { link: Link; tab: string } & Turning): JSX.Element {
  const kind = STANDING.find((standing) => standing.tab === tab)?.kind;
  if (tab === 'Now') return <Now link={link} {...turning} />;
  if (!kind) {
    if (!extras.value) void loadExtras();
    const Tab = extras.value?.[tab === 'Review' ? 'ReviewTab' : 'PeopleTab'];
    return Tab ? <Tab link={link} /> : <p class="muted">Loading…</p>;
  }
  const settings = page.kinds[kind]?.tabSettings?.[link.classInfo.value?.lecture ?? ''] ?? {};
  const widget = { id: kind, kind, settings, firstStep: 0, steps: 0 };
  return (
    <div class="widget phone-standing">
      <h2 class="visually-hidden">{tab}</h2>
      <LiveWidget link={link} widget={widget} face="Phone" place="phone" step={0} />
    </div>
  );
}

function widgetsOnShow(link: Link, tab: string, back: string | undefined): string[] {
  if (tab !== 'Now') return STANDING.filter((standing) => standing.tab === tab).map(({ kind }) => kind);
  const { slide = '', popup } = link.stage.value ?? {};
  const widgets = popup && !back ? [popup] : (link.slide(back || slide).value?.widgets ?? []);
  return widgets.map(({ id }) => id);
}

function Tabs({
  tab,
  onTab,
  news,
}: {
  tab: string;
  onTab: (tab: string) => void;
  news: boolean;
}): JSX.Element {
  function onKeyDown({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by) return;
    const index = (TABS.indexOf(tab) + by + TABS.length) % TABS.length;
    onTab(TABS[index] ?? tab);
    (currentTarget.children[index] as HTMLElement).focus();
  }
  return (
    <nav class="phone-tabs" aria-label="Sections">
      <div role="tablist" onKeyDown={onKeyDown}>
        {TABS.map((name) => (
          <button
            type="button"
            role="tab"
            aria-selected={name === tab}
            aria-controls="panel"
            tabIndex={name === tab ? 0 : -1}
            data-news={news && name === 'Now'}
            onClick={() => onTab(name)}
          >
            {name}
          </button>
        ))}
      </div>
    </nav>
  );
}

export function InClass({ link, recorded }: { link: Link; recorded: ComponentChildren }): JSX.Element {
  const stage = link.stage.value;
  const onShow = stage?.popup?.id ?? stage?.slide;
  const [{ tab, leftOn }, setPlace] = useState({ tab: 'Now', leftOn: onShow });
  const [back, setBack] = useState<string>();
  const online = link.status.value === 'online';
  const live = online && !link.stalled.value;
  const classInfo = link.classInfo.value;
  const title = stage && (stage.popup ?? link.slide(stage.slide).value)?.title;
  const panel = useKeepFocus();

  // Code is fetched a slide or two early, at a moment of each phone's own, so that a hall does not ask at once.
  useEffect(() => {
    const timer = setTimeout(
      () => stage?.upcoming.forEach((kind) => preloadFace(kind, 'Phone')),
      3000 + Math.random() * 4000,
    );
    return () => clearTimeout(timer);
  }, [stage?.upcoming.join()]);

  function openTab(name: string): void {
    setPlace({ tab: name, leftOn: onShow });
    setBack(undefined);
  }

  return (
    <>
      <header class="phone-header" data-online={live}>
        <h1>
          <Title {...classInfo} />
        </h1>
        {classInfo?.rehearsal && <span class="badge warn">Rehearsal</span>}
        <p class="phone-status" role="status">
          {live ? 'Live' : online ? 'No answer. Waiting…' : 'Offline. Reconnecting…'}
        </p>
        {/* Outside the panel, so that it is heard on every tab. */}
        <p class="visually-hidden" aria-live="polite" aria-atomic>
          {title && `Now showing: ${title}`}
        </p>
      </header>
      {recorded}
      <Outcomes link={link} live={live} onShow={widgetsOnShow(link, tab, back)} />
      <main class="phone-main">
        <div ref={panel} id="panel" role="tabpanel" aria-label={tab} class="phone-panel" tabIndex={0}>
          <Panel key={tab} link={link} tab={tab} back={back} setBack={setBack} />
        </div>
      </main>
      <Away
        link={link}
        lookingBack={Boolean(back)}
        elsewhere={tab !== 'Now'}
        onReturn={() => openTab('Now')}
      />
      <Tabs tab={tab} onTab={openTab} news={tab !== 'Now' && onShow !== leftOn} />
    </>
  );
}
