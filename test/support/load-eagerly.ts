// For mutation runs. A module that loads during a test would have its constants counted as that test's code, although
// a mutant in them is never switched on.
import '../../src/config/globs.js';
import '../../src/config/layer.js';
import '../../src/engine/index.js';
