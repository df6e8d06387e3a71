/**
 * The small files that nearly every page needs. The build has each page and widget import this, so that they come
 * as one file and not as twenty. None of them may import a stylesheet, which every widget would then repeat.
 */
import '../../client/stored.ts';
import '../../ui/Bars.tsx';
import '../../ui/class-link.ts';
import '../../ui/CopyButton.tsx';
import '../../ui/OptionText.tsx';
import '../../ui/plural.ts';
import '../../ui/use-activity.ts';
import './clicker.ts';
import './double-taps.ts';
import './layer-code.ts';
import './LiveWidget.tsx';
import './slots.ts';
import './theme.ts';
import './WithMarkup.tsx';
