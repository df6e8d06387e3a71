/** What a lecture takes from other sites. A page asks another site only when it is allowed to. */
import type { Element, Properties, Root } from 'hast';
import { isThisMachine } from '../../this-machine.ts';
import type { Reporter } from '../problem.ts';
import { element, replaceElement, text } from './html-tree.ts';

/** What a security policy can hold. Anything else in a host's name could add to the policy. */
const PLAIN_ORIGIN = /^https?:\/\/[a-z\d.-]+(?::\d+)?$/;

/** The address as a URL, if it is on another site. People write `localhost:5173` with no scheme. */
export function remoteUrl(address: string): URL | undefined {
  const written = address.trim().replace(/^\/\//, 'https://');
  const [, bareHost = ''] = /^([\w.-]+):\d/.exec(written) ?? [];
  const url = URL.parse(isThisMachine(bareHost) ? `http://${written}` : written);
  // Servers print these as their address, and a security policy cannot name them.
  if (url && /^(?:0\.0\.0\.0|\[::1\])$/.test(url.hostname)) url.hostname = 'localhost';
  return url && PLAIN_ORIGIN.test(url.origin) ? url : undefined;
}

export function noticeOfRemote(url: URL, line: number, { reporter }: { reporter: Reporter }): void {
  const shown = url.href.slice(0, 100);
  if (isThisMachine(url.hostname)) {
    reporter.notice(
      line,
      `${shown} needs a server on the lecturer’s machine.`,
      'Start it before the class. Phones cannot reach it.',
    );
  } else {
    reporter.notice(
      line,
      `${shown} needs the internet.`,
      'If the hall may have none, keep a copy in the course instead.',
    );
  }
}

/** A picture from another site waits in a `<template>`, behind a link. `src/site/page/remote-images.ts` takes it out. */
export function heldBackImage({ dataStep, loading, ...properties }: Properties, isInLink = false): Element {
  const src = String(properties.src);
  const words = `${properties.alt || 'A picture'} (from ${new URL(src).host})`;
  const template: Element = {
    ...element('template', {}),
    content: { type: 'root', children: [element('img', { ...properties, referrerPolicy: 'no-referrer' })] },
  };
  const label = element(isInLink ? 'span' : 'a', { href: isInLink ? undefined : src }, [text(words)]);
  return element('span', { className: ['remote'], dataStep }, [template, label]);
}

/** Holds back every such picture. This comes last, so that a slide's text and Markdown have the picture itself. */
export function holdBackImages(parent: Root | Element, isInLink = false): void {
  for (const node of parent.children) {
    if (node.type !== 'element') continue;
    if (node.tagName === 'img' && remoteUrl(String(node.properties.src)))
      replaceElement(node, heldBackImage(node.properties, isInLink));
    else holdBackImages(node, isInLink || node.tagName === 'a');
  }
}
