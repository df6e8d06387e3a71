import type { JSX } from 'preact';
import { Arrow, Box, Chip, Label, Pipe, type Drawing } from '../../lib/drawing/shapes.tsx';

interface Props {
  width: number;
  up?: string;
  down?: string;
  /** The ways that run through a connection that is held open. */
  held?: 'down' | 'both';
  /** What the server has for this tab. Without a held connection, it does not last. */
  server: string;
  /** The server has a process for the tab. */
  process?: boolean;
  tab?: string;
}

const [TOP, BOTTOM] = [110, 244];

/** A server over a tab, so that "up" and "down" are what they say. */
function Connection({ width, up, down, held, server, process, tab = 'Tab' }: Props): JSX.Element {
  const middle = width / 2;
  const level = (TOP + BOTTOM) / 2;
  const [upX, downX] = held === 'both' ? [middle - 11, middle + 11] : [middle - 20, middle + 14];
  return (
    <>
      {held === 'both' && <Pipe x={middle} top={TOP} bottom={BOTTOM} width={52} />}
      {held === 'down' && <Pipe x={downX} top={TOP} bottom={BOTTOM} width={32} />}
      <Box at={[2, 2]} size={[width - 4, TOP - 2]} name="Server" />
      <Chip
        at={[middle, 76]}
        width={width - 28}
        tone={process ? 'hue-4' : held ? 'hue-3' : 'muted'}
        text={server}
        fleeting={!held}
      />
      <Box at={[2, BOTTOM]} size={[width - 4, 54]} name={tab} />
      {up && <Arrow from={[upX, BOTTOM - 12]} to={[upX, TOP + 12]} tone="hue-2" />}
      {up && <Label at={[(middle - 28) / 2, level - 16]} tone="hue-2" text={up} />}
      {down && <Arrow from={[downX, TOP + 12]} to={[downX, BOTTOM - 12]} tone="accent" />}
      {down && <Label at={[width - (middle - 32) / 2, level + 16]} tone="accent" text={down} />}
    </>
  );
}

function drawing(width: number, panels: (Omit<Props, 'width'> & { alt: string })[]): Drawing {
  return {
    width,
    panels: panels.map(({ alt, ...props }) => ({ alt, Art: () => <Connection width={width} {...props} /> })),
  };
}

export const heldOpen = drawing(272, [
  {
    up: 'poll',
    down: 'reply',
    server: 'nothing',
    alt: 'A poll goes up and a reply comes down. The server keeps nothing.',
  },
  {
    up: 'request',
    down: 'event',
    held: 'down',
    server: 'a response',
    alt: 'Events come down a response that the server keeps open. Requests go up outside it.',
  },
  {
    up: 'message',
    down: 'message',
    held: 'both',
    server: 'a socket',
    alt: 'Messages go both ways through a socket that the server keeps open.',
  },
  {
    up: 'event',
    down: 'patch',
    held: 'both',
    server: 'socket + process',
    process: true,
    alt: 'Events go up a socket and patches come down it. The server keeps the socket and a process.',
  },
]);

export const twoMounts = drawing(360, [
  {
    up: 'GET',
    down: 'whole page',
    server: 'mount/3, then forgets',
    tab: 'Tab shows the page',
    alt: 'A request goes up. The server runs mount/3, sends a whole page and keeps nothing.',
  },
  {
    up: 'connect',
    held: 'both',
    server: 'mount/3 again, and stays',
    process: true,
    tab: 'Tab opens a socket',
    alt: 'The tab opens a socket. The server runs mount/3 again, in a process that stays.',
  },
  {
    up: 'event',
    down: 'patch',
    held: 'both',
    server: 'the same process',
    process: true,
    tab: 'Tab is live',
    alt: 'Events go up the socket to that process, and patches come down.',
  },
]);

export const pullOrPush = drawing(460, [
  {
    up: 'any news?',
    down: 'no, no, no, yes',
    server: 'speaks when it is asked',
    tab: 'Tab keeps asking',
    alt: 'The tab asks again and again, and mostly hears no.',
  },
  {
    down: 'news!',
    held: 'down',
    server: 'speaks when there is news',
    tab: 'Tab keeps a line open',
    alt: 'News comes down a connection that is held open.',
  },
]);
