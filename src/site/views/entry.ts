/// <reference types="vite/types/importMeta.d.ts" />
import { createRenderer, type Renderer } from '@astrojs/runtime/render';
import type { RenderView } from './props.ts';

type Component = Parameters<Renderer['renderToString']>[0];

const renderer = createRenderer();
const documents = import.meta.glob<Component>('./documents/*.astro', { eager: true, import: 'default' });

export const renderView: RenderView = (view, props) =>
  renderer.renderToString(documents[`./documents/${view}.astro`] as Component, { props });
