import { createApp } from 'astro/app/entrypoint';
import type { RenderView } from './props.ts';

const app = createApp({ streaming: false });

export const renderView: RenderView = async (view, props) => {
  const response = await app.render(new Request(`http://localhost/${view}`), { locals: { props } });
  if (!response.ok) throw new Error(`Lectern could not draw its ${view} page.\nPlease report this.`);
  return response.text();
};
