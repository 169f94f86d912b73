"""`python3 -m card FOLDER`, where FOLDER is ours on the boot partition. start.sh runs it at every start."""

import sys
from pathlib import Path

from .start import Start

Start(Path(sys.argv[1])).run()
