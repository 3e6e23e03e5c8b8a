/**
 * Gathers a stream into one buffer as it arrives. Joining a raw frame's chunks afterwards would put a
 * copy of 10 MB on the way to every gesture, and keep them alive for the slow garbage collector.
 */
export class ByteSink {
  private buffer: Buffer;
  private length = 0;

  constructor(expectedLength: number) {
    this.buffer = Buffer.allocUnsafe(expectedLength);
  }

  get bytes(): Buffer {
    return this.buffer.subarray(0, this.length);
  }

  add(chunk: Uint8Array): void {
    const length = this.length + chunk.length;
    if (length > this.buffer.length) this.buffer = Buffer.concat([this.bytes], 2 * length);
    this.buffer.set(chunk, this.length);
    this.length = length;
  }
}
