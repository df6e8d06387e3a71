import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Typeset } from '../page/Typeset.tsx';
import type { LiveClass } from './live-class.ts';
import { searchSlides } from './search.ts';
import './jump.css';

/** Finds a slide by its number or any of its words. With no words, it lists the whole lecture. */
export function Jump({ live: { lecture, remote, stage } }: { live: LiveClass }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState(0);
  const found = open ? searchSlides(lecture.slides, query) : [];

  useEffect(
    () => void document.getElementById(`jump-${chosen}`)?.scrollIntoView({ block: 'nearest' }),
    [chosen, open],
  );

  /** The whole list starts at the class's slide, so that a stray Enter moves nobody. */
  function search(words: string): void {
    setQuery(words);
    setChosen(words.trim() ? 0 : stage.index);
    setOpen(true);
  }

  function finish(slide?: string): void {
    if (slide && (query || slide !== stage.slide)) remote.goTo({ slide, step: 0 });
    setQuery('');
    // Gives the arrow keys back to the slides.
    input.current?.blur();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown') setChosen(Math.min(chosen + 1, found.length - 1));
    else if (event.key === 'ArrowUp') setChosen(Math.max(chosen - 1, 0));
    else if (event.key === 'Enter' && !event.isComposing && found[chosen]) finish(found[chosen].id);
    else if (event.key === 'Escape') finish();
    else return;
    event.preventDefault();
  }

  return (
    <div class="console-jump">
      <input
        ref={input}
        id="jump"
        class="field"
        role="combobox"
        aria-label="Jump to a slide"
        aria-expanded={found.length > 0}
        aria-controls="jump-found"
        aria-activedescendant={found[chosen] && `jump-${chosen}`}
        placeholder="Search to jump to a slide"
        autocomplete="off"
        value={query}
        onFocus={() => search(query)}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => search(currentTarget.value)}
      />
      <ul
        id="jump-found"
        class="card"
        role="listbox"
        aria-label="Slides"
        hidden={found.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {found.map((slide, index) => (
          <li
            key={slide.id}
            id={`jump-${index}`}
            role="option"
            aria-selected={index === chosen}
            onClick={() => finish(slide.id)}
          >
            <span class="muted">{lecture.slides.indexOf(slide) + 1}</span> <Typeset text={slide.title} />
          </li>
        ))}
      </ul>
      {open && found.length === 0 && (
        <p class="card muted" role="status">
          No slide has those words.
        </p>
      )}
    </div>
  );
}
