import { defineConfig } from 'vitest/config';

const conditions = ['lectern-source', 'node', 'import', 'default'];
const wholeProduct = { fileParallelism: false, testTimeout: 60_000, hookTimeout: 120_000 };

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    expect: { poll: { timeout: 10_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,agents,demos,party,bench}/**/*.test.{ts,tsx}'],
          testTimeout: 30_000,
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
        test: { name: 'full', include: ['tests/full/**/*.test.ts'], ...wholeProduct, testTimeout: 600_000 },
      },
    ],
  },
});
