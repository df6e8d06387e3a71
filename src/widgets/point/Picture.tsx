import { OptionText } from 'lectern/ui';
import type { ComponentChildren, JSX } from 'preact';
import { areaOf, type Picture as Source, type Point, type Region, type Spot } from './marking.ts';
import './picture.css';

interface Props {
  picture: Source;
  /** The places to outline as right. */
  right?: Point['right'];
  /** A student's own choice. */
  pin?: Point['input']['place'];
  onTap?: (spot: Spot) => void;
  /** Drawn over the picture, under the outlines. */
  children?: ComponentChildren;
}

function spotOf({ clientX, clientY, currentTarget }: MouseEvent): Spot {
  const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
  const percent = (share: number): number => Math.round(100 * Math.max(0, Math.min(1, share)));
  return { x: percent((clientX - left) / width), y: percent((clientY - top) / height) };
}

function middleOf(region: Region): Spot {
  return 'radius' in region ? region : { x: region.x + region.width / 2, y: region.y + region.height / 2 };
}

/** The picture, in a box of just its shape, so that a percentage means the same place on every screen. */
export function Picture({ picture, right = [], pin, onTap, children }: Props): JSX.Element {
  const regions = right.filter((region) => typeof region === 'object');
  return (
    <div class="point-frame">
      <div
        class="point-picture"
        style={{ '--ratio': picture.ratio }}
        data-tappable={onTap !== undefined}
        onClick={onTap && ((event) => onTap(spotOf(event)))}
      >
        <OptionText text={picture.alt} />
        {children}
        {regions.map((region) => {
          const isCircle = 'radius' in region;
          const size = isCircle
            ? { width: `${2 * region.radius}%`, height: `${2 * region.radius * picture.ratio}%` }
            : { width: `${region.width}%`, height: `${region.height}%` };
          const style = { left: `${region.x}%`, top: `${region.y}%`, ...size };
          return <span class="point-region" aria-hidden="true" data-circle={isCircle} style={style} />;
        })}
        {regions.length > 0 && (
          <p class="visually-hidden">
            The right place is outlined. {regions.map((region) => areaOf(middleOf(region))).join('. ')}.
          </p>
        )}
        {typeof pin === 'object' && pin && (
          <span class="point-pin" style={{ left: `${pin.x}%`, top: `${pin.y}%` }} />
        )}
      </div>
    </div>
  );
}
