#!/usr/bin/env python3
"""Django's command line. `caro` is the same, but serves the site when given no command."""

import sys

from caro_site.cli import run_command

if __name__ == "__main__":
    run_command(sys.argv)
