import { defineCommand } from '../command.js';

export const addCuda = defineCommand({
  usage: 'add-cuda',
  summary: "Download ONNX Runtime's CUDA provider into this installation",
  examples: [['$0 add-cuda', 'For an NVIDIA GPU on Linux']],
  flags: (parser) => parser,
  async run(_, { output, signal }) {
    const cuda = await import('../../runtime/cuda.js');
    const folder = cuda.runtimeFolder();
    output.progress({ message: "Downloading ONNX Runtime's CUDA provider" });
    await cuda.addCuda(folder, signal);
    const text =
      'The CUDA provider is in place. "ishift doctor --provider cuda" names any library that it lacks.';
    output.result(text, { type: 'cuda-added', folder });
  },
});
