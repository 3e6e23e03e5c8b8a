/** The networks of an ishift-mini checkpoint, as training exports them. */
export const MINI_GRAPHS = ['embed', 'decoder', 'closer', 'answer', 'projector'].map(
  (name) => `${name}.onnx`,
);
export const ICON_NAMES_FILE = 'icon-names.json';

const FORMATS = [/^model(-\d+-of-\d+)?\.safetensors$/, /^pytorch_model(-\d+-of-\d+)?\.bin$/];

/** The files that hold a checkpoint's weights, out of all in its folder. Safetensors are preferred. */
export function weightFilesAmong(names: readonly string[]): string[] {
  const sets = FORMATS.map((format) => names.filter((name) => format.test(name)).sort());
  return sets.find((set) => set.length > 0) ?? [];
}

/** The first missing shard, going by names such as `model-00001-of-00003`. */
export function missingShardOf(files: readonly string[]): string | undefined {
  for (const file of files) {
    const [, stem, total, extension] = /^(.+)-\d+-of-(\d+)(\..+)$/.exec(file) ?? [];
    for (let shard = 1; total && shard <= Number(total); shard++) {
      const name = `${stem}-${String(shard).padStart(total.length, '0')}-of-${total}${extension}`;
      if (!files.includes(name)) return name;
    }
  }
  return undefined;
}
