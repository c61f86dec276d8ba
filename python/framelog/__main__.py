"""The `framelog` command."""

import signal
import sys

from . import _native


def main() -> int:
    # The command ends on Ctrl-C as the binary does, and not by an exception.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["framelog", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
