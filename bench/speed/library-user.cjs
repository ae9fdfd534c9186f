// The least that a program using the library does. Its argument is the library's path.
require(process.argv[2])
  .scan()
  .then(({ summary: { files, servers, errors } }) => {
    console.log(`${errors} errors; ${files} files and ${servers} servers read.`);
    process.exitCode = errors > 0 ? 1 : 0;
  });
