export type { Link, Outcome } from '../client/link.ts';
export type {
  ActivityProps,
  ComposeProps,
  ConsoleProps,
  PhoneProps,
  Place,
  ScreenProps,
  WidgetProps,
} from './props.ts';
export { Bars, type BarRow } from './Bars.tsx';
export { Choices } from './Choices.tsx';
export { useClassLink } from './class-link.ts';
export { CopyButton } from './CopyButton.tsx';
export { useNow, useReducedMotion } from './hooks.ts';
export { joinUrl, shortAddress } from './join-url.ts';
export { percent } from './percent.ts';
export { plural } from './plural.ts';
export { QrCode } from './QrCode.tsx';
export { Saving } from './Saving.tsx';
export { useShrinkToFit } from './shrink-to-fit.ts';
export { storage } from './storage.ts';
export { isThisMachine } from '../this-machine.ts';
export { toggleStudentView } from './student-view.ts';
export { useActivity } from './use-activity.ts';
export { useList, type ListPart } from './use-list.ts';
export { People } from './People.tsx';
export { Radar, type RadarProps } from './radar/Radar.tsx';
export { OptionText } from './OptionText.tsx';
