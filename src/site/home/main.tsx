import { page, readJson } from '../page/page.ts';
import { drawInto } from '../page/slots.ts';
import { WithMarkup } from '../page/WithMarkup.tsx';
import '../reading/main.tsx';
import './home.css';
import { LiveNow } from './LiveNow.tsx';
import type { TermProps } from './term.ts';
import { Term } from './Term.tsx';

drawInto(
  document.querySelector('.term') as Element,
  <WithMarkup>
    <Term {...readJson<TermProps>('term-data')} />
  </WithMarkup>,
);
if (page.live) drawInto(document.querySelector('.live-slot') as Element, <LiveNow />);
