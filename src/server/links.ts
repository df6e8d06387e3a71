import type { OpenClass } from '../room/api/types.ts';
import type { Origins } from './addresses.ts';

export interface Links {
  site: string;
  present: string;
  console: string;
  screen: string;
  join: string;
}

export function linksTo(open: OpenClass, key: string, origins: Pick<Origins, 'presenter' | 'phones'>): Links {
  const shared = origins.phones[0] ?? origins.presenter;
  const lecture = encodeURIComponent(open.lecture);
  return {
    site: `${shared}/`,
    present: `${origins.presenter}/${lecture}/slides/#key=${key}`,
    console: `${origins.presenter}/${lecture}/console/#key=${key}`,
    screen: `${shared}/${lecture}/slides/#screen=${open.screenToken}`,
    join: `${shared}/join/#${open.code}`,
  };
}
