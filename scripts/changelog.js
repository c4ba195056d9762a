// Changesets' own format starts each entry with a commit's hash, which tells a reader nothing.
export default {
  getReleaseLine: ({ summary }) => `- ${summary.replaceAll('\n', '\n  ')}`,
  getDependencyReleaseLine: () => '',
};
