// The game has colours of its own, which are the same in both themes.
import type { JSX } from 'preact';
import type { Drawing } from '../../lib/drawing/shapes.tsx';

const OUTLINE = '#20140c';

function Scenery(): JSX.Element {
  return (
    <g stroke={OUTLINE} stroke-width={3} stroke-linejoin="miter" stroke-linecap="butt">
      <rect width={360} height={300} fill="#6b9cff" stroke="none" />
      <path fill="#fff" d="M28 66V50h14V36h18V24h28v12h16v14h16v16z" />
      <path fill="#2f9e44" d="M4 246v-18h14v-18h14v-18h14v-14h32v14h14v18h14v18h14v18z" />
      <path fill="#5fd13a" d="M266 246v-62h60v62zM258 184v-26h76v26z" />
      <path fill="#c8551b" d="M122 92h120v40H122zM1.5 246h357v52.5H1.5z" />
      <path fill="none" d="M122 112h120M142 92v20M222 112v20M0 272h360" />
      <path fill="none" stroke-width={26} stroke-dasharray="3 42" d="M22 259h338M44 285h316" />
      <path fill="#ffb428" d="M162 92h40v40h-40z" />
      <path fill="none" stroke-width={5} d="M174 108v-7h16v11h-8v6m0 4v5" />
    </g>
  );
}

function Bird(): JSX.Element {
  return (
    <g fill="none" stroke="#e0568c">
      <path stroke-width={5} d="M196 184l4 48l-4 54h-24M216 182l34 38l-48 12" />
      <path stroke-width={17} d="M156 156c-50 -14 -26 -52 -10 -74c18 -28 -4 -56 -28 -42" />
      <path fill="#f78fb3" d="M142 150c10 -44 86 -50 120 -14l38 34l-40 -4c-24 34 -104 36 -118 -16z" />
      <path d="M180 142c18 26 52 26 76 10M200 140c12 12 28 14 42 10" />
      <circle cx={116} cy={44} r={15} fill="#f78fb3" />
      <path fill="#6b4a55" stroke="none" d="M104 36c-22 4 -30 22 -24 42c6 -14 14 -20 28 -22z" />
      <circle cx={116} cy={41} r={3.5} fill={OUTLINE} stroke="none" />
    </g>
  );
}

function Sketch(): JSX.Element {
  return (
    <>
      <rect class="drawing-box" x={1.5} y={1.5} width={357} height={297} />
      <Bird />
    </>
  );
}

function Game(): JSX.Element {
  return (
    <>
      <Scenery />
      <g transform="translate(-20 -14) rotate(-14 180 150) scale(1.3)">
        <Bird />
      </g>
    </>
  );
}

export const flappyBird: Drawing = {
  width: 360,
  panels: [
    {
      Art: Scenery,
      alt: 'A platform game’s blocky scenery: bricks, a hill, a prize block and one short pipe.',
    },
    { Art: Sketch, alt: 'A smoothly drawn flamingo, which stands on one leg and faces left.' },
    { Art: Game, alt: 'The flamingo on the scenery. It faces backwards, and is too tall for the screen.' },
  ],
};
