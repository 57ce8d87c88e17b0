import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Tablehand needs Python 3.11 to 3.14, and this is Python " + sys.version.split()[0] + ".")

from assistant.cli import main

sys.exit(main())
