import sys

from xiezi_desktop.app import main

sys.exit(main())
