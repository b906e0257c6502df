// With `node --import`, runs the command line on ONNX Runtime's native build, to score a whole split in less time.

import { register } from 'node:module';

register('./resolve.mjs', import.meta.url);
