import type { SlideLook } from './model.ts';
import type { SlideSettings } from './slide-settings.ts';
import { slideClass } from './styles/classes.ts';

type RenderSetting = (name: string, markdown: string) => Promise<{ html: string }>;

/** What a slide's settings ask of the views. Most slides ask nothing. */
export async function slideLook(
  settings: SlideSettings,
  render: RenderSetting,
): Promise<SlideLook | undefined> {
  const { classes = [], textSize, header, footer, logo, slideNumbers, transition } = settings;
  async function htmlOf(name: string, markdown: string | undefined): Promise<string | undefined> {
    return markdown && (await render(name, markdown)).html.replace(/^<p>((?:(?!<p>)[^])*)<\/p>$/, '$1');
  }
  const animation = { ...settings.animation, ...(transition && { 'data-transition': transition }) };
  const look: SlideLook = {
    classes: classes.length > 0 ? classes.map(slideClass) : undefined,
    textSize,
    header: await htmlOf('header', header || undefined),
    footer: await htmlOf('footer', footer),
    logo: await htmlOf('logo', logo && `<img src="${logo.replaceAll('"', '%22')}" alt="">`),
    hidesNumber: slideNumbers === false || undefined,
    animation: Object.keys(animation).length > 0 ? animation : undefined,
  };
  return Object.values(look).some((value) => value !== undefined) ? look : undefined;
}
