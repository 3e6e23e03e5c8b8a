// ONNX Runtime reports to Microsoft unless this is set before it loads. A worker's environment is only
// a copy that native code cannot see, so the main thread imports this file too.
process.env.ORT_DISABLE_TELEMETRY ??= '1';
