import { withClassLink } from '../lib/transports/with-class-link.tsx';
import Screen from './Screen.tsx';

export default withClassLink(Screen);
