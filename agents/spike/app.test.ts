import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { appEnvironment } from './app.ts';

const NODE_FOLDER = dirname(process.execPath);

test('on Windows, an app keeps Path, and has one spelling of each name', () => {
  const env = { Path: 'C:\\Windows;C:\\Git', SystemRoot: 'C:\\Windows', Port: '80', Ssh_Auth_Sock: 'pipe' };
  expect(appEnvironment('127.0.0.1', 4001, env, 'win32')).toEqual({
    PATH: `C:\\Windows;C:\\Git;${NODE_FOLDER}`,
    SYSTEMROOT: 'C:\\Windows',
    HOST: '127.0.0.1',
    PORT: '4001',
  });
});

test('elsewhere, names that differ in case are different variables', () => {
  const env = { PATH: '/bin', Path: 'other', SSH_AUTH_SOCK: '/agent', API_KEY: 'secret' };
  expect(appEnvironment('127.0.0.1', 4001, env, 'linux')).toEqual({
    PATH: `/bin:${NODE_FOLDER}`,
    Path: 'other',
    HOST: '127.0.0.1',
    PORT: '4001',
  });
});
