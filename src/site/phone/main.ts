// The styles are here and not in the app, which every later bundle imports: see build/shared-chunk.ts.
import './app.tsx';
import './door.css';
import './slide.css';
import './phone.css';
