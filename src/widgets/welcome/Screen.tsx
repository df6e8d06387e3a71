import { joinUrl, QrCode, type ScreenProps, shortAddress, toggleStudentView, useNow } from 'lectern/ui';
import type { JSX } from 'preact';
import type welcome from './activity.ts';
import { Lamp } from './Lamp.tsx';

function Clock(): JSX.Element {
  const now = useNow();
  const time = new Date(now).toLocaleTimeString([], { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
  return <p class="welcome-clock">{now ? time : '\u00a0'}</p>;
}

function Invitation({ link, place }: ScreenProps<typeof welcome>): JSX.Element {
  const classInfo = link?.mode === 'live' ? link.classInfo.value : undefined;
  const url = joinUrl(classInfo);
  if (!url) {
    const solo = link?.mode === 'solo' || place === 'print';
    return (
      <p class="welcome-absent muted">
        {solo ? 'In class, the code to join by is here.' : 'The code to join by appears here.'}
      </p>
    );
  }
  return (
    <div class="welcome-join">
      <QrCode text={url} label="QR code to join the class" />
      <p class="user-text" dir="ltr">
        {shortAddress(url)}
      </p>
      <p class="welcome-code">{classInfo?.joining?.code}</p>
    </div>
  );
}

export default function WelcomeScreen(props: ScreenProps<typeof welcome>): JSX.Element {
  const { settings, view, act, link, presenting, place } = props;
  const live = link?.mode === 'live';
  const switchLamp = (recording: boolean): void => void act('setRecording', { recording });
  return (
    <div class="welcome">
      <div class="welcome-about">
        <div>
          <p class="welcome-lecture">{settings.lecture}</p>
          <p class="muted">{settings.course}</p>
        </div>
        {place !== 'print' && (
          <div class="stack">
            <div class="welcome-figures">
              <Clock />
              {live && (
                <p class="welcome-count">
                  <b>{link.presence.value.count}</b> here
                </p>
              )}
            </div>
            <div class="row welcome-controls">
              <Lamp on={view.recording} onSwitch={presenting ? switchLamp : undefined} />
              {presenting && (
                <button type="button" class="button small" onClick={toggleStudentView}>
                  Open a student’s view
                </button>
              )}
            </div>
          </div>
        )}
      </div>
      <Invitation {...props} />
    </div>
  );
}
