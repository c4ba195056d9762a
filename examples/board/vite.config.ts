import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const PAGES = ['index', 'study', 'puzzles', 'stored'];

export default defineConfig({
  // Relative addresses, so that the built pages work under any path.
  base: './',
  build: {
    outDir: '../../site/play',
    emptyOutDir: true,
    rolldownOptions: { input: PAGES.map((page) => fileURLToPath(new URL(`${page}.html`, import.meta.url))) },
  },
});
