import { register } from "tsx/esm/api";

// A worker thread does not inherit the loader that runs the server from its source.
register();
