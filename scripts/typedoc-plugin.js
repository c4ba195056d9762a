import { Converter, JSX } from 'typedoc';

/** Names each guide after its heading, and links every page to the board, wherever the site is hosted. */
export function load(app) {
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, document) => {
    const [first] = document.content;
    const [heading, title] = /^# (.*)\n?/.exec(first.text);
    document.name = title;
    first.text = first.text.slice(heading.length);
  });
  app.renderer.hooks.on('sidebar.begin', (context) => {
    const link = JSX.createElement(
      'a',
      { href: context.relativeURL('play/index.html') },
      'Play in the browser',
    );
    return JSX.createElement('p', null, JSX.createElement('strong', null, link));
  });
}
