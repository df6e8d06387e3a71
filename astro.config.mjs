import { defineConfig } from 'astro/config';
import lectern from 'lectern';

export default defineConfig({ integrations: [lectern()] });
