"""Running models: in a child process, or from a cached ONNX export."""
