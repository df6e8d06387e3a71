import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Markup } from '../../ui/OptionText.tsx';

/** What stands between the options of an answer that has several. */
const BETWEEN_OPTIONS = /(; | → )/;

/** A title or an answer, with its maths typeset if the page has the HTML for it. Any other text stays text. */
export function Typeset({ text = '' }: { text: string | undefined }): JSX.Element {
  const markup = useContext(Markup) as [text: string, html: string][] | undefined;
  const htmlOf = (words: string): string | undefined => markup?.find(([plain]) => plain === words)?.[1];
  const parts = htmlOf(text) ? [text] : text.split(BETWEEN_OPTIONS);
  if (!parts.some(htmlOf)) return <>{text}</>;
  return (
    <>
      {parts.map((part) => {
        const html = htmlOf(part);
        return html ? <span dangerouslySetInnerHTML={{ __html: html }} /> : part;
      })}
    </>
  );
}
