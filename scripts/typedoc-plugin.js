import { Converter, JSX, ReferenceType, ReflectionKind, UnionType } from 'typedoc';

/** Names each guide after its heading, shows `Point` by its name, and links every page to the board. */
export function load(app) {
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, document) => {
    const [first] = document.content;
    const [heading, title] = /^# (.*)\n?/.exec(first.text);
    document.name = title;
    first.text = first.text.slice(heading.length);
  });
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    const point = project.getReflectionsByKind(ReflectionKind.TypeAlias).find(({ name }) => name === 'Point');
    const link = () => ReferenceType.createResolvedReference('Point', point, project);
    for (const reflection of Object.values(project.reflections))
      if (reflection.type && reflection !== point) reflection.type = withPointNamed(reflection.type, link);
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
