// The same as the phone's. Naming it keeps the clicker's step, the lecturer's pick, off the reading page.
export { default } from './Phone.tsx';
