/** The layers, lowest first. A layer imports only from those before it. */
const layers = [
  ['errors'],
  ['files', 'network'],
  ['actions'],
  ['screen'],
  ['runtime'],
  ['vision'],
  ['device'],
  ['model'],
  ['episode'],
  ['phone'],
  ['agent'],
  ['session'],
  ['report'],
  ['suite', 'eval', 'mcp', 'library'],
  ['cli', 'index'],
];

const inside = (folders) => `^src/(${folders.join('|')})(/|\\.ts$)`;

module.exports = {
  forbidden: [
    ...layers.slice(0, -1).map((folders, row) => ({
      name: `${folders.join('-')}-imports-only-lower-layers`,
      from: { path: inside(folders) },
      to: { path: inside(layers.slice(row + 1).flat()) },
    })),
    { name: 'no-cycles', from: {}, to: { circular: true } },
    {
      name: 'phone-only-from-session-and-cli',
      from: { path: '^src/', pathNot: inside(['phone', 'session', 'cli']) },
      to: { path: inside(['phone']) },
    },
    {
      name: 'sharp-only-in-screen-and-drawing',
      from: { path: '^src/', pathNot: inside(['screen', 'phone']) },
      to: { path: 'node_modules/sharp/|^src/screen/sharp' },
    },
    {
      name: 'onnx-runtime-only-in-runtime',
      from: { path: '^src/', pathNot: inside(['runtime']) },
      to: { path: 'node_modules/onnxruntime-' },
    },
    {
      name: 'each-model-stays-in-its-folder',
      from: {
        path: '^src/(model/[^/]+|[^/]+)',
        pathNot: '^src/model/(open|loaded-model|example-maker|bundle/worker)',
      },
      to: { path: '^src/model/(mini|paper|remote)/', pathNot: '^src/$1.*' },
    },
    {
      name: 'no-dev-dependencies-in-src',
      from: { path: '^src/' },
      to: { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
