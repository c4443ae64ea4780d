# PyInstaller starts here, in the Python that is being bundled.
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

from bundling.spec import build

build(Path(DISTPATH).parent)
