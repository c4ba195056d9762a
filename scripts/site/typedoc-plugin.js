import { build } from 'esbuild';
import {
  Comment,
  Converter,
  DocumentReflection,
  IndexEvent,
  JSX,
  PageEvent,
  ReferenceType,
  ReflectionKind,
  Renderer,
  Slugger,
  UnionType,
} from 'typedoc';
import { asOneWord, joinedTermsIn } from './search-terms.js';

/** `typedoc.json` lists the guides first, and the reference from this page on. */
const FIRST_REFERENCE = 'Variants';

export function load(app) {
  groupPages(app);
  namePoints(app);
  widenSearch(app);
  indexJoinedTerms(app);
  labelCells(app);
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

/** Lets a search find the home page, each section of a guide, and a member by a name such as `game.place`. */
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
    for (const [index, page] of [...searchResults.entries()]) {
      if (!page.isDocument()) continue;
      const [opening, ...sections] = sectionsOf(page, app.renderer.router);
      searchResults[index] = opening;
      searchResults.push(...sections);
    }
  });
}

/** Lets a search find a term such as `game-number`. One that has a row in a table is a hit of its own, and comes first. */
function indexJoinedTerms(app) {
  app.renderer.on(IndexEvent.PREPARE_INDEX, ({ searchResults, searchFields, searchFieldWeights }) => {
    const { router } = app.renderer;
    Object.assign(searchFieldWeights, { inComment: 1, inGuide: 3, subject: 30 });
    for (const [index, result] of [...searchResults.entries()]) {
      const text = Comment.combineDisplayParts(result.isDocument() ? result.content : partsOf(result));
      const terms = joinedTermsIn(`${result.name} ${text}`).map(asOneWord);
      const fields = { ...searchFields[index], [result.isDocument() ? 'inGuide' : 'inComment']: terms };
      // A guide's first line names its subject, such as `pente-viewer`.
      const isOpening = result.isDocument() && result.parent.isProject();
      if (isOpening) fields.subject = joinedTermsIn(text.trim().split('\n')[0]).map(asOneWord);
      searchFields[index] = fields;

      const firstCells = text.match(/^\| `[^|]*/gm) ?? [];
      for (const term of joinedTermsIn(firstCells.join())) {
        const row = new DocumentReflection(term, result, [], {});
        router.fullUrls.set(row, router.getFullUrl(result));
        // With no name in the index, `not-your-turn` does not crowd a search for `turn`.
        searchFields[searchResults.length] = { name: '', subject: asOneWord(term) };
        searchResults.push(row);
      }
    }
  });
}

function partsOf({ comment, signatures = [], getSignature }) {
  const comments = [comment, getSignature?.comment, ...signatures.map((signature) => signature.comment)];
  return comments
    .filter(Boolean)
    .flatMap(({ summary, blockTags }) => [...summary, ...blockTags.flatMap(({ content }) => content)]);
}

/** A page as one document for its opening, and one for each heading. */
function sectionsOf(page, router) {
  const slugger = new Slugger({ lowercase: true });
  return Comment.combineDisplayParts(page.content)
    .split(/^##+ /m)
    .map((text, index) => {
      const [line] = text.split('\n', 1);
      const heading = line.replaceAll('`', '');
      // TypeDoc leaves code out of an anchor.
      const anchor = slugger.slug(line.replace(/`.*?`/g, ''));
      const [name, parent, hash] = index === 0 ? [page.name, page.parent, ''] : [heading, page, `#${anchor}`];
      const section = new DocumentReflection(name, parent, [{ kind: 'text', text }], {});
      router.fullUrls.set(section, router.getFullUrl(page) + hash);
      return section;
    });
}

/** On a phone each row of a table is stacked, so its cells need their headings. */
function labelCells(app) {
  app.renderer.on(PageEvent.END, (page) => {
    page.contents = page.contents.replace(/<table>[^]*?<\/table>/g, (table) => {
      const labels = [...table.matchAll(/<th\b[^>]*>(.*?)<\/th>/g)].map(([, html]) =>
        html.replace(/<.*?>/g, ''),
      );
      let cell = 0;
      return table.replace(/<td\b/g, () => `<td data-label="${labels[cell++ % labels.length]}"`);
    });
  });
}

/** Adds the site's scripts, and links every page to the first guide and the example board. */
function addBoards(app) {
  const { createElement } = JSX;
  app.renderer.postRenderAsyncJobs.push(({ outputDirectory }) =>
    build({
      entryPoints: ['scripts/site/live-boards.ts', 'scripts/site/search-box.ts'],
      outdir: `${outputDirectory}/assets/scripts`,
      bundle: true,
      splitting: true,
      minify: true,
      format: 'esm',
      logLevel: 'error',
    }),
  );
  app.renderer.hooks.on('head.end', ({ model, relativeURL }) => {
    const names = model.isProject() || model.isDocument() ? ['search-box', 'live-boards'] : ['search-box'];
    const script = (name) =>
      createElement('script', { type: 'module', src: relativeURL(`assets/scripts/${name}.js`) });
    return createElement(JSX.Fragment, null, ...names.map(script));
  });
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
