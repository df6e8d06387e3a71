import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const conditions = ['lectern-source', 'node', 'import', 'default'];
const wholeProduct = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    // A browser test spends much of its time waiting, so even two cores have room for two.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    expect: { poll: { timeout: 20_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,agents,demos,party,bench}/**/*.test.{ts,tsx}'],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'product',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/full/**'],
          ...wholeProduct,
        },
      },
      {
        extends: true,
        test: {
          name: 'full',
          include: ['tests/full/**/*.test.ts'],
          ...wholeProduct,
          fileParallelism: false,
          testTimeout: 600_000,
        },
      },
    ],
  },
});
