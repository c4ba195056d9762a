import { defineConfig } from 'vite';

/** Serves the built site as a static host does: an unknown path is not found, and a folder gets its slash. */
export default defineConfig({
  appType: 'mpa',
  build: { outDir: 'site' },
  plugins: [
    {
      name: 'slash-after-play',
      configurePreviewServer({ middlewares }) {
        middlewares.use(({ url }, response, next) => {
          if (url?.endsWith('/play')) response.writeHead(301, { location: `${url}/` }).end();
          else next();
        });
      },
    },
  ],
});
