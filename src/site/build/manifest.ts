import { hash } from 'node:crypto';
import { toHtml } from 'hast-util-to-html';
import type { Lecture, Picture, Slide, WidgetUse } from '../../lecture/model.ts';
import { element } from '../../lecture/render/html-tree.ts';
import { layerId } from '../../room/annotation.ts';
import { likenessesIn } from '../../room/api/moved-results.ts';
import type { Manifest, ManifestLecture, PhoneSlide, PlacedWidget } from '../../room/manifest.ts';
import { askedBy } from './questions.ts';
import type { Widgets } from './widgets.ts';

export function placed({ id, kind, settings, firstStep, steps }: WidgetUse): PlacedWidget {
  return { id, kind, settings, firstStep, steps };
}

/** A slide's HTML away from the projector, where a background that is there to be looked at becomes a picture. */
export function readableHtml({ html, background = {} }: Slide): string {
  const { image, pictures = image ? [{ image, alt: '', style: '', isContent: false }] : [] } = background;
  const shown = pictures.filter(({ isContent }) => isContent || !html.trim());
  const images = shown.map(
    ({ image: src, alt, placeholder }: Picture) =>
      `<p>${placeholder ?? toHtml(element('img', { src, alt, loading: 'lazy' }))}</p>`,
  );
  return html + images.join('');
}

/** What the box around a slide's text needs for the lecture's styles to reach it. */
function lookOf({ look, format, language, direction }: Lecture, slide: Slide): PhoneSlide['look'] {
  const styles = look && { classes: slide.look?.classes?.join(' '), format, stylesheet: look.address };
  return direction ? { ...styles, lang: language, dir: direction } : styles;
}

export function usesIn(lecture: Lecture): WidgetUse[] {
  return lecture.slides.flatMap((slide) => slide.widgets);
}

/** Widgets with a tab are in every class, with the settings of their tag if the lecture has one. */
export function standingIn(lecture: Lecture, { catalogue }: Widgets): WidgetUse[] {
  return Object.entries(catalogue).flatMap(([kind, widget]) => {
    if (!widget.tab) return [];
    const use = usesIn(lecture).find((candidate) => candidate.kind === kind);
    const settings = use?.settings ?? ((widget.props.safeParse({}).data ?? {}) as WidgetUse['settings']);
    return { id: kind, kind, line: 1, settings, secrets: {}, firstStep: 0, steps: 0, markdown: '' };
  });
}

function layersIn({ folders }: Widgets): PlacedWidget[] {
  const kinds = Object.keys(folders).filter((kind) => folders[kind]?.Layer);
  return kinds.map((kind) => ({ id: layerId(kind), kind, settings: {}, firstStep: 0, steps: 0 }));
}

export function secretsIn(lecture: Lecture): ManifestLecture['secrets'] {
  const secretive = usesIn(lecture).filter(({ secrets }) => Object.keys(secrets).length > 0);
  return Object.fromEntries(secretive.map(({ id, secrets }) => [id, secrets]));
}

/** A slide's words without its heading, which is nearly always their first line. */
function promptOf({ html, text, title }: Slide): string {
  const lines = text.split('\n');
  const heading = html.startsWith('<h2 class="slide-title') ? 0 : lines.indexOf(title);
  return lines.filter((_, index) => index !== heading).join('\n');
}

/**
 * For each slide, a digest by which a student's review knows it after an edit. It leaves the title out, so that a
 * slide may be retitled, unless only the title tells it from another.
 */
export function digestsOf({ slides }: Lecture, widgets: Widgets): string[] {
  const bodies = slides.map((slide) => {
    const uses = slide.widgets
      .filter((use) => !use.readingOnly)
      .map((use) => askedBy(use, widgets) ?? use.kind);
    return JSON.stringify([promptOf(slide), uses]);
  });
  return slides.map((slide, index) => {
    const body = bodies[index] ?? '';
    const standsOut = promptOf(slide) !== '' && bodies.indexOf(body) === bodies.lastIndexOf(body);
    return hash('sha256', standsOut ? body : slide.title + body, 'base64url').slice(0, 8);
  });
}

/** It is public, so it depends on no notes or secrets. */
export function revisionOf({ title, slides, look: styles }: Lecture): string {
  const shown = slides.map(({ id, title, layout, background, look, html, widgets }) => [
    id,
    title,
    layout,
    background,
    look,
    html.length,
    widgets.map(placed),
  ]);
  // The HTML is most of the lecture, and is not worth escaping as JSON.
  const text = JSON.stringify([title, shown, styles?.deck]) + slides.map(({ html }) => html).join('');
  return hash('sha256', text, 'base64url').slice(0, 12);
}

function manifestLecture(lecture: Lecture, widgets: Widgets, isEarly: boolean): ManifestLecture {
  const digests = digestsOf(lecture, widgets);
  const markup = new Map(lecture.markup);
  return {
    id: lecture.id,
    title: lecture.title,
    titleHtml: markup.get(lecture.title),
    revision: revisionOf(lecture),
    answersFrom: lecture.answersFrom,
    isEarly: isEarly || undefined,
    slides: lecture.slides.map((slide, index) => {
      const { id, title, steps, notes, text, widgets: uses } = slide;
      const onSlide = uses.filter((use) => !use.readingOnly).map(placed);
      return {
        id,
        title,
        titleHtml: markup.get(title),
        digest: digests[index],
        html: readableHtml(slide),
        look: lookOf(lecture, slide),
        steps,
        notes,
        text,
        prompt: promptOf(slide),
        widgets: onSlide,
      };
    }),
    standing: standingIn(lecture, widgets).map(placed),
    layers: layersIn(widgets),
    secrets: secretsIn(lecture),
  };
}

export function manifestOf(
  released: Lecture[],
  early: Lecture[],
  widgets: Widgets,
  build: string,
  heldBack: Lecture[] = [],
): Manifest {
  let lectures: Manifest['lectures'] | undefined;
  return {
    build,
    // Under `dev`, most builds are replaced before a room needs this.
    get lectures() {
      lectures ??= Object.fromEntries(
        [...released, ...early].map((lecture) => [
          lecture.id,
          manifestLecture(lecture, widgets, early.includes(lecture)),
        ]),
      );
      return lectures;
    },
    get heldBack() {
      return heldBack.flatMap((each) =>
        likenessesIn(manifestLecture(each, widgets, false), widgets.activities),
      );
    },
  };
}
