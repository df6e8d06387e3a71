import type { JSX } from 'preact';
import { useCallback, useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { layerId } from '../../room/annotation.ts';
import type { AnyActivity } from '../../room/activity.ts';
import type { KeyPress, LayerProps } from '../../ui/layer/props.ts';
import { hasFace, loadFace } from '../page/faces.ts';
import { waiting, wantedLayers } from '../page/layer-keys.ts';
import { NO_ROOM } from '../page/LiveWidget.tsx';
import { useLoaded } from '../page/use-loaded.ts';
import './layers.css';

export type LayersProps = Omit<LayerProps<AnyActivity>, 'id' | 'act' | 'view' | 'onKey'> & {
  /** The slide's `color-scheme`. */
  scheme: string | undefined;
};

/** Later than this, what was done while a layer loaded would come as a surprise. */
const REPLAY_WITHIN_MS = 5000;

function replayPointer(): void {
  const events = waiting.pointer?.filter(({ timeStamp }) => performance.now() - timeStamp < REPLAY_WITHIN_MS);
  waiting.pointer = undefined;
  // With nothing over the slide yet, a drag selects its text.
  if (events?.length) getSelection()?.removeAllRanges();
  for (const event of events ?? []) {
    // From the first press that reached the layer by itself, it has had them all.
    if (event.type === 'pointerdown' && (event.target as Element).closest('.layer')) return;
    const target = document.elementFromPoint(event.clientX, event.clientY);
    if (target?.closest('.layer')) target.dispatchEvent(new PointerEvent(event.type, event));
  }
}

function listenForKeys(kind: string, listener: (press: KeyPress) => void): () => void {
  return waiting.presses.subscribe((presses) => {
    const own = presses.filter((press) => press.kind === kind);
    if (own.length === 0) return;
    waiting.presses.value = presses.filter((press) => press.kind !== kind);
    own.forEach(listener);
    // By then the layer has drawn whatever its key brings up.
    setTimeout(replayPointer);
  });
}

function Layer({ kind, ...props }: Omit<LayersProps, 'scheme'> & { kind: string }): JSX.Element {
  const { link } = props;
  const id = layerId(kind);
  const [error] = useErrorBoundary(console.error) as [unknown, unknown];
  const Face = useLoaded(() => loadFace(kind, 'Layer'), kind);
  const onKey = useCallback((listener: (press: KeyPress) => void) => listenForKeys(kind, listener), [kind]);
  useLayoutEffect(() => link?.watch(`activity:${id}`), [link, id]);
  const view = link?.activity(id).value?.view ?? null;
  const act = async (action: string, input: unknown): Promise<unknown> =>
    link?.act(id, action, input) ?? NO_ROOM;
  return <div class="layer">{Face && !error && <Face {...props} {...{ id, view, act, onKey }} />}</div>;
}

/** The layers that the class is using, or that someone at this page has asked for. */
export function Layers({ scheme, ...props }: LayersProps): JSX.Element {
  const kinds = new Set([...Object.keys(props.link?.stage.value?.layers ?? {}), ...wantedLayers.value]);
  return (
    <div class="layers" data-place={props.place} data-scheme={scheme}>
      {[...kinds].sort().map((kind) => hasFace(kind, 'Layer') && <Layer key={kind} kind={kind} {...props} />)}
    </div>
  );
}
