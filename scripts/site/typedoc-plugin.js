import { build } from 'esbuild';
import {
  Converter,
  DocumentReflection,
  IndexEvent,
  JSX,
  ReferenceType,
  ReflectionKind,
  Renderer,
  UnionType,
} from 'typedoc';

/** `typedoc.json` lists the guides first, and the reference from this page on. */
const FIRST_REFERENCE = 'Variants';

export function load(app) {
  groupPages(app);
  namePoints(app);
  widenSearch(app);
  addBoards(app);
}

/** Names each page after its heading, and files it under Guides, Reference or API. */
function groupPages(app) {
  let category = 'Guides';
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, document) => {
    const [first] = document.content;
    const [heading, title] = /^# (.*)\n?/.exec(first.text);
    document.name = title;
    first.text = first.text.slice(heading.length);
    if (title === FIRST_REFERENCE) category = 'Reference';
    document.frontmatter.category = category;
  });
  // A category sorts its entries by their folders, which would put the main one in the middle.
  app.renderer.on(Renderer.EVENT_BEGIN, ({ project }) => {
    project.categories.find(({ title }) => title === 'API').children.sort((a, b) => a.id - b.id);
  });
}

/** Lets a search find the home page, and a member by a name such as `game.place`. */
function widenSearch(app) {
  app.renderer.on(IndexEvent.PREPARE_INDEX, ({ searchResults, searchFields, searchFieldWeights }) => {
    searchFieldWeights.member = searchFieldWeights.name;
    for (const [index, { name, parent }] of searchResults.entries())
      if (parent.kindOf(ReflectionKind.ClassOrInterface))
        searchFields[index].member = `${parent.name}.${name}`;

    const [{ project }] = searchResults;
    const home = new DocumentReflection('Home', project, project.readme, {});
    app.renderer.router.fullUrls.set(home, 'index.html');
    searchResults.push(home);
  });
}

/** Brings the pages' own boards to life, and links every page to the first guide and the example board. */
function addBoards(app) {
  const { createElement } = JSX;
  app.renderer.postRenderAsyncJobs.push(({ outputDirectory }) =>
    build({
      entryPoints: ['scripts/site/live-boards.ts'],
      outdir: `${outputDirectory}/assets/boards`,
      bundle: true,
      splitting: true,
      minify: true,
      format: 'esm',
      logLevel: 'error',
    }),
  );
  app.renderer.hooks.on('head.end', ({ model, relativeURL }) =>
    model.isProject() || model.isDocument()
      ? createElement('script', { type: 'module', src: relativeURL('assets/boards/live-boards.js') })
      : createElement(JSX.Fragment, null),
  );
  app.renderer.hooks.on('sidebar.begin', ({ relativeURL }) => {
    const link = (path, text) =>
      createElement('p', null, createElement('a', { href: relativeURL(path) }, text));
    return createElement(
      'div',
      { class: 'first-links' },
      link('documents/Getting_started.html', 'Get started'),
      link('play/index.html', 'Play in the browser'),
    );
  });
}

/** Shows the type `Point` by its name. */
function namePoints(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    const point = project.getReflectionsByKind(ReflectionKind.TypeAlias).find(({ name }) => name === 'Point');
    const link = () => ReferenceType.createResolvedReference('Point', point, project);
    for (const reflection of Object.values(project.reflections))
      if (reflection.type && reflection !== point) reflection.type = withPointNamed(reflection.type, link);
  });
}

/** The compiler expands `Point` into a template for each column, and forgets its name. No other public type has templates. */
function withPointNamed(type, link) {
  for (const key of ['elementType', 'target'])
    if (type[key]?.type) type[key] = withPointNamed(type[key], link);
  for (const key of ['types', 'typeArguments', 'elements'])
    type[key] &&= type[key].map((part) => withPointNamed(part, link));
  const others =
    type.type === 'union' ? type.types.filter((part) => part.type !== 'templateLiteral') : undefined;
  if (others === undefined || others.length === type.types.length) return type;
  return others.length === 0 ? link() : new UnionType([link(), ...others]);
}
