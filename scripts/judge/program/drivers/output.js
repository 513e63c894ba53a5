// process.exit() drops what has not yet gone into a pipe. A site's stdout is a file, which loses
// nothing, so here a write to the pipe waits until it is through.

const pipe = process.stdout._handle;
if (pipe && pipe.setBlocking) pipe.setBlocking(true);
