import { HAS_SECRET } from '../page/link-secrets.ts';
import { PositionMachine, samePlace, type Direction, type Place, type Position } from '../page/position.ts';
import { showStep } from '../page/steps.ts';

const ADDRESS_RETRY_MS = 1000;

/** Draws the deck's position in the page. It is small enough to run inline, before reveal.js has arrived. */
export class Navigator {
  readonly machine = new PositionMachine({
    slides: () =>
      this.slides.map(({ dataset }) => ({ id: dataset.slide ?? '', steps: Number(dataset.steps) })),
    keepsOfflineMoves: true,
    onChange: (position) => this.#draw(position),
  });
  /** The deck only follows. */
  locked = false;
  /** Set once the rest of the deck has loaded, which from then on shows the slides. */
  onChange?: (position: Position) => void;
  /** Called until then, once this has shown a slide by itself. */
  onEarlyChange?: () => void;
  /** Called when someone at this deck turns the slides. */
  onAction?: () => void;
  /** Whether a click should go on past a step of the present slide, which has nothing to show here. */
  passesOver?: (place: Place) => boolean;
  #addressTimer: ReturnType<typeof setTimeout> | undefined;

  get slides(): HTMLElement[] {
    // A selector would go through every element of every slide.
    const children = [...(document.querySelector('.slides')?.children ?? [])] as HTMLElement[];
    return children.filter(({ classList }) => classList.contains('slide'));
  }

  get index(): number {
    return this.indexOf(this.machine.position.slide);
  }

  indexOf(id: string): number {
    return this.slides.findIndex((slide) => slide.dataset.slide === id);
  }

  /** Until a room says otherwise, no question has been revealed. */
  coverQuestions(): void {
    const questions = this.slides.filter(({ dataset }) => dataset.askedAt);
    this.machine.covered = Object.fromEntries(
      questions.map(({ dataset }) => [dataset.slide, Number(dataset.askedAt)]),
    );
  }

  click(direction: Direction): void {
    if (this.locked) return;
    this.onAction?.();
    let from: Position;
    do {
      from = this.machine.position;
      this.machine.click(direction);
    } while (!samePlace(from, this.machine.position) && this.passesOver?.(this.machine.position));
  }

  /** A fresh action by whoever is at this deck. Nothing else may move a class. */
  goTo(place: Place | undefined): void {
    if (this.locked || !place) return;
    this.onAction?.();
    this.machine.goTo(place);
    this.machine.setBlackout(false);
  }

  placeAt(index: number, step = 0): Place | undefined {
    const slide = this.slides[index]?.dataset.slide;
    return slide === undefined ? undefined : { slide, step };
  }

  /** The slide that an address's fragment names, by id or by number. */
  placeIn(hash: string, step = 0): Place | undefined {
    const name = hash.replace(/^#\/?/, '').split('/')[0] ?? '';
    const named = this.slides.findIndex(({ dataset }) => encodeURI(dataset.slide ?? '') === name);
    return this.placeAt(named >= 0 ? named : Number(name) - 1, step);
  }

  #draw(position: Position): void {
    const { slides, index } = this;
    showStep(slides[index] as HTMLElement, position.step);
    if (this.onChange) {
      this.onChange(position);
    } else {
      for (const slide of slides) slide.classList.toggle('present', slide === slides[index]);
      this.onEarlyChange?.();
    }
    this.#writeAddress();
  }

  /** The step is kept with the address, so that a reload comes back to it. */
  #writeAddress(): void {
    const { slide, step } = this.machine.position;
    clearTimeout(this.#addressTimer);
    // A link that was just pasted in must last until the page has reloaded with it.
    if (HAS_SECRET.test(location.hash)) return;
    if (location.hash === `#/${slide}` && (history.state as Partial<Place> | null)?.step === step) return;
    try {
      history.replaceState({ step }, '', `#/${slide}`);
    } catch {
      // Safari allows only so many changes at a time, and a held key passes that.
      this.#addressTimer = setTimeout(() => this.#writeAddress(), ADDRESS_RETRY_MS);
    }
  }
}
